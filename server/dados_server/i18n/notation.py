"""Calculations as they are shown to people, with the reader's own sign for division."""

from dados_server.i18n.translator import Translator
from dados_server.rules.operators import Operator

NO_BREAK = "\N{NO-BREAK SPACE}"
_WITH_SPACES = str.maketrans({sign: f" {sign} " for sign in "-+×÷="})


def compact(calculation: object, translator: Translator) -> str:
    """`6÷2+1` is `6:2+1` in Portuguese."""
    text = str(calculation).replace(Operator.DIVIDE, translator("division_sign"))
    return text.replace(Operator.MINUS, translator.minus_sign)


def spaced(calculation: object, translator: Translator) -> str:
    """`(2+5)×3=21` as `(2 + 5) × 3 = 21`."""
    return compact(str(calculation).translate(_WITH_SPACES), translator)


def unbroken(calculation: object, translator: Translator) -> str:
    """Like `spaced`, with no-break spaces, so that it stays on one line inside a sentence."""
    return spaced(calculation, translator).strip().replace(" ", NO_BREAK)


def for_paper(calculation: object, translator: Translator) -> str:
    return with_long_minus(spaced(calculation, translator))


def with_long_minus(text: str) -> str:
    """On paper a hyphen is too short for a minus. PDF's own font has a dash, and no minus."""
    return text.replace(Operator.MINUS, "\N{EN DASH}")
