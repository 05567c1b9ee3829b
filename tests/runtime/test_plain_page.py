from pyte.modes import DECAWM
from rich.segment import Segment
from textual.screen import Screen
from textual.widgets import Static

from dados_tui.runtime.hosted import HostedApp
from dados_tui.runtime.plain_page import PlainPage
from tests.runtime.hosting import hosted

LONG = " ".join(f"word{number}" for number in range(30))
MOUSE = 1000 << 5  # Pyte shifts the numbers of private modes.


class Page(PlainPage, Screen):
    BINDINGS = (("x", "dismiss"), ("r", "redraw"))
    plain_lines = (Segment(LONG), Segment("a\x1b[31mb"))

    def action_redraw(self):
        self.refresh()


class Pages(HostedApp):
    BINDINGS = (("p", "open"),)

    def compose(self):
        yield Static("first screen")

    def action_open(self):
        self.push_screen(Page())


async def test_a_plain_page_can_be_selected_and_the_app_comes_back_after_it():
    async with hosted(Pages()) as stream:
        await stream.send(b"p")
        assert stream.raw.endswith(f"{LONG}\r\na[31mb".encode())
        assert DECAWM in stream.screen.mode and MOUSE not in stream.screen.mode
        await stream.send(b"r")
        assert stream.raw.count(LONG.encode()) == 1, "drawing it again would drop the selection"

        await stream.send(b"x")
        assert stream.text.strip() == "first screen"
        assert DECAWM not in stream.screen.mode and MOUSE in stream.screen.mode
