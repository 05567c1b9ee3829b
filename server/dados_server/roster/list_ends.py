"""Finds where a list starts and ends: what stands above and below it is often not a pupil."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise

from dados_server.names import folded
from dados_server.problem import Problem
from dados_server.roster import wording
from dados_server.roster.cells import has_shape_of_name
from dados_server.roster.known_names import has_known_name, starts_with_given_name
from dados_server.roster.proposal import LeftOut, Line, taken


def leave_out_what_surrounds(lines: Sequence[Line]) -> None:
    _leave_out_farewell(lines)
    _leave_out_footer(lines)
    _leave_out_odd_ends(lines)
    _leave_out_signatures(lines)


def _leave_out_farewell(lines: Sequence[Line]) -> None:
    """After a gap, a word such as "Beijinhos" and one name below it end a letter."""
    pupils = taken(lines)
    if len(pupils) < 6:
        return
    last_pupil, farewell, signature = pupils[-3:]
    apart = farewell.line > last_pupil.line + 1 and not (farewell.number or signature.number)
    if apart and not has_known_name(farewell.text) and is_unlike(farewell, pupils, apart=False):
        for line in (farewell, signature):
            line.left_out, line.doubt = LeftOut.NOT_A_PUPIL, None


def _leave_out_footer(lines: Sequence[Line]) -> None:
    """Below the last known name, a gap or a total starts something else, such as a legend."""
    pupils = taken(lines)
    known = [index for index, line in enumerate(pupils) if line.number or has_known_name(line.text)]
    if not known or len(known) < max(0.7 * (known[-1] + 1), 3):
        return
    listed, rest = pupils[: known[-1] + 1], pupils[known[-1] :]
    gaps = [at for at, (one, other) in enumerate(pairwise(rest), 1) if other.line > one.line + 1]
    if gaps and _mostly_adjacent(listed) and not _follows_header(rest[gaps[0]], lines):
        # But names that Dados does not know are still names.
        for line in dropwhile(lambda each: _could_go_on(each, lines), rest[gaps[0] :]):
            line.left_out, line.doubt = LeftOut.NOT_A_PUPIL, None


def _leave_out_odd_ends(lines: Sequence[Line]) -> None:
    """Before the first pupil and after the last, a row must look like the others."""
    pupils = taken(lines)
    numbers = [line.number for line in pupils if line.number is not None]
    numbered = len(numbers) * 2 > len(pupils) or numbers[:1] == [1]
    for from_top, ordered in ((True, pupils), (False, pupils[::-1])):
        for line, inner in pairwise(ordered):
            person = starts_with_given_name(line.text)
            if numbered:
                above_first = from_top and (numbers[0] == 1 or not person)
                apart = abs(inner.line - line.line) > 1 and not person
                unlike = not person and " " not in line.text
                odd = line.number is None and (above_first or apart or unlike)
            else:
                apart = abs(inner.line - line.line) > 1 and _mostly_adjacent(pupils)
                apart = apart and (
                    from_top or not (has_known_name(line.text) or _follows_header(line, lines))
                )
                odd = not person and is_unlike(line, pupils, apart=apart)
                fits = _starts_sorted_list(line, pupils) if from_top else _could_go_on(line, lines)
                odd = odd and not fits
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
        closed = closed or line.left_out in (LeftOut.TITLE, LeftOut.TOTAL, LeftOut.ADULT)


def _starts_sorted_list(line: Line, pupils: Sequence[Line]) -> bool:
    names = [folded(each.text) for each in pupils]
    return line.text.isalpha() and pupils[1].line == line.line + 1 and names == sorted(names)


def _could_go_on(line: Line, lines: Sequence[Line]) -> bool:
    """Whether an unknown name below the list may be one more pupil: no note closed the list."""
    before = lines[lines.index(line) - 1]
    is_one_word = line.text.isalpha() and line.line == before.line + 1
    return not before.left_out and (is_one_word or has_shape_of_name(line.text))


def _follows_header(line: Line, lines: Sequence[Line]) -> bool:
    """A list goes on after a page break or "Rapazes"."""
    before = lines[lines.index(line) - 1]
    is_subheading = before.left_out is LeftOut.TITLE and any(map(str.isalpha, before.text))
    return before.left_out is LeftOut.HEADER or (
        is_subheading and (wording.is_page_layout(before.text) or wording.heads_pupils(before.text))
    )


def _mostly_adjacent(pupils: Sequence[Line]) -> bool:
    gaps = sum(other.line > one.line + 1 for one, other in pairwise(pupils))
    return gaps <= 2 and len(pupils) > 2 * gaps + 1


def is_unlike(line: Line, pupils: Sequence[Line], *, apart: bool) -> bool:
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
    return apart or (has_small_words and capitalised and not has_known_name(line.text))


def _is_signature(line: Line, lines: Sequence[Line]) -> bool:
    """A lone name next to a rule or a date, or after the totals."""
    at = lines.index(line)
    before = lines[at - 1] if at else None
    below_the_list = line is taken(lines)[-1]
    return bool(below_the_list and before and before.left_out in (LeftOut.TITLE, LeftOut.TOTAL))
