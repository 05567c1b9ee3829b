"""Judges rows by those around them: headings above, signatures below, and the list's own habits."""

import re
from collections.abc import Sequence
from itertools import pairwise

from dados_server.names import folded
from dados_server.problem import Problem
from dados_server.roster import wording
from dados_server.roster.cells import HIGHEST_NUMBER
from dados_server.roster.class_names import class_in
from dados_server.roster.known_names import has_known_name, starts_with_given_name
from dados_server.roster.list_ends import is_unlike, leave_out_what_surrounds
from dados_server.roster.proposal import LeftOut, Line, taken

# Words that show Portuguese prose, where there is no known name: "Passeio ao Zoo".
_PHRASE = re.compile(r"^\w+ (n[ao]s?|aos?|para|com|em) \w+$|^\w{3,}(coes|dades?|mentos?)\b")


def judge_in_context(lines: Sequence[Line]) -> None:
    """Changes `lines`, which are all the rows of one sheet."""
    _take_a_class_of_placeholders(lines)
    _find_titles_over_headers(lines)
    _forget_process_numbers(lines)
    _follow_headings(lines)
    leave_out_what_surrounds(lines)
    _follow_class_titles(lines)
    _leave_out_name_over_title(lines)
    _doubt_names_run_together(lines)
    _doubt_titles_among_pupils(lines)


def _take_a_class_of_placeholders(lines: Sequence[Line]) -> None:
    """Among real names, "Aluno Teste 1" is a test account. With none, she is trying Dados out."""
    if not taken(lines):
        for line in lines:
            if line.left_out is LeftOut.NOT_A_PUPIL:
                line.left_out = None


def _find_titles_over_headers(lines: Sequence[Line]) -> None:
    """Such as "3. Atividades", after a gap and right above a table."""
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        apart = line.line > before.line + 1 or (before.number is None) != (line.number is None)
        over_header = after.left_out is LeftOut.HEADER and not line.left_out
        if over_header and apart and not starts_with_given_name(line.text):
            line.left_out, line.number, line.doubt = LeftOut.TITLE, None, None


def _forget_process_numbers(lines: Sequence[Line]) -> None:
    numbered = [line for line in taken(lines) if line.number is not None]
    long = [line for line in numbered if (line.number or 0) > max(HIGHEST_NUMBER, line.line)]
    for line in long:
        if len(long) == len(numbered):
            line.number = None
        else:
            line.doubt = line.doubt or Problem(
                "roster_bad_number", line=line.line, text=line.number
            )


def _follow_headings(lines: Sequence[Line]) -> None:
    """Names under "Professores", "Transferidos" or a signature's line are not the class."""
    reason: LeftOut | None = None
    last_named: Line | None = None
    seen_pupil = False
    for index, line in enumerate(lines):
        if line.left_out and any(map(wording.heads_adults, (line.text, line.full_name))):
            if seen_pupil or _short_block_follows(lines[index + 1 :]):
                reason, last_named = LeftOut.ADULT, None
            elif "_" not in line.text:
                _doubt_next_name(lines[index + 1 : index + 2])
        elif _heads_leavers(line):
            line.left_out, line.doubt = LeftOut.TITLE, None
            reason, last_named = LeftOut.LEFT, None
        elif line.left_out in (LeftOut.HEADER, LeftOut.TITLE) and any(map(str.isalpha, line.text)):
            if last_named or wording.heads_pupils(line.text):
                reason = None
        elif not line.left_out:
            resumes = last_named and not seen_pupil and line.line > last_named.line + 1
            if resumes or (reason is LeftOut.ADULT and line.number is not None and not seen_pupil):
                reason = None
            if reason:
                line.left_out, line.doubt, last_named = reason, None, line
            seen_pupil = seen_pupil or not reason


def _heads_leavers(line: Line) -> bool:
    is_heading = line.number is None and line.left_out in (None, LeftOut.TITLE, LeftOut.NO_NAME)
    return is_heading and wording.says_left(line.text) and not starts_with_given_name(line.text)


