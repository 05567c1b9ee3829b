"""From a sheet's judged rows to one class, with a number and a short name for each pupil."""

from collections import Counter
from collections.abc import Sequence

from dados_server.names import folded
from dados_server.problem import Problem
from dados_server.roster.cells import HIGHEST_NUMBER
from dados_server.roster.class_names import class_key, is_year_and_letter, picked_by
from dados_server.roster.proposal import Choices, LeftOut, Line
from dados_server.roster.rows import is_name
from dados_server.roster.short_names import name_key, short_names

_LARGEST_CLASS = 30
_CLASSES_QUOTED = 12


def groups_in(lines: Sequence[Line]) -> tuple[str, ...]:
    """The classes that the sheet has pupils of, each in its first spelling."""
    spellings: dict[str, str] = {}
    for line in lines:
        line.group = line.group and spellings.setdefault(class_key(line.group), line.group)
    found = (line.group for line in lines if line.left_out in (None, LeftOut.HIDDEN))
    return tuple(dict.fromkeys(filter(None, found)))


def keep_one_class(
    lines: Sequence[Line], class_name: str, chosen: str | None
) -> tuple[str, Problem | None]:
    """Leaves out the rows of other classes. Gives the class that was kept, and any doubt."""
    groups = groups_in(lines)
    pupils = [line for line in lines if not line.left_out]
    visible = list(dict.fromkeys(line.group for line in pupils if line.group))
    if chosen is None and _is_one_class_of_mixed_years(pupils, visible, class_name):
        return " + ".join(visible), None
    picked = [chosen] if chosen in groups else picked_by(class_name, groups)
    doubt = None
    # Beside "4B", the rows that say only "B" may well be the same class.
    rivals = is_year_and_letter(class_name) and picked_by(class_name, set(visible) - {*picked})
    if chosen is None and len(visible) > 1 and (len(picked) != 1 or rivals):
        classes = ", ".join(visible[:_CLASSES_QUOTED])
        doubt = Problem("roster_many_classes", classes=classes, name=class_name)
    group = next(iter(picked or visible), "")
    for line in lines:
        if group and not line.group and not line.left_out:
            line.doubt = Problem("roster_no_class", line=line.line, text=line.text)
        elif line.group not in ("", group):
            line.doubt = None
            if not line.left_out or line.left_out.is_person:
                line.left_out = LeftOut.OTHER_CLASS
    return group, doubt


def _is_one_class_of_mixed_years(pupils: Sequence[Line], groups: list[str], name: str) -> bool:
    """Small schools teach two years in one class, and number its pupils as one."""
    letters = {class_key(group).lstrip("0123456789") for group in groups}
    if len(groups) < 2 or len(letters) > 1 or len(pupils) > _LARGEST_CLASS:
        return False
    numbers = {line.number for line in pupils}
    numbered_as_one = len(numbers) == len(pupils) and None not in numbers
    is_named_apart = is_year_and_letter(name) or picked_by(name, groups)
    return numbered_as_one or not is_named_apart


def settle(lines: Sequence[Line], choices: Choices, *, may_repeat: bool) -> Problem | None:
    """Applies the teacher's word on each row, numbers and names the rest, and finds any doubt.

    `may_repeat` says that a name may well stand twice, as in the answers to a form.
    """
    _leave_out_repeats(lines, may_repeat=may_repeat)
    for index, name in choices.names.items():
        lines[index].name = lines[index].full_name = name
    decided = [(lines[at], wanted) for at, wanted in choices.rows.items() if at < len(lines)]
    for line, wanted in decided:
        line.left_out, line.doubt = None if wanted else line.left_out or LeftOut.BY_CHOICE, None
        line.oddity = None
        if wanted and not is_name(line.full_name):
            line.doubt = Problem("roster_not_a_name", line=line.line, text=line.text)
    taken = [line for line in lines if not line.left_out]
    _number(taken, [line for line, wanted in decided if wanted])
    _name([line for line in taken if is_name(line.full_name)])
    hidden = sum(line.left_out is LeftOut.HIDDEN for line in lines)
    if hidden > max(len(taken) / 2, 2 if taken else 0) and not decided:
        return Problem("roster_many_hidden", count=hidden)
    doubt = next((line.doubt for line in lines if line.doubt), None)
    if doubt or taken:
        return doubt
    only_adults = sum(line.left_out is LeftOut.ADULT for line in lines) * 2 > len(lines)
    return Problem("roster_only_adults" if only_adults else "roster_empty")


def _leave_out_repeats(lines: Sequence[Line], *, may_repeat: bool) -> None:
    # An export may have a row for each of a pupil's parents, or for each subject.
    counts = Counter(folded(line.full_name) for line in lines if not line.left_out)
    may_repeat = may_repeat or sum(count > 1 for count in counts.values()) > max(len(counts) / 2, 2)
    seen = set()
    for line in lines:
        if not line.left_out and (line.number or may_repeat):
            pupil = (line.number, folded(line.full_name))
            if pupil in seen:
                line.left_out, line.doubt = LeftOut.REPEATED, None
            seen.add(pupil)


def _number(taken: Sequence[Line], put_in: Sequence[Line]) -> None:
    """With no numbers, pupils are counted. A row put in by hand gets the next free number."""
    if not any(line.number for line in taken):
        for place, line in enumerate(taken, 1):
            line.number = place
    holders: dict[int, Line] = {}
    for line in sorted(taken, key=lambda line: line in put_in):
        if line in put_in and (not _is_class_number(line.number) or line.number in holders):
            line.number = (
                max(filter(_is_class_number, (each.number or 0 for each in taken)), default=0) + 1
            )
        if line.number is None:
            line.doubt = line.doubt or Problem("roster_no_number", line=line.line, text=line.text)
        elif (first := holders.setdefault(line.number, line)) is not line:
            line.doubt = line.doubt or Problem(
                "roster_number_twice", number=line.number, first=first.line, second=line.line
            )


def _is_class_number(number: int | None) -> bool:
    return 0 < (number or 0) <= HIGHEST_NUMBER


def _name(taken: Sequence[Line]) -> None:
    holders: dict[str, Line] = {}
    for line, name in zip(taken, short_names([each.full_name for each in taken]), strict=True):
        line.name = name = line.name or name
        if not any(map(str.isalpha, folded(name))):
            line.doubt = line.doubt or Problem("roster_not_a_name", line=line.line, text=line.text)
        elif (first := holders.setdefault(name_key(name), line)) is not line:
            line.doubt = line.doubt or Problem(
                "roster_name_twice", name=name, first=first.line, second=line.line
            )
