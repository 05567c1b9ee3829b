"""Where pupils who share a keyboard play, when they are drawn against other opponents.

A keyboard serves one table, so one of them stays and the other goes to their opponent's.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dados_server.problem import Problem

Group = tuple[int, ...]


class Moves(NamedTuple):
    visits: dict[int, int]  # Each pupil who moves, with the opponent whose keyboard they go to.
    without_keyboard: list[int]  # They have no match, and a match needs their keyboard.


def share_keyboards(pairs: Sequence[tuple[int, int]], keyboard_of: Mapping[int, int]) -> Moves:
    """`keyboard_of` has everyone who is connected, also those with no match."""
    playing = {pupil for pair in pairs for pupil in pair}
    others = [pupil for pupil in keyboard_of if pupil not in playing]
    used_by: dict[int, Group] = {}

    def find_keyboard(group: Group, tried: set[int]) -> bool:
        """Takes a keyboard of one of the group, if whoever has it can get another instead."""
        for keyboard in (keyboard_of[pupil] for pupil in group):
            if keyboard not in tried:
                tried.add(keyboard)
                if keyboard not in used_by or find_keyboard(used_by[keyboard], tried):
                    used_by[keyboard] = group
                    return True
        return False

    if not all(find_keyboard(pair, set()) for pair in pairs):
        raise Problem("too_few_computers")
    for keyboard in dict.fromkeys(keyboard_of[pupil] for pupil in others):
        find_keyboard(tuple(pupil for pupil in others if keyboard_of[pupil] == keyboard), set())
    for pair in pairs:
        for pupil in pair:
            used_by.setdefault(keyboard_of[pupil], pair)

    def stays(pupil: int) -> bool:
        return pupil in used_by[keyboard_of[pupil]]

    return Moves(
        {one: other for a, b in pairs for one, other in ((a, b), (b, a)) if not stays(one)},
        [pupil for pupil in others if not stays(pupil)],
    )
