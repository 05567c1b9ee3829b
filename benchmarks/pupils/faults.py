"""What children get wrong in one step, or in writing a number down.

Each function gives the wrong answer, or None where its fault does not apply.
"""

from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.pupils.arithmetic import Step

StepFault = Callable[[Step, int, Random], int | None]
"""Takes a step and its right value."""
WritingFault = Callable[[int, Random], int | None]


def table_neighbour(step: Step, value: int, chance: Random) -> int | None:
    """The next or the previous entry in a table, for the larger products: 7×6=48."""
    if step.sign != "×" or min(step.left, step.right) < 3 or value < 20:
        return None
    return value + chance.choice((-1, 1)) * chance.choice((step.left, step.right))


def unknown_table(table: int, others: range = range(2, 13)) -> StepFault:
    """A neighbour or a near guess, for that table times any of `others`."""
    return partial(_guesses, table, others)


def _guesses(table: int, others: range, step: Step, value: int, chance: Random) -> int | None:
    pairs = ((step.left, step.right), (step.right, step.left))
    if step.sign != "×" or not any(a == table and b in others for a, b in pairs):
        return None
    return value + chance.choice((-table, table, -2, 2, -1, 1))


def counts_from_the_start(step: Step, value: int, chance: Random) -> int | None:
    """Counting on begins with the number itself: 8+3 is "8, 9, 10"."""
    return value - 1 if step.sign == "+" and min(step.left, step.right) > 1 else None


def loses_count(step: Step, value: int, chance: Random) -> int | None:
    if step.sign not in "+-" or min(step.left, step.right) < 3 or value == 0:
        return None
    return value + chance.choice((-1, 1))


def drops_carry(step: Step, value: int, chance: Random) -> int | None:
    """18+5=13"""
    carries = step.left % 10 + step.right % 10 >= 10 and max(step.left, step.right) >= 10
    return value - 10 if step.sign == "+" and carries else None


def drops_carry_in_product(step: Step, value: int, chance: Random) -> int | None:
    """12×6=62"""
    small, large = sorted((step.left, step.right))
    carry = large % 10 * small // 10
    return value - 10 * carry if step.sign == "×" and small < 10 < large and carry else None


def _borrows(step: Step) -> bool:
    return step.sign == "-" and step.left % 10 < step.right % 10


def smaller_from_larger(step: Step, value: int, chance: Random) -> int | None:
    """24-6=22"""
    tens = step.left // 10 - step.right // 10
    return 10 * tens + step.right % 10 - step.left % 10 if _borrows(step) else None


def keeps_borrowed_ten(step: Step, value: int, chance: Random) -> int | None:
    """24-6=28"""
    return value + 10 if _borrows(step) else None


def times_zero_keeps(step: Step, value: int, chance: Random) -> int | None:
    """5×0=5"""
    return step.left + step.right if step.sign == "×" and value == 0 else None


def times_one_is_one(step: Step, value: int, chance: Random) -> int | None:
    """5×1=1"""
    return 1 if step.sign == "×" and 1 in (step.left, step.right) else None


def adds_for_times(step: Step, value: int, chance: Random) -> int | None:
    return step.left + step.right if step.sign == "×" else None


def doubles_for_square(step: Step, value: int, chance: Random) -> int | None:
    """4×4=8"""
    return 2 * step.left if step.sign == "×" and step.left == step.right else None


def subtracts_for_division(step: Step, value: int, chance: Random) -> int | None:
    return step.left - step.right if step.sign == "÷" and value else None


def quotient_neighbour(step: Step, value: int, chance: Random) -> int | None:
    if step.sign != "÷" or step.right == 1 or value < 2:
        return None
    return value + chance.choice((-1, 1))


def swaps_digits(number: int, chance: Random) -> int | None:
    """21 is written 12."""
    return int(str(number)[::-1]) if 10 < number < 100 and number % 10 else None


def mistypes(number: int, chance: Random) -> int | None:
    """The key beside the right one, or now and then a key twice or not at all."""
    digits = str(number)
    at = chance.randrange(len(digits))
    keys = "1234567890"
    place = keys.index(digits[at])
    beside = [keys[near] for near in (place - 1, place + 1) if 0 <= near < len(keys)]
    typed = chance.choice([*beside, *beside, digits[at] * 2, ""])
    wrong = digits[:at] + typed + digits[at + 1 :]
    return int(wrong if 0 < len(wrong) <= 3 else digits[:at] + beside[0] + digits[at + 1 :])
