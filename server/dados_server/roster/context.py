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
from dados_server.roster.proposal import LeftOut, Line

# Words that show Portuguese prose, where there is no known name: "Festa de Natal".
_PHRASE = re.compile(
    r"^\w+ (d[aeo]s?|n[ao]s?|aos?|para|com|em) \w+$|\w{3}(cao|coes|dades?|mentos?)\b"
)


def judge_in_context(lines: Sequence[Line]) -> None:
    """Changes `lines`, which are all the rows of one sheet."""
    _find_titles_over_headers(lines)
    _forget_process_numbers(lines)
    _follow_headings(lines)
    _leave_out_odd_ends(lines)
    _leave_out_signatures(lines)
    _follow_class_titles(lines)
    _doubt_names_run_together(lines)
    _doubt_titles_among_pupils(lines)


def _pupils(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if not line.left_out]


def _find_titles_over_headers(lines: Sequence[Line]) -> None:
    """Such as "3. Atividades", after a gap and right above a table."""
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        apart = line.line > before.line + 1 or (before.number is None) != (line.number is None)
        over_header = after.left_out is LeftOut.HEADER and not line.left_out
        if over_header and apart and not starts_with_given_name(line.text):
            line.left_out, line.number, line.doubt = LeftOut.TITLE, None, None


def _forget_process_numbers(lines: Sequence[Line]) -> None:
    numbered = [line for line in _pupils(lines) if line.number is not None]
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
            if last_named or _heads_pupils(line):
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


def _heads_pupils(line: Line) -> bool:
    return bool(class_in(line.text)) or folded(line.text).startswith(("alun", "student"))


def _short_block_follows(lines: Sequence[Line]) -> bool:
    """Whether the next few names end at a gap or a heading, with the pupils still to come."""
    return any(
        not one.left_out and (other.left_out or other.line > one.line + 1 or other.number == 1)
        for one, other in pairwise(lines[:8])
        if not one.number and len(_pupils(lines[lines.index(other) :])) > lines.index(other)
    )


def _doubt_next_name(lines: Sequence[Line]) -> None:
    for line in _pupils(lines):
        if line.number is None:
            line.doubt = Problem("roster_adult_or_pupil", line=line.line, text=line.text)


def _leave_out_odd_ends(lines: Sequence[Line]) -> None:
    """Before the first pupil and after the last, a row must look like the others."""
    pupils = _pupils(lines)
    numbers = [line.number for line in pupils if line.number is not None]
    numbered = len(numbers) * 2 > len(pupils) or numbers[:1] == [1]
    for from_top, ordered in ((True, pupils), (False, pupils[::-1])):
        for line, inner in pairwise(ordered):
            person = starts_with_given_name(line.text)
            if numbered:
                odd = line.number is None and (not person or (from_top and numbers[0] == 1))
            else:
                apart = abs(inner.line - line.line) > 1 and _mostly_adjacent(pupils)
                odd = not person and _is_unlike(line, pupils, apart=apart)
                if person and apart and _is_signature(line, lines):
                    line.doubt = Problem("roster_adult_or_pupil", line=line.line, text=line.text)
            if not odd:
                break
            line.left_out, line.doubt = LeftOut.NOT_A_PUPIL, None
    for line in lines:
        if not line.left_out:
            break
        if line.number is None and not line.text[0].isdigit():
            line.doubt = None  # a name among the titles is the teacher's


def _leave_out_signatures(lines: Sequence[Line]) -> None:
    """Below a numbered list and its closing note, a name with no number is whoever signs."""
    numbered = [index for index, line in enumerate(lines) if line.number and not line.left_out]
    closed = False
    for line in lines[numbered[-1] + 1 :] if numbered else ():
        if line.left_out is LeftOut.HEADER:
            return
        if closed and (line.doubt or not line.left_out):
            line.left_out, line.doubt = LeftOut.NOT_A_PUPIL, None
        closed = closed or line.left_out in (LeftOut.TITLE, LeftOut.TOTAL)


def _doubt_names_run_together(lines: Sequence[Line]) -> None:
    """Copying from a PDF can lose the gaps between columns."""
    for title, line in pairwise(lines):
        is_title = title.left_out is LeftOut.TITLE and wording.heads_pupils_and_adults(title.text)
        if is_title and not line.left_out and len(line.text.split()) > 3:
            line.doubt = Problem("roster_run_together", line=line.line)


def _mostly_adjacent(pupils: Sequence[Line]) -> bool:
    gaps = sum(other.line > one.line + 1 for one, other in pairwise(pupils))
    return gaps <= 2 and len(pupils) > 2 * gaps + 1


def _is_unlike(line: Line, pupils: Sequence[Line], *, apart: bool) -> bool:
    """For a row with no known given name, in a list where most have one."""
    others = [each.text for each in pupils[:50] if each is not line]
    if sum(map(starts_with_given_name, others)) < max(0.6 * len(others), 2):
        return False
    words = line.text.split()
    one_word = len(words) == 1 and line.text != line.text.swapcase()
    if one_word and sum(" " in text for text in others) >= 0.8 * len(others):
        return True
    capitalised = sum(text.split()[-1][0].isupper() for text in others) >= 0.7 * len(others)
    has_small_words = any(word.isdigit() or (word.islower() and len(word) > 3) for word in words)
    is_phrase = bool(_PHRASE.search(folded(line.text))) and not has_known_name(line.text)
    return apart or is_phrase or (has_small_words and capitalised and words[0][0].isupper())


def _is_signature(line: Line, lines: Sequence[Line]) -> bool:
    """A lone name next to a rule or a date, or after the totals."""
    at = lines.index(line)
    before = lines[at - 1] if at else None
    below_the_list = line is _pupils(lines)[-1]
    return bool(below_the_list and before and before.left_out in (LeftOut.TITLE, LeftOut.TOTAL))


def _follow_class_titles(lines: Sequence[Line]) -> None:
    """A title that names a class holds for the rows below it."""
    group = ""
    pupils_since = False
    for line in lines:
        if line.left_out in (LeftOut.TITLE, LeftOut.NO_NAME, LeftOut.ADULT):
            found = class_in(line.text)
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
    pupils = _pupils(lines)
    if not pupils or any(line.number for line in pupils):
        return
    first, last = lines.index(pupils[0]), lines.index(pupils[-1])
    page_titles = {line.text for line in lines[:first]}
    other_headers = {line.text for line in lines if line.left_out is LeftOut.HEADER} - page_titles
    group = pupils[0].group
    for index, line in enumerate(lines[first + 1 : last], first + 1):
        if not line.left_out:
            group = line.group
            unclear = not starts_with_given_name(line.text) and _is_unlike(
                line, pupils, apart=False
            )
        else:
            following = next(each for each in lines[index:] if not each.left_out)
            unclear = (
                line.left_out is LeftOut.TITLE
                and following.group == group
                and not (line.text in page_titles or line.text.startswith("#"))
                and not (wording.is_furniture(line.text) or class_in(line.text))
                and not _heads_leavers(line)
                and lines[index + 1].text not in other_headers
            )
        if unclear and not line.doubt:
            line.group = group
            line.doubt = Problem("roster_title_or_pupil", line=line.line, text=line.text)
