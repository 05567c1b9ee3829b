"""Where pupils who share a keyboard play, when they are drawn against other opponents.

A keyboard serves one table, so one of them stays and the other goes to their opponent's.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dados_server.rules.options import PLAYER_COUNTS

Group = tuple[int, ...]


class Moves(NamedTuple):
    visits: dict[int, int]  # Each pupil who moves, with one who stays at the keyboard they go to.
    without_keyboard: list[int]  # They have no match, and matches need every keyboard near them.


def each_has_a_keyboard(pairs: Sequence[tuple[int, int]], keyboard_of: Mapping[int, int]) -> bool:
    """Whether every pair can play at one of its own two. Only three at a keyboard prevent it."""
    return set(pairs) <= set(_share_out(pairs, keyboard_of).values())


def share_keyboards(pairs: Sequence[tuple[int, int]], keyboard_of: Mapping[int, int]) -> Moves:
    """`keyboard_of` has everyone who is connected, also those with no match.

    Whoever comes first in it keeps their keyboard if they can, since it may be their own tablet.
    """
    opponent = {one: other for a, b in pairs for one, other in ((a, b), (b, a))}
    others = [pupil for pupil in keyboard_of if pupil not in opponent]
    used_by = _share_out(pairs, keyboard_of)
    assert set(pairs) <= set(used_by.values()), "the draw gives each pair a keyboard"

    def stays(pupil: int) -> bool:
        return pupil in used_by[keyboard_of[pupil]]

    visits = {pupil: opponent[pupil] for pupil in opponent if not stays(pupil)}
    # One who has no match and must make way takes the chair that a player has left.
    left = {keyboard_of[pupil] for pupil in visits}
    hosts = {keyboard_of[pupil]: pupil for pupil in others if keyboard_of[pupil] in left}
    crowd = Counter({host: len(used_by[at]) for at, host in hosts.items() if stays(host)})
    without_keyboard = []
    for pupil in (each for each in others if not stays(each)):
        host = min(crowd, key=crowd.__getitem__, default=None)
        if host is not None and crowd[host] < max(PLAYER_COUNTS):
            visits[pupil] = host
            crowd[host] += 1
        else:
            without_keyboard.append(pupil)
    return Moves(visits, without_keyboard)


def _share_out(pairs: Sequence[Group], keyboard_of: Mapping[int, int]) -> dict[int, Group]:
    """Who stays at each keyboard. As many pairs as possible get one of their own two."""
    group_of = {pupil: pair for pair in pairs for pupil in pair}
    others = [pupil for pupil in keyboard_of if pupil not in group_of]
    for pupil in others:
        group_of[pupil] = tuple(each for each in others if keyboard_of[each] == keyboard_of[pupil])
    used_by: dict[int, Group] = {}
    for pupil, keyboard in keyboard_of.items():
        used_by.setdefault(keyboard, group_of[pupil])

    def find_keyboard(group: Group, tried: set[int], seating_pairs: bool) -> bool:
        """Takes a keyboard of one of the group, if whoever has it can do without."""
        for keyboard in (keyboard_of[pupil] for pupil in group):
            if keyboard not in tried:
                tried.add(keyboard)
                holder = used_by[keyboard]
                has_another = list(used_by.values()).count(holder) > 1
                gives_way = seating_pairs and holder not in pairs
                if has_another or gives_way or find_keyboard(holder, tried, seating_pairs):
                    used_by[keyboard] = group
                    return True
        return False

    for pair in pairs:
        if pair not in used_by.values():
            find_keyboard(pair, set(), seating_pairs=True)
    for group in (group_of[pupil] for pupil in others):
        if group not in used_by.values():
            find_keyboard(group, set(), seating_pairs=False)
    return used_by
