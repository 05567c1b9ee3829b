import re

import pytest
from textual.geometry import Region

from dados_server.boards import Shelf
from dados_tui.widgets import palette
from dados_tui.widgets.board import BoardWidget, FigureMark, fit
from tests.widgets.easel import Easel, board_of, lines_of, places_of, shown, text_of

NINETY = board_of(range(1, 91))


def numbers_on(widget):
    return sorted(map(int, re.findall(r"\d+", text_of(lines_of(widget)))))


@pytest.mark.parametrize("size", [(60, 18), (90, 27), (102, 40)])
@pytest.mark.parametrize("colour", [True, False])
async def test_every_board_is_whole(size, colour):
    boards = [Shelf().load(name) for name in ("classico", "pequeno", "raros", "tabuada")]
    for figures in (1, 36, 90, 91, 181, 216):
        boards += [board_of(range(217 - figures, 217), columns) for columns in (1, 6, 10, 20)]
    async with shown(widget := BoardWidget(), size) as pilot:
        pilot.app.set_class(not colour, "-no-colour")
        for board in boards:
            widget.show(board, {})
            text = text_of(lines_of(widget))
            assert {len(line) for line in text.split("\n")} == {size[0]}
            if fit(len(board.figures), board.columns, *size).cell_height < 7:  # else drawn large
                assert numbers_on(widget) == list(board.by_number)


@pytest.mark.parametrize("size", [(1, 1), (4, 2), (30, 5), (270, 97)])
async def test_any_size_is_filled_exactly(size):
    async with shown(widget := BoardWidget(), size):
        assert len(lines_of(widget)) == size[1]
        widget.show(
            NINETY, {5: FigureMark(0, "A", fresh=True, flash=True), 6: FigureMark(cursor=True)}
        )
        assert [line.cell_length for line in lines_of(widget)] == [size[0]] * size[1]


async def test_columns_are_those_on_the_screen():
    async with shown(widget := BoardWidget(), (60, 18)):
        widget.show(board_of(range(1, 37), columns=6), {})
        assert widget.columns == 6
        widget.show(board_of(range(1, 217), columns=20), {})
        assert widget.columns == 12


@pytest.mark.slow
@pytest.mark.parametrize("size", [(60, 18), (102, 40)])
async def test_a_click_names_the_figure_under_it(size):
    clicked = []

    class Listener(Easel):
        def on_board_widget_figure_clicked(self, message):
            clicked.append(message.number)

    async with Listener(widget := BoardWidget()).run_test(size=size) as pilot:
        widget.show(board_of(range(1, 86)), {})
        lines = text_of(lines_of(widget)).split("\n")
        for number in ("10", "47", "85"):
            y = next(y for y, line in enumerate(lines) if number in line)
            await pilot.click(offset=(lines[y].index(number), y))
        await pilot.click(offset=(size[0] - 1, size[1] - 1))
    assert clicked == [10, 47, 85]


async def test_only_the_changed_figures_are_repainted(monkeypatch):
    async with shown(widget := BoardWidget(), (60, 18)):
        marks = {1: FigureMark(0, "A"), 12: FigureMark(cursor=True)}
        widget.show(NINETY, marks)
        refreshed = []
        monkeypatch.setattr(widget, "refresh", lambda *regions: refreshed.append(regions))
        widget.show(board_of(range(1, 91)), dict(marks))
        assert refreshed == []
        marks[90] = marks.pop(12)
        widget.show(NINETY, marks)
        assert refreshed == [(Region(6, 2, 6, 2), Region(54, 16, 6, 2))]


async def test_a_new_mark_and_a_new_look_are_shown():
    async with shown(widget := BoardWidget(), (60, 18)) as pilot:
        widget.show(NINETY, {})
        assert not places_of(lines_of(widget), palette.SEAT_COLOURS[2])
        widget.show(NINETY, {13: FigureMark(2, "M")})
        assert places_of(lines_of(widget), palette.SEAT_COLOURS[2])
        pilot.app.add_class("-no-colour")
        widget.refresh()
        assert "[13]" in text_of(lines_of(widget))
