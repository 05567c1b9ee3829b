"""Letters for the back of the room: enough of them for an ssh command and a calculation."""

import re
from collections.abc import Sequence

from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import Ink

_SPECIMEN = {
    "0123456789+×=()?": """
        .##. .#. .##. ###. #..# #### .##. #### .##. .##. ..... ..... .... .# #. .##.
        #..# ##. #..# ...# #..# #... #... ...# #..# #..# ..#.. #...# .... #. .# #..#
        #..# .#. ...# ...# #..# ###. #... ...# #..# #..# ..#.. .#.#. #### #. .# ...#
        #..# .#. ..#. .##. #### ...# ###. ..#. .##. .### ##### ..#.. .... #. .# ..#.
        #..# .#. .#.. ...# ...# ...# #..# ..#. #..# ...# ..#.. .#.#. #### #. .# .#..
        #..# .#. #... ...# ...# #..# #..# .#.. #..# ...# ..#.. #...# .... #. .# ....
        .##. ### #### ###. ...# .##. .##. .#.. .##. .##. ..... ..... .... .# #. .#..
    """,
    "abcdefghijklmnop": """
        .... #... ... ...# .... .## .... #... # ..# #... #. ..... .... .... ....
        .... #... ... ...# .... #.. .... #... . ... #... #. ..... .... .... ....
        .##. ###. .## .### .##. ### .### ###. # ..# #..# #. ####. ###. .##. ###.
        ...# #..# #.. #..# #..# #.. #..# #..# # ..# #.#. #. #.#.# #..# #..# #..#
        .### #..# #.. #..# #### #.. #..# #..# # ..# ##.. #. #.#.# #..# #..# #..#
        #..# #..# #.. #..# #... #.. #..# #..# # ..# #.#. #. #.#.# #..# #..# #..#
        .### ###. .## .### .### #.. .### #..# # ..# #..# .# #.#.# #..# .##. ###.
        .... .... ... .... .... ... ...# .... . ..# .... .. ..... .... .... #...
        .... .... ... .... .... ... ###. .... . ##. .... .. ..... .... .... #...
    """,
    "qrstuvwxyz-.:_ ": """
        .... ... .... .#. .... ..... ..... .... .... .... ... . . .... ...
        .... ... .... .#. .... ..... ..... .... .... .... ... . . .... ...
        .### #.# .### ### #..# #...# #...# #..# #..# #### ... . . .... ...
        #..# ##. #... .#. #..# #...# #...# #..# #..# ...# ... . # .... ...
        #..# #.. .##. .#. #..# .#.#. #.#.# .##. #..# .##. ### . . .... ...
        #..# #.. ...# .#. #..# .#.#. #.#.# #..# #..# #... ... . . .... ...
        .### #.. ###. ..# .### ..#.. .#.#. #..# .### #### ... # # .... ...
        ...# ... .... ... .... ..... ..... .... ...# .... ... . . #### ...
        ...# ... .... ... .... ..... ..... .... ###. .... ... . . .... ...
    """,
}
_GLYPHS = {
    letter: [row.split()[index] for row in sheet.strip().splitlines()]
    for letters, sheet in _SPECIMEN.items()
    for index, letter in enumerate(letters)
}
_LINE_PIXELS = 10  # seven above the line, two under it, and one of air
_DIGIT_PIXELS = 7


def digit_rows(scale: int) -> int:
    """The rows that a line with nothing under it takes."""
    return -(-_DIGIT_PIXELS * scale // 2)


def line_rows(scale: int) -> int:
    return _LINE_PIXELS * scale // 2


def big_width(text: str, scale: int) -> int:
    return (sum(len(_GLYPHS[letter][0]) + 1 for letter in text) - 1) * scale


def big_lines(text: str, columns: int, scale: int) -> list[str] | None:
    """Broken at spaces, and after the full stops of a word that is too long. None if it cannot."""
    if not set(text) <= set(_GLYPHS):
        return None
    lines: list[str] = []
    for word in text.split():
        fits = big_width(word, scale) <= columns
        for index, piece in enumerate([word] if fits else re.findall(r"[^.:-]*[.:-]?", word)[:-1]):
            joined = f"{lines[-1]}{'' if index else ' '}{piece}" if lines else None
            if joined and (fits or index) and big_width(joined, scale) <= columns:
                lines[-1] = joined
            else:
                lines.append(piece)
    return lines if all(big_width(line, scale) <= columns for line in lines) else None


def paint_big(area: Canvas, lines: Sequence[str], scale: int, ink: Ink) -> None:
    """Each line centred."""
    for index, line in enumerate(lines):
        glyphs = [_GLYPHS[letter] for letter in line]
        rows = (
            ".".join(glyph[y] if y < len(glyph) else "." * len(glyph[0]) for glyph in glyphs)
            for y in range(max(map(len, glyphs)))
        )
        picture = ["".join(pixel * scale for pixel in row) for row in rows for _ in range(scale)]
        picture = [""] * (scale % 2) + picture  # the odd half row goes above, as air
        left = max(0, area.width - big_width(line, scale)) // 2
        area.pixels(left, index * line_rows(scale), picture, ink)


def paint_calculation(area: Canvas, text: str, ink: Ink) -> None:
    """On one line in the middle, as large as fits with a margin; in ordinary letters if it must."""
    for scale in (3, 2, 1):
        if big_lines(text, area.width - 4, scale) == [text] and digit_rows(scale) < area.height:
            paint_big(area.middle(area.width, digit_rows(scale)), [text], scale, ink)
            return
    area.centre(area.height // 2, text, ink)
