"""Points out pupils who differ from their neighbours, without refusing the list.

This needs no vocabulary, so it catches what the other rules have no words for.
"""

from collections.abc import Sequence
from itertools import pairwise

from dados_server.names import folded
from dados_server.roster.proposal import Line, Oddity, taken

_FEWEST_TO_SHOW_A_HABIT = 5


def point_out_oddities(lines: Sequence[Line]) -> None:
    pupils = taken(lines)
    if len(pupils) <= _FEWEST_TO_SHOW_A_HABIT:
        return
    if not any(line.number for line in pupils):
        _point_out_those_set_apart(pupils)
        _point_out_break_in_order(pupils)
    remarked = [line for line in pupils if line.remark]
    if len(remarked) * 2 <= len(pupils):
        for line in remarked:
            line.oddity = Oddity.REMARK


def _point_out_those_set_apart(pupils: Sequence[Line]) -> None:
    """One or two names at either end, or one word where the others have whole names."""
    starts = [at for at in range(1, len(pupils)) if pupils[at].line > pupils[at - 1].line + 1]
    blocks = [pupils[start:end] for start, end in pairwise([0, *starts, len(pupils)])]
    odd = [line for line in pupils if " " not in line.full_name]
    odd = odd if len(odd) <= 2 else []
    if max(map(len, blocks)) >= _FEWEST_TO_SHOW_A_HABIT:
        odd += [line for end in (blocks[0], blocks[-1]) if len(end) <= 2 for line in end]
    for line in odd:
        line.oddity = Oddity.OUT_OF_PLACE


def _point_out_break_in_order(pupils: Sequence[Line]) -> None:
    """A teacher may stand above or below a sorted list, and a second class starts again at A."""
    given = [line.full_name.partition(" ")[0] for line in pupils]
    # Some programs sort "Íris" with the I, and others after the Z.
    breaks = min(_breaks(list(map(folded, given))), _breaks(given), key=len)
    for at in breaks if len(breaks) == 1 else ():
        if ends := [part for part in (pupils[:at], pupils[at:]) if len(part) <= 2]:
            for line in ends[0]:
                line.oddity = Oddity.OUT_OF_PLACE
        elif min(at, len(pupils) - at) >= _FEWEST_TO_SHOW_A_HABIT:
            pupils[at].oddity = Oddity.SECOND_LIST


def _breaks(names: Sequence[str]) -> list[int]:
    return [at for at in range(1, len(names)) if names[at] < names[at - 1]]
