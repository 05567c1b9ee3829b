"""Widgets that draw their own lines, and keep them, must show what Textual itself would."""

import pytest
from textual.widget import Widget

from dados_tui.runtime.bare_screen import BareScreen
from dados_tui.runtime.hosted import HostedApp
from dados_tui.widgets.cached import Cached, TextWidget
from dados_tui.widgets.field import Field

pytestmark = pytest.mark.slow


def cells(viewer):
    """A space has no visible colour or weight of its own."""
    screen = viewer.screen
    rows = ([screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines))
    return [[(cell.bg, cell.reverse) if cell.data == " " else cell for cell in row] for row in rows]


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
async def test_after_each_step_of_a_game_the_screen_is_what_textual_draws(stage, monkeypatch, size):
    monkeypatch.setattr(HostedApp, "is_busy", True)
    viewers = ana, rui = await stage.game((2, 3, 5), (3, 4, 6), size=size)
    steps = [(ana, "space"), (ana, "1", "0", "left"), (ana, "enter"), (rui, "space", "down", "f2")]
    for viewer, *keys in [*steps, (rui, "9", "enter", "f3")]:
        await viewer.press(*keys)
        for each in viewers:
            await each.settle()
            shown = cells(each)
            with monkeypatch.context() as stock:
                if each.app.screen.field.is_idle:  # Textual has no such thing
                    stock.setattr(Field, "render_lines", Cached.render_lines)
                stock.setattr(Cached, "render_lines", Widget.render_lines)
                stock.setattr(Cached, "rich_style", Widget.rich_style)
                stock.setattr(BareScreen, "render_lines", Widget.render_lines)
                stock.setattr(TextWidget, "render_line", Widget.render_line)
                each.app.call_later(each.app.screen.query("*").refresh)
                await each.settle()
                pairs = zip(cells(each), shown, strict=True)
                assert [y for y, (one, other) in enumerate(pairs) if one != other] == [], keys
