"""Keys that arrive together act as they would have, had each been pressed after a pause."""

import asyncio
import random
from typing import ClassVar

import pytest
from textual.binding import Binding
from textual.message import Message
from textual.screen import ModalScreen, Screen
from textual.widgets import Input, TextArea

from dados_tui.runtime.hosted import HostedApp
from tests.runtime.hosting import hosted

KEYS = {
    **{"a": b"a", "b": b"b", "enter": b"\r", "backspace": b"\x7f", "tab": b"\t"},
    **{"ask": b"\x1bOP", "switch": b"\x1bOQ", "slow": b"\x1bOR", "post": b"\x1bOS"},
}


class SwitchWanted(Message):
    pass


class Question(ModalScreen):
    BINDINGS: ClassVar = [Binding("a", "dismiss('yes')"), Binding("enter", "dismiss('no')")]


class Form(Screen):
    BINDINGS: ClassVar = [("f1", "ask"), ("f2", "switch"), ("f3", "slow"), ("f4", "post")]

    def compose(self):
        yield Input(select_on_focus=False)
        yield Input(select_on_focus=False)

    def note(self, what):
        self.app.notes.append((what, *(field.value for field in self.query(Input))))

    async def on_input_submitted(self):
        await asyncio.sleep(0.002)
        self.note("enter")

    def action_ask(self):
        async def answered(answer):
            await asyncio.sleep(0.002)
            self.note(answer)

        self.app.push_screen(Question(), answered)

    def action_switch(self):
        self.note("switch")
        self.app.switch_screen(Form())

    async def action_slow(self):
        await asyncio.to_thread(int)
        self.note("slow")

    def action_post(self):
        self.note("post")
        self.app.post_message(SwitchWanted())


class Forms(HostedApp):
    def __init__(self):
        super().__init__()
        self.notes = []

    async def on_mount(self):
        await asyncio.sleep(0.002)
        self.push_screen(Form())

    async def on_switch_wanted(self):
        await asyncio.sleep(0.002)
        self.switch_screen(Form())


def expected_notes(keys):
    notes, fields, focus, asking = [], ["", ""], 0, False
    for key in keys:
        if asking:
            if key in ("a", "enter"):
                notes.append(("yes" if key == "a" else "no", *fields))
                asking = False
        elif key in ("a", "b", "backspace"):
            fields[focus] = fields[focus][:-1] if key == "backspace" else fields[focus] + key
        elif key == "tab":
            focus = 1 - focus
        elif key == "ask":
            asking = True
        else:
            notes.append((key, *fields))
            if key in ("switch", "post"):
                fields, focus = ["", ""], 0
    return notes


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
async def test_keys_typed_at_once_before_the_first_screen_act_in_order(seed):
    keys = random.Random(seed).choices(list(KEYS), [4, 3, 3, 1, 2, 2, 1, 1, 1], k=30)
    async with hosted(Forms(), typed_ahead=b"\0".join(map(KEYS.get, keys))) as stream:
        assert stream.app.notes == expected_notes(keys)


class Editor(HostedApp):
    changes = 0

    def compose(self):
        yield TextArea()

    def on_text_area_changed(self):
        self.changes += 1


async def test_an_unmarked_paste_reaches_a_text_area_in_one_piece():
    text = ("Ana Sofia\tda Conceição\n\n" * 100)[:2000]
    async with hosted(Editor()) as stream:
        await stream.send(text.replace("\n", "\r").encode())
        assert (stream.app.query_one(TextArea).text, stream.app.changes) == (text, 1)


async def test_a_double_enter_makes_an_empty_line_in_a_text_area():
    async with hosted(Editor()) as stream:
        await stream.send(b"a\r\rb")
        assert stream.app.query_one(TextArea).text == "a\n\nb"


async def test_editing_keys_work_in_a_field_and_alt_does_nothing():
    async with hosted(Forms()) as stream:
        await stream.send(b"bd\x1b[Dc\x1b[Hxa\x1b[H\x1b[3~\x1b[F\x1b2\x1bOq\x1bOk\x1bOM")
        assert stream.app.notes == [("enter", "abcd1+", "")]
