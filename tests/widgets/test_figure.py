from itertools import product

import pytest

from dados_server.rules import Shape
from dados_tui.runtime.glyphs import in_ascii, in_safe_glyphs
from dados_tui.widgets import palette
from dados_tui.widgets.board import fit
from dados_tui.widgets.figure import FigureMark, figure_lines
from tests.widgets.easel import places_of, size_of, text_of

SIZES = [(5, 1), (6, 2), (7, 2), (9, 3), (10, 4), (13, 5), (16, 6)]
OWNED = FigureMark(1, "Z")
MARKS = [
    *(
        FigureMark(),
        FigureMark(picked=True),
        FigureMark(cursor=True),
        FigureMark(picked=True, cursor=True),
    ),
    *(OWNED, OWNED._replace(cursor=True), OWNED._replace(fresh=True)),
    OWNED._replace(fresh=True, flash=True),
]
# Every size of cell that a board is given in a window from 80×24 to 300×100.
CELLS = sorted(
    {
        fit(figures, columns, width, height)[2:4]
        for figures, columns in ((90, 10), (36, 6), (64, 8), (12, 4))
        for width, height in product(range(60, 271, 5), range(18, 98, 3))
    }
)


def body(shape, size):
    fill = palette.SHAPE_COLOURS[shape]
    lines = figure_lines(shape, 7, FigureMark(), *size, True)
    return places_of(lines, fill, palette.EDGE_COLOURS[fill])


def test_a_circle_is_as_tall_as_it_is_wide_and_an_oval_is_much_wider():
    assert {(6, 2), (9, 3), (10, 4)} < set(CELLS)
    for size in CELLS:
        width, height = size_of(body(Shape.CIRCLE, size))
        assert width == height, size
        width, height = size_of(body(Shape.OVAL, size))
        assert width >= 1.45 * height, size


@pytest.mark.slow
def test_a_shape_never_touches_its_neighbours():
    for shape, (columns, rows) in product(Shape, CELLS):
        width, height = size_of(body(shape, (columns, rows)))
        assert width < columns and height < 2 * rows, (shape, columns, rows)


@pytest.mark.parametrize("size", SIZES[1:])
def test_a_triangle_widens_towards_its_foot(size):
    places = body(Shape.TRIANGLE, size)
    widths = [sum(y == row for _, y in places) for row in sorted({y for _, y in places})]
    assert widths == sorted(widths) and widths[0] < widths[-1] == size_of(places)[0]


@pytest.mark.parametrize("size", SIZES[1:])
def test_six_shapes_have_six_forms(size):
    def form(shape):
        lines = figure_lines(shape, 7, FigureMark(0), *size, True)
        fill = palette.SEAT_COLOURS[0]
        return frozenset(places_of(lines, fill)), frozenset(places_of(lines, palette.FELT))

    assert len({form(shape) for shape in Shape}) == len(Shape)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("number", [7, 216])
def test_six_shapes_are_told_apart_in_ascii(size, number):
    texts = {text_of(figure_lines(shape, number, FigureMark(), *size, False)) for shape in Shape}
    assert len({in_ascii(text) for text in texts}) == len(Shape)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("colour", [True, False])
def test_a_figure_shows_its_number_and_its_owner(size, colour):
    for shape, number, mark in product(Shape, (7, 42, 216), MARKS):
        lines = figure_lines(shape, number, mark, *size, colour)
        text = text_of(lines)
        assert [len(line) for line in text.split("\n")] == [size[0]] * size[1]
        assert all(in_safe_glyphs(line) == line for line in text.split("\n"))
        assert ("Z" in text) == (mark.seat is not None)
        assert ("+" in text) == mark.picked
        assert str(number) in text or (size[1] == 1 and mark.seat is not None), text


@pytest.mark.parametrize("size", SIZES)
def test_only_an_owned_figure_has_a_seats_colour(size):
    for shape, mark in product(Shape, MARKS[:5]):
        lines = figure_lines(shape, 42, mark, *size, True)
        seen = [colour for colour in palette.SEAT_COLOURS if places_of(lines, colour)]
        assert seen == ([palette.SEAT_COLOURS[1]] if mark == OWNED else [])


@pytest.mark.parametrize("size", SIZES)
def test_with_no_colour_an_owned_figure_is_reversed_and_a_picked_one_is_not(size):
    def is_reversed(mark):
        lines = figure_lines(Shape.OVAL, 42, mark, *size, False)
        return any(segment.style.reverse for line in lines for segment in line)

    assert is_reversed(OWNED) and not is_reversed(FigureMark(picked=True))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("colour", [True, False])
def test_every_mark_looks_different(size, colour):
    for shape in Shape:
        assert len({figure_lines(shape, 42, mark, *size, colour) for mark in MARKS}) == len(MARKS)


def test_a_large_figure_has_large_digits_and_still_its_owners_letter():
    for shape in Shape:
        lines = figure_lines(shape, 88, OWNED, 27, 10, True)
        assert size_of(places_of(lines, palette.INK)) == (7, 5)
        assert "Z" in text_of(lines)
