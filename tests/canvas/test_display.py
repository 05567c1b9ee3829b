"""What reaches the terminal, as a real emulator reads it."""

import asyncio
import gc
import weakref
from contextlib import asynccontextmanager
from functools import partial
from operator import is_
from random import Random

import pyte
import pytest
from pyte.graphics import FG_BG_256

from dados_server.play.players import Client
from dados_server.settings import Settings
from dados_tui.canvas import strain
from dados_tui.canvas.app import DadosApp
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.display import Display
from dados_tui.canvas.drawing.ink import ACCENT, ALERT, BAR, CHOSEN, TEXT
from dados_tui.canvas.drawing.look import Look
from dados_tui.canvas.drawing.memory import remembered
from dados_tui.runtime.hosted import HostedApp
from tests.canvas.stage import until


class Bare(HostedApp):
    def get_default_screen(self):
        return Display()


@asynccontextmanager
async def running(app):
    """Gives the frames that it has sent."""
    frames = []
    app.driver = app.connect(frames.append, Settings())
    task = asyncio.create_task(app.run_async())
    await until(lambda: len(frames) > 1)
    await app.screen.wait_for_refresh()
    try:
        yield frames
    finally:
        app.exit()
        await task


def assert_shows(frames, canvas):
    terminal = pyte.Screen(canvas.width, canvas.height)
    pyte.ByteStream(terminal).feed(b"".join(frames))
    for y, row in enumerate(canvas.grid):
        for x, (character, ink) in enumerate(row):
            shown = terminal.buffer[y][x]
            assert shown.data == character
            assert shown.bg == FG_BG_256[ink.ground]
            if character.strip():
                assert (shown.fg, shown.bold) == (FG_BG_256[ink.colour], ink.bold)


async def test_after_any_changes_the_terminal_shows_the_canvas():
    app, randomness, writes = Bare(), Random(1), []
    async with running(app) as frames:
        for _ in range(40):
            text = "".join(randomness.choices("ab  漢字é", k=randomness.randrange(12)))
            ink = randomness.choice([TEXT, ACCENT, BAR, CHOSEN, ALERT])
            writes = [
                *writes[-12:],
                (randomness.randrange(60, 80), randomness.randrange(2), text, ink),
            ]
            canvas = Canvas(80, 24)
            for write in writes:
                canvas.write(*write)
            with app._context():
                app.screen.show(canvas, Look.COLOUR)
            assert_shows(frames, canvas)


async def test_a_frame_leaves_no_new_rows_for_the_collector_to_walk(stage):
    app = DadosApp(stage.connect().visit)
    async with running(app) as frames:
        rows = list(app.screen.canvas.grid)
        app.driver.feed(b"A")
        await until(lambda: b"A_" in frames[-1])
        assert all(map(is_, rows, app.screen.canvas.grid))


async def test_the_display_has_no_nodes_that_would_outlive_it(stage):
    app = DadosApp(stage.connect().visit)
    async with running(app):
        assert not app.screen._component_styles


async def test_a_cursor_key_sends_only_what_changed(stage):
    ana, _ = await stage.game((3, 4, 6))
    await ana.press(" ")
    app = DadosApp(ana.visit)
    async with running(app) as frames:
        await until(lambda: ana.visit.screen.redraw_in() is None)  # the dice have landed
        before = len(frames)
        app.driver.feed(b"\x1b[B")
        await until(lambda: len(frames) > before)
        assert b"> 3 \xc3\x97 4 + 6" in frames[-1]
        assert len(frames[-1]) < 200
        assert_shows(frames, ana.paint())


async def test_a_whole_frame_is_not_sent_again_for_nothing(stage):
    app = DadosApp(stage.connect().visit)
    async with running(app) as frames:
        app.driver.feed(b"A")
        await until(lambda: b"A_" in frames[-1])
        await app.screen.refresh().wait_for_refresh()
        assert b"".join(frames).count(b"Como te chamas?") == 1


