"""Finds a table's columns of names, numbers and classes, by their headers and their content."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from dados_server.names import folded
from dados_server.problem import Problem
from dados_server.roster.cells import HIGHEST_NUMBER, could_be_name, number_in, take_apart
from dados_server.roster.class_names import class_in, is_year_and_letter, picked_by
from dados_server.roster.grid import UNCOMPUTED, Row, column_letter
from dados_server.roster.headers import NAME_KINDS, Kind, names_the_pupil
from dados_server.roster.known_names import is_given_name, starts_with_given_name
from dados_server.roster.tables import SheetTable
from dados_server.roster.wording import is_note, titles_a_list_of_adults

_SAMPLE_ROWS = 60


@dataclass(frozen=True)
class Columns:
    names: tuple[int, ...] = ()  # given names before surnames
    number: int | None = None
    group: tuple[int, ...] = ()  # the class, or its year and its letter
    school: int | None = None  # only if the table has several
    doubt: Problem | None = None


def find_columns(table: SheetTable, class_name: str, chosen: tuple[int, ...] = ()) -> Columns:
    """`chosen` are the columns of names that the teacher picked, if she did."""
    content = _Content(table)
    names, doubt = (chosen, None) if chosen else content.names(class_name)
    if not names:
        return Columns(doubt=doubt)
    numbers = content.numbers(names)
    if len(numbers) > 1 and not doubt:
        first, second, *_ = map(column_letter, numbers)
        doubt = Problem("roster_two_number_columns", first=first, second=second)
    return Columns(names, next(iter(numbers), None), content.group(), content.school(), doubt)


def columns_with_words(table: SheetTable) -> list[int]:
    """Those that a teacher might pick for the names."""
    content = _Content(table)
    counts = [sum(map(could_be_name, content.values(each))) for each in range(table.width)]
    return [column for column, count in enumerate(counts) if count * 3 > max(counts)]


class _Content:
    def __init__(self, table: SheetTable) -> None:
        self._table = table
        wide = [row for row in table.rows if len(row.filled) > 1]
        rows = wide if len(wide) * 2 > len(table.rows) else table.rows
        self._rows = [row for row in rows if not all(map(_is_only_note, row.filled))]
        self._all = range(table.width)

    def values(self, column: int) -> list[str]:
        return [text for row in self._rows[:_SAMPLE_ROWS] if (text := row.cell(column))]

    def share(self, column: int, test: Callable[[str], object]) -> float:
        values = self.values(column)
        return sum(bool(test(text)) for text in values) / len(values) if values else 0

    def names(self, class_name: str) -> tuple[tuple[int, ...], Problem | None]:
        table = self._table
        for kind in NAME_KINDS:
            headed = [each for each in table.columns_of(kind) if self._holds_names(each)]
            if headed:
                return self._headed_names(headed, kind)
        free = [each for each in self._all if each not in table.kinds and self._varied_words(each)]
        if not free and table.columns_of(Kind.ADULT) and not table.columns_of(*NAME_KINDS):
            return (), Problem("roster_only_adults")
        return self._unheaded_names(free, class_name)

    def _holds_names(self, column: int) -> bool:
        values = self.values(column)
        if UNCOMPUTED in values or any(map(starts_with_given_name, values[:1])):
            return self.share(column, lambda text: "@" in text or "." in text.split()[0][1:-1]) < 1
        return self.share(column, lambda text: could_be_name(text) or " " in text) >= 0.5

    def _varied_words(self, column: int) -> bool:
        """Most rows have words here, and not the same few."""
        words = list(filter(could_be_name, self.values(column)))
        fullest = max(len(self.values(each)) for each in self._all)
        people = self.share(column, starts_with_given_name) >= 0.5 and len(set(words)) > 1
        return len(words if people else set(words)) * 2 > fullest or (
            bool(words) and len(self._all) == 1
        )

    def _headed_names(
        self, headed: list[int], kind: Kind
    ) -> tuple[tuple[int, ...], Problem | None]:
        table = self._table
        name = max(headed, key=lambda each: len("".join(self.values(each))))
        rivals = [each for each in headed if not self._same_people(each, name)]
        if kind is Kind.NAME and table.columns_of(Kind.TIMESTAMP):
            # In a form's answers, "Nome" is whoever filled it in.
            rivals += [each for each in self._all if self._other_people(each, name)]
        if rivals:
            return (headed[0],), _two_columns(self._table, name, rivals[0])
        given = [at for at in table.columns_of(Kind.GIVEN_NAME) if not self._same_people(at, name)]
        if given and kind is Kind.NAME and self._holds_surnames(name):
            return (given[0], name), None  # In French, "Nom" is the surname.
        if given and kind is Kind.NAME and (surnames := table.columns_of(Kind.SURNAME)):
            sure = names_the_pupil(table.heading(given[0]))
            return (given[0], *surnames), None if sure else _two_columns(
                self._table, name, given[0]
            )
        if kind is Kind.NAME and not table.columns_of(Kind.ADULT) and self._is_titled_as_adults():
            return (name,), Problem("roster_only_adults")
        rest = table.columns_of(Kind.MIDDLE_NAME) + table.columns_of(Kind.SURNAME)
        if "complet" in folded(table.heading(name)) and not self._only_given_names(name):
            rest = []
        if not rest and self._only_given_names(name):
            rest = [each for each in (name + 1, name - 1) if self._unheaded_surnames(each)][:1]
        return (name, *rest), None

    def _unheaded_names(
        self, free: list[int], class_name: str
    ) -> tuple[tuple[int, ...], Problem | None]:
        people = [each for each in free if self.share(each, starts_with_given_name) >= 0.4] or free
        given = [each for each in people if self._only_given_names(each)]
        if not people:
            return (), None
        if len(people) > 1:
            tops = {self._label_over(each): each for each in people}
            labels = list(filter(None, tops))  # A lone one is the whole sheet's title.
            if len(labels) > 1 and len(picked := picked_by(class_name, labels)) == 1:
                return (tops[picked[0]],), None
        name = given[0] if len(given) == 1 else people[0]
        surnames = self._table.columns_of(Kind.SURNAME) or [
            each for each in (name + 1, name - 1) if each in free and self._holds_surnames(each)
        ]
        if name in given and len(surnames) == 1 and set(people) <= {name, *surnames}:
            return (name, *surnames), None
        rivals = [each for each in people if not self._same_people(each, name)]
        # "Rosa Kelly" beside "Brito" may be a whole name, or half of one.
        if not rivals and self.share(name, _ends_with_given_name) > 0.3:
            rivals = surnames
        return (name,), _two_columns(self._table, name, rivals[0]) if rivals else None

    def _is_titled_as_adults(self) -> bool:
        return any(titles_a_list_of_adults(row.text) for row in self._table.titles[-1:])

    def _label_over(self, column: int) -> str:
        rows = [*self._table.header, *self._table.rows[:5]]
        return next(filter(None, (class_in(row.cell(column)) for row in rows)), "")

    def _only_given_names(self, column: int) -> bool:
        return self.share(column, _ends_with_given_name) >= 0.6

    def _holds_surnames(self, column: int) -> bool:
        capitalised = self.share(
            column, lambda text: text.split()[-1][0].isupper() or text.islower()
        )
        return capitalised > 0.8 and self.share(column, starts_with_given_name) < 0.6

    def _unheaded_surnames(self, column: int) -> bool:
        unheaded = column in self._all and not self._table.heading(column)
        return unheaded and self._varied_words(column) and self._holds_surnames(column)

    def _same_people(self, column: int, other: int) -> bool:
        """As with a full name beside a short one."""
        pairs = [(row.cell(column), row.cell(other)) for row in self._rows[:_SAMPLE_ROWS]]
        same = sum(folded(one).split()[:1] == folded(two).split()[:1] for one, two in pairs)
        return same >= 0.8 * len(pairs)

    def _other_people(self, column: int, name: int) -> bool:
        people = self._varied_words(column) and self.share(column, starts_with_given_name) >= 0.4
        return people and column not in self._table.kinds and not self._same_people(column, name)

    def numbers(self, names: Sequence[int]) -> list[int]:
        """The columns that could hold the class numbers, the likeliest only."""
        table = self._table
        rows = [row for row in self._rows if row.cell(names[0])]
        headed = {each: _small_numbers(rows, each) for each in table.columns_of(Kind.NUMBER)}
        found = {each: numbers for each, numbers in headed.items() if numbers}
        if not found:
            unheaded = [each for each in self._all if not table.heading(each)]
            counted = {each: _small_numbers(rows, each) for each in unheaded}
            found = {
                each: numbers
                for each, numbers in counted.items()
                if _could_count(numbers, len(rows), before_names=each < names[0])
            }
        from_one = {each: numbers for each, numbers in found.items() if min(numbers) <= 2}
        found = from_one or found
        rising = {each: numbers for each, numbers in found.items() if numbers == sorted(numbers)}
        distinct = {tuple(numbers): each for each, numbers in reversed((rising or found).items())}
        return sorted(distinct.values())

    def group(self) -> tuple[int, ...]:
        table = self._table
        years, classes = table.columns_of(Kind.YEAR), table.columns_of(Kind.CLASS)
        years = [each for each in years if self.share(each, _is_year) > 0.5]
        classes = [each for each in classes if self.values(each)] or [
            each for each in table.columns_of(Kind.GROUP) if self.share(each, class_in) > 0.5
        ]
        unknown = [each for each in self._all if each not in table.kinds]
        classes = classes or [
            each for each in unknown if self.share(each, is_year_and_letter) > 0.8
        ]
        if years or classes:
            return (*years[:1], *classes[-1:])
        for column in unknown:
            letters = self.share(column + 1, lambda text: re.fullmatch("[A-EG-L]", text))
            if self.share(column, _is_year) > 0.8 and letters > 0.8:
                return (column, column + 1)
        return ()

    def school(self) -> int | None:
        schools = self._table.columns_of(Kind.SCHOOL)
        varied = (at for at in schools if len({row.cell(at) for row in self._rows} - {""}) > 1)
        return next(varied, None)


def _two_columns(table: SheetTable, *columns: int) -> Problem:
    """A pasted list shows no letters over its columns, so each comes with what it holds."""
    first, second = (table.described(each).with_clue for each in sorted(columns))
    return Problem("roster_two_name_columns", first=first, second=second)


def _is_only_note(text: str) -> bool:
    return is_note(text) and not could_be_name(text)


def _ends_with_given_name(text: str) -> bool:
    words = take_apart(text).name.split()
    return "," not in text and bool(words) and is_given_name(words[-1])


def _is_year(text: str) -> bool:
    return bool(re.fullmatch(r"(?i)(1[0-2]|0?[1-9])(\D{0,3}ano|[.º°o]{0,2}|[.,]0+)", text))


def _small_numbers(rows: Sequence[Row], column: int) -> list[int]:
    numbers = [number for row in rows if (number := number_in(row.cell(column))) is not None]
    small = [number for number in numbers if number <= max(HIGHEST_NUMBER, len(rows))]
    # The school's own numbers may start below a thousand and run past it.
    return small if len(small) * 2 >= len(numbers) else []


def _could_count(numbers: Sequence[int], rows: int, *, before_names: bool) -> bool:
    """Marks and ages stand after the names, and repeat or start high."""
    if not before_names:
        return len(set(numbers)) == len(numbers) == rows and min(numbers, default=0) == 1
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    return max(len(set(numbers)), steps + 1) * 2 > rows and bool(numbers)
