import re
from itertools import product

import pytest
from rich.color import Color

from dados_server.rules import Figure, Shape
from dados_tui.runtime.glyphs import in_safe_glyphs
from dados_tui.widgets import font, palette, pictures
from dados_tui.widgets.big_text import BigText, big_text_lines, wrap
from dados_tui.widgets.capture_menu import CaptureMenu
from dados_tui.widgets.dice import dice_lines
from dados_tui.widgets.figure import FigureMark
from dados_tui.widgets.mini_board import mini_board_lines
from dados_tui.widgets.pictures import Trophy, logo_lines, pause_lines, trophy_lines
from dados_tui.widgets.prices import PriceList, price_lines
from dados_tui.widgets.prize import Prize, prize_lines
from tests.widgets.easel import board_of, lines_of, places_of, shown, size_of, text_of

BOARD = board_of(range(1, 91))
TRIANGLE = Figure(83, Shape.TRIANGLE, 3)
PICTURES = {
    "logo": logo_lines,
    "pause": pause_lines,
    "trophy": lambda *rest: trophy_lines(3, *rest),
    "dice": lambda *rest: dice_lines((1, 5, 6), *rest),
    "dice in the air": lambda *rest: dice_lines((), *rest),
    "unrolled dice": lambda *rest: dice_lines(None, *rest),
    "prices": lambda *rest: price_lines(tuple(BOARD.prices.items()), *rest),
    "prize": lambda *rest: prize_lines(TRIANGLE, FigureMark(0, "A"), 120, *rest),
    "mini board": lambda *rest: mini_board_lines(BOARD, {7: 0}, "A", *rest),
}


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_takes_any_size_and_keeps_to_the_old_consoles_glyphs(name):
    for width, height, colour in product((1, 7, 20, 78), (1, 2, 5, 10), (True, False)):
        for line in text_of(PICTURES[name](width, height, colour)).split("\n"):
            assert len(line) == width and in_safe_glyphs(line) == line


def test_every_colour_is_in_the_256_colour_table():
    table = {Color.from_ansi(number).get_truecolor().hex for number in range(16, 256)}
    generated = palette.THEME.to_color_system().generate()
    main = ("primary", "accent", "success", "warning", "error", "background", "surface", "panel")
    ours = [value for name, value in vars(palette).items() if name.isupper()]
    colours = set(re.findall(r"#\w{6}", repr([*ours, *map(generated.get, main)]).lower()))
    assert len(colours) > 20 and colours <= table


@pytest.mark.parametrize("size", [(20, 2), (30, 3), (30, 6), (60, 1), (78, 4)])
@pytest.mark.parametrize("colour", [True, False])
async def test_every_price_is_there_with_its_shapes_colour(size, colour):
    async with shown(widget := PriceList(), size) as pilot:
        pilot.app.set_class(not colour, "-no-colour")
        for shapes in range(1, 7):
            board = board_of(range(6, 6 + shapes))
            widget.show(board)
            lines = lines_of(widget)
            assert sorted(re.findall(r"(\d+) ?€", text_of(lines))) == list("012345"[:shapes])
            for shape in board.prices if colour else ():
                assert places_of(lines, palette.SHAPE_COLOURS[shape])


async def test_the_prize_shows_the_figure_its_owner_and_what_it_paid():
    async with shown(widget := CaptureMenu(), (20, 8)) as pilot:
        widget.show_prize(Prize(TRIANGLE, FigureMark(1, "R"), 3))
        lines = lines_of(widget)
        assert "83" in text_of(lines) and "R" in text_of(lines)
        assert places_of(lines, palette.SEAT_COLOURS[1])
        amount = font.text_pixels("+3 €", font=font.SMALL)
        assert len(places_of(lines, palette.GOLD)) == "".join(amount).count("#")
        pilot.app.add_class("-no-colour")
        widget.refresh()
        assert "+3 €" in text_of(lines_of(widget))


async def test_confetti_falls_for_a_few_frames_and_stays(monkeypatch):
    async with shown(widget := Trophy(), (78, 5)):
        assert "●" not in text_of(lines_of(widget))
        frames, due = [], [widget.celebrate]
        monkeypatch.setattr(widget, "set_timer", lambda _seconds, then: due.append(then))
        while due:
            due.pop()()
            frames.append(text_of(widget.draw(78, 5, True)))
        assert len(frames) == pictures.CONFETTI_FRAMES
        assert "●" in frames[-1] and frames[-1] != frames[-2]


@pytest.mark.parametrize("letters", [font.LARGE, font.SMALL])
def test_letters_are_rectangular_and_all_different(letters):
    assert all(len(set(map(len, rows))) == 1 for rows in letters.values())
    assert len({tuple(rows) for rows in letters.values()}) == len(letters)


async def test_big_text_is_as_large_as_fits_in_its_css_colour():
    async with shown(widget := BigText(), (60, 11)):
        widget.styles.color = palette.ACCENT
        widget.show("2048")
        assert size_of(places_of(lines_of(widget), palette.ACCENT)) == (57, 21)


@pytest.mark.parametrize("text", ["Olá", "(6 + 6) × 6 = 72"])
def test_what_cannot_be_drawn_large_is_in_ordinary_letters(text):
    assert text_of(big_text_lines(text, 40, 20, palette.WHITE)).strip() == text


def test_a_long_address_breaks_after_a_full_stop():
    assert wrap("ssh -p 22 dados.escola.pt", 50, 1) == ["ssh -p 22", "dados.", "escola.pt"]


def test_a_mini_board_has_numbers_where_they_fit_and_always_the_owners():
    owners = {1: 0, 90: 1}
    roomy = text_of(mini_board_lines(BOARD, owners, "AR", 30, 9))
    assert roomy.split() == ["A", *map(str, range(2, 90)), "R"]
    cramped = text_of(mini_board_lines(BOARD, owners, "AR", 20, 5, colour=False))
    assert "".join(cramped.split()) == "A" + "." * 88 + "R"
