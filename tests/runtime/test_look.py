import re
import sys

import pytest
from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.theme import Theme
from textual.widgets import Button, Input, OptionList, Static

from dados_tui.runtime.glyphs import SAFE_SYMBOLS, in_ascii, in_safe_glyphs
from dados_tui.runtime.hosted import HostedApp
from dados_tui.runtime.look import Look, filter_for
from tests.runtime.hosting import hosted

ASCII = set(map(chr, range(32, 127))) | {"\n"}


class Stock(HostedApp):
    CSS = """
    #name { color: $ink; text-style: bold underline; }
    .-no-colour #name { text-style: reverse; }
    #long { width: 9; text-wrap: nowrap; text-overflow: ellipsis; }
    OptionList { height: 6; }
    """

    def __init__(self, look=Look.COLOUR):
        super().__init__(look)
        self.register_theme(Theme("own", primary="#005f87", variables={"ink": "#eeeeee"}))
        self.theme = "own"

    def compose(self):
        yield Static("Inês\u00a0× 3€\x1b[2J\x9b", id="name", markup=False)
        yield Static("Too long for its place", id="long")
        yield OptionList(*(f"Row {number}" for number in range(23)))
        yield Input()
        yield Button("Yes")


@pytest.mark.parametrize("look", Look)
async def test_stock_widgets_keep_to_the_look(look):
    async with hosted(Stock(look)) as stream:
        allowed = ASCII if look is Look.ASCII else ASCII | set(SAFE_SYMBOLS + "ê")
        assert set(stream.text) <= allowed
        assert ("Ines x 3E" if look is Look.ASCII else "Inês × 3€") in stream.text
        assert "?" not in stream.text
        assert b"\x1b[2J" not in stream.raw and "\x9b" not in stream.raw.decode()
        assert bool(re.search(rb"[34]8;5;", stream.raw)) == (look is Look.COLOUR)
        assert not re.search(rb"[34]8;2;", stream.raw)


@pytest.mark.parametrize("look", Look)
async def test_a_click_finds_its_row_in_every_look(look):
    async with hosted(Stock(look)) as stream:
        y = next(y for y, line in enumerate(stream.screen.display, 1) if "Row 2" in line)
        await stream.send(b"\x1b[<0;5;%dM\x1b[<0;5;%dm" % (y, y))
        assert stream.app.query_one(OptionList).highlighted == 2


async def test_a_change_of_look_restyles_and_repaints():
    async with hosted(Stock()) as stream:
        seen = []
        for _ in range(4):
            cell = stream.screen.buffer[0][2]
            seen.append((cell.data, cell.fg, cell.underscore, cell.reverse))
            stream.app.call_later(setattr, stream.app, "look", stream.app.look.next)
            await stream.driver.settled()
    colour = ("ê", "eeeeee", True, False)
    assert seen == [colour, ("ê", "default", False, True), ("e", "default", False, True), colour]


def test_each_colour_of_the_xterm_table_comes_out_as_its_index():
    for number in range(16, 256):
        colour = Color.from_ansi(number).get_truecolor().hex
        line = [Segment("x", Style(color=colour, bgcolor=colour))]
        [(_, style, _)] = filter_for(Look.COLOUR).apply(line, None)
        assert style.color.number == style.bgcolor.number == number


@pytest.mark.slow
def test_a_stand_in_is_printable_and_as_wide_as_its_character():
    for character in map(chr, [*range(0x3200), *range(0x3200, sys.maxunicode, 97)]):
        safe, bare = in_safe_glyphs(character), in_ascii(character)
        assert safe.isprintable() and bare.isprintable() and bare.isascii()
        assert cell_len(safe) == len(bare) == cell_len(character), hex(ord(character))


def test_an_old_terminal_starts_in_ascii():
    assert [Look.suited_to(term) for term in ("VT100", "xterm")] == [Look.ASCII, Look.COLOUR]


async def test_a_theme_and_its_css_are_parsed_once_for_all_apps(monkeypatch):
    async with hosted(Stock()):
        pass
    monkeypatch.setattr("textual.css.stylesheet.parse", None)
    monkeypatch.setattr("textual.design.ColorSystem.generate", None)
    async with hosted(Stock()) as stream:
        assert stream.screen.buffer[0][0].fg == "eeeeee"
