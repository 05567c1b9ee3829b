"""One line of a class list, before and after it is understood."""

from dataclasses import dataclass, field
from typing import NamedTuple

HIGHEST_NUMBER = 999  # above it, a number is the school's own process number


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Listed(NamedTuple):
    """A pupil as the file has them."""

    line: int
    number: int | None
    name: str


@dataclass(frozen=True)
class Entry:
    number: int
    name: str
    # Never stored: it only helps to recognise a pupil who is already in the class.
    full_name: str = field(default="", compare=False, repr=False)
