"""These screens play only the paper game, whose signs are the same in every language."""

from dados_server.i18n import notation
from dados_server.i18n.translator import Language, Translator


def spaced(calculation: object) -> str:
    return notation.spaced(calculation, Translator(Language.PT))
