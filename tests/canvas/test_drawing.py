import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from dados_server.names import plain
from dados_server.rules.board import Board, Figure, Shape
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.look import in_ascii
from dados_tui.canvas.drawing.text import cut, cut_name, width, wrap
from dados_tui.canvas.widgets.board import BoardView
from dados_tui.canvas.widgets.dice import paint_dice
from dados_tui.canvas.widgets.figure import Marks, figure_picture
from tests.canvas.stage import SAFE


def text_of(canvas):
    return "\n".join("".join(row) for row in canvas.characters)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 12), st.text("a漢é\u0301\x1b\n\u202e[", max_size=8))))
def test_whatever_is_written_a_row_stays_as_wide_as_the_window_and_printable(writes):
    canvas = Canvas(11, 1)
    for x, text in writes:
        canvas.area(1, 0, 9).write(x, 0, text)
    assert cell_len(text_of(canvas)) == 11
    assert text_of(canvas).isprintable()


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=30).map(plain), st.integers(0, 12))
def test_a_cut_name_fits(name, room):
    assert width(cut(name, room)) <= room
    assert width(cut_name(name, room)) <= room


def test_a_name_loses_its_end_before_its_start():
    forms = [cut_name("Ana Sofia Lopes", room) for room in (15, 14, 11, 8, 5, 2)]
    assert forms == ["Ana Sofia Lopes", "Ana Sofia L.", "Ana Sofia", "Ana S.", "Ana", "A."]
    assert cut_name("Maria da Conceição", 10) == "Maria"


def test_euros_stay_on_the_line_of_their_number():
    assert wrap("ganhou 12 €", 9) == ("ganhou", "12 €")


def test_the_ascii_look_has_a_stand_in_for_every_character():
    assert {cell for cell in SAFE if in_ascii(cell) == "?"} == {"?"}


@pytest.mark.parametrize("size", [(5, 1), (6, 2), (9, 3), (12, 4), (16, 5)])
@pytest.mark.parametrize("number", [7, 216])
def test_six_shapes_and_their_owner_are_told_apart_without_colour(size, number):
    free = {text_of(figure_picture(shape, number, Marks(), *size)) for shape in Shape}
    assert len(free) == len(Shape)
    assert all(str(number) in picture for picture in free)
    for shape in Shape:
        assert "Z" in text_of(figure_picture(shape, number, Marks(0, "Z"), *size))


@pytest.mark.parametrize("columns", [1, 6, 10, 20])
@pytest.mark.parametrize("figures", [1, 36, 90, 91, 181, 216])
def test_every_board_is_whole_in_the_smallest_window(figures, columns):
    numbers = range(217 - figures, 217)
    board = Board("x", columns, tuple(Figure(number, Shape.RECTANGLE, 1) for number in numbers))
    canvas = Canvas(60, 18)
    BoardView(board).paint(canvas, {})
    digits = "".join(each if each.isdigit() else " " for each in text_of(canvas))
    assert digits.split() == [str(number) for number in numbers]


@pytest.mark.parametrize("size", [(20, 3), (30, 5)])
def test_dice_have_as_many_pips_as_they_say(size):
    for face in range(1, 7):
        canvas = Canvas(*size)
        paint_dice(canvas, (face, None, None))
        assert text_of(canvas).count("●") == face
