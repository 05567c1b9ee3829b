"""Each of these fails without one of the cures for many Textual apps in one process."""

import asyncio
import gc
import logging
import sys

import pytest
from textual import events
from textual._styles_cache import StylesCache
from textual.css import stylesheet
from textual.screen import Screen
from textual.widgets import Static

from dados_server.ssh import channel_handler
from dados_server.ssh.logs import OneLine
from dados_tui.runtime.driver import RESTORE_TERMINAL, TAKE_TERMINAL
from dados_tui.runtime.hosted import HostedApp
from tests.runtime.hosting import hosted
from tests.ssh.lab import PASSWORD, say, until
from tests.ssh.toy import PROGRAM, SECRET, Toy
from tests.terminal import Terminal

F2, F4, LEAVE = b"\x1bOQ", b"\x1bOS", b"\x04"


@pytest.mark.slow
async def test_a_teacher_logs_in_after_a_pupil(lab, neighbour):
    teacher = await lab.join("professor", password=PASSWORD)
    await teacher.sees("toy teacher")


async def test_apps_leave_the_output_of_the_process_alone(lab):
    before = sys.stdout, sys.stderr
    await lab.join()
    assert (sys.stdout, sys.stderr) == before


@pytest.mark.parametrize("name", ["NO_COLOR", "COLORTERM", "TERM"])
async def test_colours_do_not_depend_on_the_servers_environment(lab, monkeypatch, name):
    monkeypatch.setenv(name, "truecolor")
    pupil = await lab.join()
    assert lab.newest_app.console.color_system == "256"
    assert b"38;5;178m" in pupil.raw


async def test_css_is_parsed_once_for_all_apps(lab, neighbour, monkeypatch):
    monkeypatch.setattr(stylesheet, "parse", None)
    monkeypatch.setattr("textual.design.ColorSystem.generate", None)
    await lab.join()


async def test_an_app_sends_its_first_frame_once(lab):
    pupil = await lab.join()
    await lab.newest_app.screen.wait_for_refresh()
    await pupil.is_served()
    assert pupil.raw.count(b"count 0.") == 1
    assert b"\x1b]" not in pupil.raw


async def test_there_is_no_palette_and_no_screenshot(tmp_path):
    app = Toy()
    async with app.run_test():
        assert "ctrl+p" not in app.active_bindings
        assert app.deliver_screenshot(path=str(tmp_path)) is None


async def test_an_idle_app_has_no_timer():
    def timers():
        return [each for each in asyncio.get_running_loop()._scheduled if not each.cancelled()]

    async with hosted(Toy()) as stream:
        await stream.send(b"a")
        await until(lambda: not timers(), timers)


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["leaves", "vanishes", "crashes", "hangs"])
async def test_nothing_of_an_app_outlives_its_connection(lab, monkeypatch, ending):
    def leftovers():
        gc.unfreeze()
        gc.collect()
        return [
            each
            for each in gc.get_objects()
            if type(each) in (StylesCache, channel_handler.ChannelHandler)
        ]

    monkeypatch.setattr(channel_handler, "APP_EXIT_SECONDS", 0.2)
    monkeypatch.setattr(
        channel_handler.log, "disabled", True
    )  # pytest keeps each record's traceback
    monkeypatch.setattr(Toy, "compose", lambda app: [app.sheet, Static("A stock widget")])
    before = leftovers()
    pupil = await lab.join()
    pupil.send(b"\x1b[1;5A" + {"leaves": LEAVE, "crashes": F2, "hangs": F4}.get(ending, b""))
    if ending in ("leaves", "crashes"):
        await until(lambda: pupil.ended)
    else:
        await until(lambda: lab.newest_app.seen)
    pupil.connection.abort()
    await until(lambda: len(leftovers()) <= len(before) and not lab.apps)


async def test_a_crash_is_one_line_with_no_names_and_touches_nobody_else(
    lab, neighbour, caplog, capsys
):
    pupil = await lab.join()
    pupil.send(F2)
    await until(lambda: pupil.ended)
    assert pupil.raw.endswith(f"{RESTORE_TERMINAL}{say('ssh.crashed')}\r\n".encode())
    assert pupil.channel.get_exit_status() == 1
    [line] = [OneLine().format(each) for each in caplog.records if each.levelno >= logging.ERROR]
    assert "crash id=2 error=ValueError at=toy.py:" in line
    assert SECRET not in line and "\n" not in line
    assert capsys.readouterr() == ("", "")


async def test_an_app_that_cannot_be_made_is_a_crash_like_any_other(lab, neighbour, monkeypatch):
    monkeypatch.setattr(Toy, "__init__", None)
    result = await (await lab.connect()).run(term_type="xterm")
    assert (result.exit_status, result.stderr.strip()) == (1, say("ssh.crashed"))


@pytest.mark.slow
async def test_keys_arrive_as_they_do_under_run_test(lab):
    keys = [*"aZ7+*?/(ç ", "enter", "tab", "backspace", "up", "f1", "escape"]
    seen = []

    class Recorder(Toy):
        async def on_event(self, event):
            if isinstance(event, events.Key):
                seen.append((event.key, event.is_printable and event.character))
            await super().on_event(event)

    async with Recorder().run_test() as pilot:
        await pilot.press(*keys)
    expected, seen = seen, []
    lab.make_app = Recorder
    (await lab.join()).send("aZ7+*?/(ç \r\t\x7f\x1b[A\x1bOP\x1b".encode())
    await until(lambda: len(seen) == len(keys))
    assert seen == expected


@pytest.mark.slow
def test_local_mode_reads_the_keypad_resizes_and_restores_the_terminal():
    with Terminal([*PROGRAM, "local"]) as terminal:
        terminal.wait_for("80x24")
        terminal.type("\x1bOq\x1bOk\x1bOr\x1bOjã\x1bOM\x1b")
        terminal.wait_for("<1+2*ã[enter][escape]>")
        terminal.resize(100, 30)
        terminal.wait_for("100x30")
        terminal.type(LEAVE)
        assert terminal.wait_exit() == 0
        assert terminal.raw.startswith(TAKE_TERMINAL.encode())
        assert terminal.raw.endswith(f"{RESTORE_TERMINAL}Até à próxima!\r\n".encode())
        assert b"\x1b[>" not in terminal.raw and b"?1003h" not in terminal.raw  # kitty, motion


@pytest.mark.slow
def test_local_mode_restores_the_terminal_when_it_is_told_to_end():
    with Terminal([*PROGRAM, "local"]) as terminal:
        terminal.wait_for("80x24")
        terminal.process.terminate()
        assert terminal.wait_exit() == 0
        assert terminal.raw.endswith(RESTORE_TERMINAL.encode())


async def test_leaving_while_a_screen_opens_is_no_crash():
    class Greeting(Screen):
        def compose(self):
            yield Static()

        def on_mount(self):
            self.query_one(Static).update("Olá")

    async with hosted(HostedApp()) as stream:
        app = stream.app
        app.call_later(lambda: (app.push_screen(Greeting()), app.exit()))
        await until(lambda: not app.is_running)
    assert (app.crash, app.return_code) == (None, 0)