async def test_a_screen_that_changes_by_itself_keeps_to_its_pace(stage, monkeypatch):
    ana = await stage.pupil("Ana")
    monkeypatch.setattr(ana.visit.screen, "redraw_in", lambda: 0.001)
    monkeypatch.setattr("dados_tui.canvas.screens.pupil.lobby.pace_in", lambda *_: 600)
    app = DadosApp(ana.visit)
    async with running(app):
        assert app._alarm.when() > asyncio.get_running_loop().time() + 300


async def test_a_client_that_missed_frames_gets_a_whole_one(stage):
    viewer = stage.connect()
    app = DadosApp(viewer.visit)
    async with running(app) as frames:
        app.driver.pause_output(True)
        app.driver.feed(b"Ana")
        await until(lambda: "Ana_" in viewer.text)
        app.driver.pause_output(False)
        await until(lambda: b"Ana_" in frames[-1])
        assert_shows(frames, viewer.paint())


async def test_textuals_own_screenshot_shows_the_same_screen(stage):
    app = DadosApp(stage.connect().visit)
    async with app.run_test() as pilot:
        await pilot.press(*"Ana")
        assert "Ana_" in app.export_screenshot()


async def test_a_crash_in_a_redraw_that_no_key_caused_ends_only_that_app(stage, monkeypatch):
    viewer = stage.connect()
    app = DadosApp(viewer.visit)
    async with running(app):
        monkeypatch.setattr(viewer.visit, "paint", None)
        viewer.visit.client.changed.fire()
        await until(lambda: not app.is_running)
    assert isinstance(app.crash, TypeError)


@pytest.mark.parametrize("ground", [BAR, CHOSEN])
def test_a_remembered_picture_is_painted_once_and_keeps_the_ground(ground):
    painted = []

    @remembered
    def paint(area, text):
        painted.append(text)
        return area.write(1, 0, text)

    for text in ("ab", "cd", "ab"):
        canvas, expected = Canvas(6, 1, ground), Canvas(6, 1, ground)
        assert paint(canvas.area(2, 0), text) == expected.area(2, 0).write(1, 0, text)
        assert canvas.grid == expected.grid
    assert painted == ["ab", "cd"]


async def test_a_visit_that_has_ended_goes_without_the_collector(stage):
    gc.disable()
    try:
        ana, rui = await stage.game()  # by way of the lobby
        visit = weakref.ref(ana.visit)
        await ana.drop()
        del ana
        assert visit() is None
        assert "sem ligação" in rui.prose
    finally:
        gc.enable()


async def test_a_crowded_lobby_is_redrawn_less_often(stage):
    ana = await stage.pupil("Ana")
    assert ana.visit.pace == 0.5
    for number in range(119):
        await stage.school.open_lobby.admit(Client(100 + number, "127.0.0.1"), f"Rui{number}")
    ana.paint()
    assert ana.visit.pace == 2


async def test_the_dice_land_at_once_only_while_the_loop_is_busy(stage, monkeypatch):
    clocks = {"monotonic": 0.0, "thread_time": 0.0}
    for name in clocks:
        monkeypatch.setattr(strain, name, partial(clocks.get, name))
    monkeypatch.setattr("dados_tui.canvas.app._strain", strain.Strain())
    monkeypatch.setattr("dados_tui.canvas.screens.table.watch.monotonic", lambda: 0.0)
    for worked, still_to_land in ((0.5, 0), (0.1, 2)):
        clocks["monotonic"] += 1
        clocks["thread_time"] += worked
        ana, _ = await stage.game((3, 4, 6))
        app = DadosApp(ana.visit)
        async with running(app) as frames:
            app.driver.feed(b" ")
            await until(lambda: b"= _" in b"".join(frames))
            assert "".join(map("".join, app.screen.canvas.characters)).count("?") == still_to_land
