"""The bottom row: the keys that work now, each of which can also be clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from dados_server.i18n.translator import Language, Translator
from dados_tui.canvas.drawing.canvas import Action, Canvas
from dados_tui.canvas.drawing.ink import ACCENT, BAR
from dados_tui.canvas.drawing.memory import remembered

_KEYS_WITH_WORDS = {" ": "space", "down": "arrows", "right": "arrows"}
_GAP = 2


class Command(NamedTuple):
    key: str  # a lower-case character, or a name such as "enter"
    label: str  # empty keeps it off the key bar
    action: Action


def key_name(translator: Translator, key: str) -> str:
    if key in _KEYS_WITH_WORDS:
        return translator(f"key.{_KEYS_WITH_WORDS[key]}")
    return "Esc" if key == "escape" else key.capitalize()


def paint_key_bar(
    row: Canvas, translator: Translator, commands: Sequence[Command], last: Sequence[Command]
) -> None:
    """When the row is short of room, `last` loses its commands from the second to last back."""
    first, last = [each for each in commands if each.label], [each for each in last if each.label]
    shown = first + last
    labels = tuple([(each.key, each.label) for each in shown])
    for index, start, end in _paint_labels(row, translator.language, labels, len(first)):
        row.area(start, 0, end - start).on_click(shown[index].action)


@remembered
def _paint_labels(
    row: Canvas, language: Language, labels: tuple[tuple[str, str], ...], on_the_left: int
) -> list[tuple[int, int, int]]:
    """Gives each label that found room, by its index, with its first and last columns."""
    names = [key_name(Translator(language), key) for key, _ in labels]

    def room_for(indices: Sequence[int]) -> int:
        return sum(len(names[index]) + 1 + len(labels[index][1]) + _GAP for index in indices)

    first, last = range(on_the_left), list(range(on_the_left, len(labels)))
    while len(last) > 1 and room_for([*first, *last]) > row.width:
        del last[-2]
    row.fill(BAR)
    places = []
    for x, group in ((1, first), (row.width - room_for(last) + 1, last)):
        for index in group:
            end = row.write(row.write(x, 0, names[index], ACCENT) + 1, 0, labels[index][1])
            places.append((index, x, end))
            x = end + _GAP
    return places
