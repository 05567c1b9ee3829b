"""The pupils. They were fixed before the coach's code was read: never tune them to it."""

from random import Random

from benchmarks.pupils import faults
from benchmarks.pupils.arithmetic import Calculation, Step
from benchmarks.pupils.mind import Kind

_MINUS = "+-×"
_ALL = "+-×÷"


def _ignores_brackets(calculation: Calculation) -> int:
    return calculation.first_without_brackets


def _left_to_right(calculation: Calculation) -> int:
    return calculation.first if calculation.has_brackets else 0


def _anything_hard(step: Step, value: int, chance: Random) -> int | None:
    fault = faults.table_neighbour if step.sign == "×" else faults.loses_count
    return fault(step, value, chance)


def _anything(step: Step, value: int, chance: Random) -> int | None:
    return max(0, value + chance.choice((-2, -1, 1, 2)))


ERRING = (
    Kind("table neighbours", step=faults.table_neighbour),
    Kind("table neighbours, 30%", 0.3, step=faults.table_neighbour),
    Kind("no 6 times table", step=faults.unknown_table(6)),
    Kind("top half of the 4 times table", step=faults.unknown_table(4, range(6, 13))),
    Kind("5 times table, 50%", 0.5, step=faults.unknown_table(5)),
    Kind("counts on from the start", step=faults.counts_from_the_start),
    Kind("loses count, 30%", 0.3, step=faults.loses_count),
    Kind("drops the carry", step=faults.drops_carry),
    Kind("drops the carry, 50%", 0.5, step=faults.drops_carry),
    Kind("drops a product's carry", step=faults.drops_carry_in_product),
    Kind("smaller from larger", step=faults.smaller_from_larger, signs=_MINUS),
    Kind("keeps the borrowed ten, 50%", 0.5, step=faults.keeps_borrowed_ten, signs=_MINUS),
    Kind("n×0=n", step=faults.times_zero_keeps, signs=_MINUS),
    Kind("n×1=1", step=faults.times_one_is_one),
    Kind("adds for ×, 30%", 0.3, step=faults.adds_for_times),
    Kind("doubles for a square", step=faults.doubles_for_square),
    Kind("subtracts for ÷", step=faults.subtracts_for_division, signs=_ALL),
    Kind("quotient off by one, 50%", 0.5, step=faults.quotient_neighbour, signs=_ALL),
    Kind("ignores brackets", starts_at=_ignores_brackets),
    Kind("ignores brackets, 50%", 0.5, starts_at=_ignores_brackets),
    Kind("left to right", starts_at=_left_to_right),
    Kind("leaves a die out, 20%", 0.2, leaves_out_die=True),
    Kind("swaps digits, 30%", 0.3, writing=faults.swaps_digits),
    Kind("mistypes, 15%", slips=0.15),
    Kind("misadds figures, 50%", 0.5, misadds_figures=True),
)
"""Causes are measured on equal numbers of each."""

WEAK_TABLES = {
    table: Kind(f"{table} times table, 70%", 0.7, step=faults.unknown_table(table))
    for table in (3, 4, 6, 7, 8)
}
WEAK_CARRYING = Kind("drops the carry, 70%", 0.7, step=faults.drops_carry)
WEAK_BRACKETS = Kind("ignores brackets, 70%", 0.7, starts_at=_ignores_brackets)
GIVING_UP = Kind("gives up 40% of turns", gives_up=0.4)
FIRST_CHOICE = Kind("takes the first calculation", takes_first=True)

SLIPPING = Kind("5% slips", slips=0.05)
ORDINARY = Kind("ordinary", 0.15, step=_anything_hard, slips=0.05, gives_up=0.02)
STRUGGLING = Kind("struggling", 0.4, step=_anything, slips=0.05, gives_up=0.05)
"""Gets about four answers in ten right."""
