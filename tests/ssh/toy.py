"""A stand-in for the game, which shows what it receives. As a program, it is `dados` with it."""

import asyncio
import sys
from contextlib import asynccontextmanager
from types import SimpleNamespace

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from dados_server.ssh.login import CommandResult, Login, Role
from dados_server.store.accounts import Rights
from dados_tui.runtime.hosted import HostedApp

PROGRAM = (sys.executable, __file__)
ORANGE = Style(color="#E69F00")
SECRET = "Inês"


class Sheet(Widget):
    def render_lines(self, crop):
        app, (width, height) = self.app, self.size
        lines = [
            f"toy {app.login.role} term=<{app.login.term}> {width}x{height}",
            f"typed <{app.typed[-60:]}>",
            f"count {len(app.seen)}.",
        ]
        lines += [str(len(app.seen) % 10) * width * app.noisy] * height
        strips = [Strip([Segment(lines[y].ljust(width), ORANGE)], width) for y in crop.line_range]
        [look] = self.get_line_filters()
        return [strip.apply_filter(look, self.styles.background) for strip in strips]


class Toy(HostedApp):
    """F2 crashes, F3 fills the screen at each key, F4 hangs, and Ctrl+D leaves."""

    CSS = "Sheet { height: 1fr; }"

    def __init__(self, login=None):
        super().__init__()
        self.login = login or Login(0, Role.PUPIL, "", "local")
        self.seen = []
        self.typed = ""
        self.noisy = False
        self.sheet = Sheet()

    def compose(self):
        yield self.sheet

    async def on_event(self, event):
        if isinstance(event, events.Key):
            await self.obey(event.key)
            self.note(event.key, event.character if event.is_printable else f"[{event.key}]")
        elif isinstance(event, events.Paste):
            self.note(event.text, f"[paste {len(event.text)}]")
        elif isinstance(event, events.MouseEvent):
            self.note(type(event).__name__, f"[{type(event).__name__} {event.x},{event.y}]")
        else:
            await super().on_event(event)

    async def obey(self, key):
        if key == "f2":
            raise ValueError(SECRET)
        if key == "f3":
            self.noisy = True
        if key == "f4":
            await asyncio.Event().wait()
        if key == "ctrl+d":
            self.farewell = "Até à próxima!"
            self.exit()

    def note(self, seen, shown):
        self.seen.append(seen)
        self.typed += shown
        self.sheet.refresh(Region(0, 0, 300, 100 if self.noisy else 3))


async def read_accounts():
    return Rights()


async def run_command(teacher, command, read_stdin):
    match command.split():
        case ["cat", limit]:
            return CommandResult(await read_stdin(int(limit)))
        case ["hang"]:
            await asyncio.Event().wait()
        case ["crash"]:
            raise ValueError(SECRET)
    return CommandResult(b"", f"no {command}", 2)


@asynccontextmanager
async def open_host(folder, settings):
    yield SimpleNamespace(
        make_app=Toy, run_command=run_command, read_accounts=read_accounts, announce=lambda *_: None
    )


if __name__ == "__main__":
    if sys.argv[1:] == ["local"]:
        Toy().run()
    else:
        from dados_tui.cli import main

        sys.modules["dados_tui.cli.hosting"] = SimpleNamespace(open_host=open_host)
        main()
