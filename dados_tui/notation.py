"""Calculations as they are shown to people."""


def spaced(calculation: object) -> str:
    """`(2+5)×3=21` as `(2 + 5) × 3 = 21`."""
    return str(calculation).replace("+", " + ").replace("×", " × ").replace("=", " = ")
