"""What an erase would take, in a sentence."""

from dados_server.i18n.translator import Translator
from dados_server.sessions.teacher.erasing import ErasureView
from dados_server.store.privacy import Extent


def describe_extent(translator: Translator, what: str, extent: Extent) -> str:
    classes, pupils, games = map(len, (extent.classes, extent.pupils, extent.games))
    return _counted(
        translator, what, classes=classes, pupils=pupils, games=games, practice=len(extent.practice)
    )


def describe_erasure(translator: Translator, erasure: ErasureView) -> str:
    """What will go, and what to type in confirmation."""
    kind = "pupil" if erasure.pupil_name else "class" if erasure.class_name else "before"
    what = translator(
        f"privacy.{kind}",
        name=erasure.pupil_name,
        school_class=erasure.class_name,
        date=erasure.phrase,
    )
    # A class that is named is not counted too, unless it is all that goes.
    classes = 0 if kind == "class" and (erasure.pupils or erasure.games) else erasure.classes
    extent = _counted(
        translator,
        what,
        classes=classes,
        pupils=erasure.pupils,
        games=erasure.games,
        practice=erasure.practice,
    )
    return "\n\n".join(ask_to_confirm(translator, extent, erasure.phrase, of_pupil=kind == "pupil"))


def ask_to_confirm(
    translator: Translator, extent: str, phrase: str, *, of_pupil: bool
) -> tuple[str, str]:
    """Gives what goes and what stays, and then what to type."""
    if of_pupil:
        extent += f" {translator('privacy.shared_games')}"
    return extent, translator("privacy.confirm", phrase=phrase)


def _counted(translator: Translator, what: str, **kinds: int) -> str:
    counts = [translator(f"privacy.{kind}", count=count) for kind, count in kinds.items() if count]
    if not counts:
        return translator("privacy.no_extent", what=what)
    return translator("privacy.extent", what=what, counts=translator.listing(counts))
