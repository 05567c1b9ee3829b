"""Calculations as they are shown to people."""

NO_BREAK = "\N{NO-BREAK SPACE}"


def spaced(calculation: object) -> str:
    """`(2+5)×3=21` as `(2 + 5) × 3 = 21`."""
    return str(calculation).replace("+", " + ").replace("×", " × ").replace("=", " = ")


def unbroken(calculation: object) -> str:
    """Spaced with no-break spaces, so that it stays on one line inside a sentence."""
    return spaced(calculation).strip().replace(" ", NO_BREAK)
