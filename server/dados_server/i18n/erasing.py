"""What an erase would take, in a sentence."""

from dados_server.i18n.translator import Translator
from dados_server.store.privacy import Extent


def tell_extent(translator: Translator, what: str, extent: Extent) -> str:
    kinds = {"classes": extent.classes, "pupils": extent.pupils, "games": extent.games}
    counts = [translator(f"privacy.{kind}", count=len(ids)) for kind, ids in kinds.items() if ids]
    if not counts:
        return translator("privacy.no_extent", what=what)
    return translator("privacy.extent", what=what, counts=translator.listing(counts))
