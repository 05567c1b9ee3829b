"""A screen under another must not spoil the drawing of the one on top."""

from textual.geometry import Region

from dados_tui.widgets.text import Text
from dados_tui.widgets.title_bar import TitleBar


async def test_a_change_below_does_not_lose_a_change_on_top(stage):
    ana = await stage.pupil("Ana")
    await ana.press("t")
    top = ana.app.screen

    def both_change():
        top.query_one("#guidance", Text).show("Novidade")
        top.refresh(Region(0, 0, 80, 1))  # Textual does this when the title below changes.

    ana.app.call_later(both_change)
    await ana.sees("Novidade")


async def test_a_hidden_screen_catches_up_only_when_it_shows_again(stage):
    ana = await stage.pupil("Ana")
    title = ana.app.screen.query_one(TitleBar)
    await ana.press("t")
    await stage.pupil("Rui")
    await ana.type("7")
    assert "1 jogador" in title.render().plain
    await ana.press("escape")
    await ana.sees("2 jogadores")