def _short_block_follows(lines: Sequence[Line]) -> bool:
    """Whether the next few names end at a gap or a heading, with the pupils still to come."""
    return any(
        not one.left_out and (other.left_out or other.line > one.line + 1 or other.number == 1)
        for one, other in pairwise(lines[:8])
        if not one.number and len(taken(lines[lines.index(other) :])) > lines.index(other)
    )


def _doubt_next_name(lines: Sequence[Line]) -> None:
    for line in taken(lines):
        if line.number is None:
            line.doubt = Problem("roster_adult_or_pupil", line=line.line, text=line.text)


def _leave_out_name_over_title(lines: Sequence[Line]) -> None:
    """One name above the class's title is the teacher's or the school's."""
    pupils = taken(lines)
    if len(pupils) > 2 and pupils[1].group and not (pupils[0].group or pupils[0].number):
        between = lines[lines.index(pupils[0]) : lines.index(pupils[1])]
        if any(line.left_out is LeftOut.TITLE for line in between):
            pupils[0].left_out, pupils[0].doubt = LeftOut.NOT_A_PUPIL, None


def _doubt_names_run_together(lines: Sequence[Line]) -> None:
    """Copying from a PDF can lose the gaps between columns."""
    for title, line in pairwise(lines):
        is_title = title.left_out is LeftOut.TITLE and wording.heads_pupils_and_adults(title.text)
        if is_title and not line.left_out and len(line.text.split()) > 3:
            line.doubt = Problem("roster_run_together", line=line.line)


def _follow_class_titles(lines: Sequence[Line]) -> None:
    """A title that names a class holds for the rows below it."""
    group = ""
    pupils_since = False
    for line in lines:
        if line.left_out in (LeftOut.TITLE, LeftOut.NO_NAME, LeftOut.ADULT):
            found = "" if wording.is_place(line.text) else class_in(line.text)
            if found and not pupils_since and group.isdigit() and found.isalpha():
                found = group + found if len(found) == 1 else found
            elif len(found) == 1 and found.isalpha() and group[:1].isdigit():
                found = group.rstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + found
            if found and (pupils_since or len(found) >= len(group)):
                group, pupils_since = found, False
        if not line.left_out or line.left_out.is_person:
            line.group = line.group or group
            pupils_since = pupils_since or line.left_out is not LeftOut.ADULT


def _doubt_titles_among_pupils(lines: Sequence[Line]) -> None:
    """With no numbers to go by, a title in the middle may be a pupil, or start another class."""
    pupils = taken(lines)
    if not pupils or any(line.number for line in pupils):
        return
    first, last = lines.index(pupils[0]), lines.index(pupils[-1])
    page_titles = {line.text for line in lines[:first]}
    other_headers = {line.text for line in lines if line.left_out is LeftOut.HEADER} - page_titles
    has_header = any(line.left_out is LeftOut.HEADER for line in lines[:first])
    has_odd_title = any(line.left_out is LeftOut.NOT_A_PUPIL for line in lines[:first])
    group = pupils[0].group
    for index, line in enumerate(lines[first:last], first):
        if not line.left_out:
            group = line.group
            is_phrase = index == first and not has_header and _PHRASE.search(folded(line.text))
            # Some pupils have only one name. A title has a gap above it, or another atop the list.
            adjacent = index == 0 or line.line == lines[index - 1].line + 1
            is_one_name = line.text.isalpha() and adjacent
            is_known = has_known_name(line.text) or (is_one_name and not has_odd_title)
            unclear = not is_known and is_unlike(line, pupils, apart=bool(is_phrase))
        else:
            following = next(each for each in lines[index:] if not each.left_out)
            unclear = (
                line.left_out is LeftOut.TITLE
                and following.group == group
                and not (line.text in page_titles or line.text.startswith("#"))
                and not (wording.is_page_layout(line.text) or class_in(line.text))
                and not _heads_leavers(line)
                and lines[index + 1].text not in other_headers
            )
        if unclear and not line.doubt:
            line.group = group
            line.doubt = Problem("roster_title_or_pupil", line=line.line, text=line.text)
