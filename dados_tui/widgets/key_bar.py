"""The bottom row: the keys that work now, each of which can also be clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from dados_tui.drawing.canvas import Action, Canvas
from dados_tui.drawing.ink import ACCENT, BAR
from dados_tui.words import Words

_KEYS_WITH_WORDS = {" ": "space", "down": "arrows", "right": "arrows"}
_GAP = 2


class Command(NamedTuple):
    key: str  # a lower-case character, or a name such as "enter"
    label: str  # empty keeps it off the key bar
    action: Action


def key_name(words: Words, key: str) -> str:
    if key in _KEYS_WITH_WORDS:
        return words(f"key.{_KEYS_WITH_WORDS[key]}")
    return "Esc" if key == "escape" else key.capitalize()


def paint_key_bar(
    row: Canvas, words: Words, commands: Sequence[Command], last: Sequence[Command]
) -> None:
    """When the row is short of room, `last` loses its commands from the second to last back."""

    def room_for(shown: Sequence[Command]) -> int:
        return sum(len(key_name(words, each.key)) + 1 + len(each.label) + _GAP for each in shown)

    first, last = [each for each in commands if each.label], [each for each in last if each.label]
    while len(last) > 1 and room_for([*first, *last]) > row.width:
        del last[-2]
    row.fill(BAR)
    for x, group in ((1, first), (row.width - room_for(last) + 1, last)):
        for command in group:
            end = row.write(
                row.write(x, 0, key_name(words, command.key), ACCENT) + 1, 0, command.label
            )
            row.area(x, 0, end - x).on_click(command.action)
            x = end + _GAP
