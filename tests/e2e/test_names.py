"""Hostile names and keys against the real game, while another table plays on."""

from random import Random

import pytest

from tests.e2e.pupils import Lab, join_table, open_table, play_a_round

NAMES = [  # as typed, and as the others see it
    ("[red]Eva[/] {x}", "[red]Eva[/] {x}"),
    ("\u202eGil\u2066\u200b\x07\u009b", "Gil"),
    ("李小龍" * 6 + "Zé", "李小龍李"),
    ("Ine\u0302s" + "\u0336" * 30, "Inês"),
]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with Lab(tmp_path_factory.mktemp("data")) as lab:
        lab.neighbours = lab.game(Ana=11, Rui=12)
        yield lab


@pytest.fixture
def own_lab(tmp_path):
    """With few connections, one that has spent its share of the CPU soon has it back."""
    with Lab(tmp_path) as lab:
        lab.neighbours = lab.game(Ana=11, Rui=12)
        yield lab


def test_bad_names_are_refused_with_the_reason(lab):
    terminal = lab.connect(13)
    terminal.type("Íris\r")
    terminal.wait_for("Hello, Íris")
    terminal = lab.connect(14)
    for name, reason in [
        ("\u3164 \u200b", "at least one letter"),
        ("x" * 21, "at most 20 characters"),
        (" IRIS\u200b ", "already called IRIS"),
    ]:
        terminal.type(f"\x15{name}\r")
        terminal.wait_for(reason)
    play_a_round(*lab.neighbours)


@pytest.mark.parametrize(("number", "typed", "shown"), [(n, *e) for n, e in enumerate(NAMES)])
def test_a_name_is_plain_text_on_other_screens_and_in_no_log(lab, number, typed, shown):
    opponent = lab.enter(f"Opponent {number}", 20 + number)
    hostile = lab.connect(30 + number)
    hostile.paste(typed)
    hostile.press("enter")
    open_table(hostile)
    opponent.wait_for(f"needed: {shown}")
    join_table(opponent)
    opponent.wait_for(lambda text: shown in text.split("\n")[0])
    opponent.wait_for(lambda _: opponent.screen.buffer[0][78].data == "€")  # Nothing was pushed.
    for control in ("\u202e", "\u2066", "\u200b", "\u009b", "\u0336" * 3):
        assert control.encode() not in opponent.raw
    play_a_round(*lab.neighbours)
    assert shown not in lab.server.log and "crash" not in lab.server.log


def test_junk_a_huge_paste_a_held_key_and_resizes_disturb_nobody(own_lab):
    lab = own_lab
    wild = lab.enter("Wild", 40)
    wild.wait_for("Hello")
    wild.press("c", "enter")
    wild.wait_for("Round 1/")
    random = Random(1)
    harmless = [byte for byte in range(256) if byte not in b"\x03\x11\x1b\r\n"]  # no way out
    for assault in (
        lambda: wild.type(bytes(random.choices(harmless, k=1000)) + b"\x1b[999;9~\x1b[M\xff\xff!"),
        lambda: wild.paste("9+" * 100_000),
        lambda: wild.type(" " * 20_000),
        lambda: [wild.resize(random.randint(1, 200), random.randint(1, 60)) for _ in range(100)],
    ):
        assault()
        play_a_round(*lab.neighbours)
    wild.resize(60, 20)
    wild.wait_for("60×20")
    wild.resize(80, 24)
    wild.wait_for("F1")
    assert wild.process.poll() is None
    assert "crash" not in lab.server.log and "stray-error" not in lab.server.log
