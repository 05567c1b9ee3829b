import pytest

from dados_tui.widgets import dice, palette
from dados_tui.widgets.dice import DiceWidget, dice_lines
from dados_tui.widgets.font import SMALL, text_pixels
from tests.screens.stage import until
from tests.widgets.easel import lines_of, pixels_of, places_of, shown, size_of, text_of


def count_spots(places):
    spots, places = 0, set(places)
    while places:
        spots, edge = spots + 1, {places.pop()}
        while edge:
            around = ((1, 0), (-1, 0), (0, 1), (0, -1))
            edge = {(x + dx, y + dy) for x, y in edge for dx, dy in around} & places
            places -= edge
    return spots


@pytest.mark.parametrize("size", [(20, 4), (30, 6)])
@pytest.mark.parametrize("colour", [True, False])
def test_small_dice_have_their_pips_and_their_numerals(size, colour):
    for face in range(1, 7):
        text = text_of(dice_lines((face, 1, 6), *size, colour))
        assert text.count("●") == face + 7
        assert text.split("\n")[-1].split() == [str(face), "1", "6"]


@pytest.mark.parametrize("size", [(42, 8), (50, 9), (60, 10), (80, 14), (120, 20), (200, 40)])
def test_large_dice_are_square_and_have_pips_that_can_be_counted(size):
    for face in range(1, 7):
        lines = dice_lines((face, face, face), *size, True)
        assert count_spots(places_of(lines, palette.INK, palette.RED)) == 3 * face
    faces = places_of(dice_lines(None, *size, True), palette.WHITE)
    second_starts = (size[0] - size_of(faces)[1]) // 2
    width, height = size_of({(x, y) for x, y in faces if x < second_starts})
    assert width == height >= 12


async def test_dice_not_yet_rolled_ask_a_question_on_the_widgets_own_background():
    async with shown(widget := DiceWidget(), (30, 6)):
        widget.show(None)
        assert text_of(lines_of(widget)).count("?") == 3
        assert pixels_of(lines_of(widget))[29, 11] == "#303030"


async def test_dice_that_tumble_are_in_the_air_and_then_land(monkeypatch):
    monkeypatch.setattr(dice, "SECONDS_TO_LAND", 0.001)
    async with shown(widget := DiceWidget(), (30, 6)):
        widget.show((2, 5, 3), tumble=True)
        widget.show((2, 5, 3), tumble=True)
        assert "●" not in text_of(widget.draw(30, 6, True))
        await until(lambda: text_of(widget.draw(30, 6, True)).count("●") == 10)


async def test_other_dice_end_a_tumble_at_once():
    async with shown(widget := DiceWidget(), (30, 6)):
        widget.show((2, 5, 3), tumble=True)
        widget.show((6, 6, 6))
        assert text_of(lines_of(widget)).count("●") == 18


@pytest.mark.parametrize("number", range(1, 13))
def test_a_numeral_fills_a_middling_die(number):
    ink = places_of(dice_lines((number,) * 3, 30, 6, True, numerals=True), palette.INK)
    assert len(ink) == 3 * "".join(text_pixels(str(number), font=SMALL)).count("#")
    assert text_of(dice_lines((number,) * 3, 30, 6, False, numerals=True)).count(str(number)) == 3
