"""Calculations as they are shown to people, with the reader's own sign for division."""

import re

from dados_server.i18n.translator import Translator
from dados_server.rules.operators import Operator

NO_BREAK = "\N{NO-BREAK SPACE}"
_WITH_SPACES = str.maketrans({sign: f" {sign} " for sign in "-+×÷="})
_MINUS = re.compile(r"(?<=[\s\d)])-(?=[\s\d(])")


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
    """On paper a hyphen is too short for a minus. PDF's own font has a dash, and no minus.

    A hyphen in a word or a name, as in "faz-se", stays.
    """
    return _MINUS.sub("\N{EN DASH}", text)
