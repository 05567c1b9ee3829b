import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dados_tui.runtime.keyboard import ESCAPE_WAIT, Keyboard, Mouse, Pasted, Press


def read(*packets, paste_limit=100):
    keyboard = Keyboard(paste_limit)
    inputs = [item for packet in packets for item in keyboard.feed(packet)]
    inputs += keyboard.give_up()
    assert keyboard.patience is None
    return [item.key if isinstance(item, Press) else item for item in inputs if item]


def one_by_one(data):
    return [bytes([byte]) for byte in data]


CASES = {
    "utf-8": ("Inês×€".encode(), list("Inês×€")),
    "combining accent": ("e\u0302".encode(), ["e", "\u0302"]),
    "windows-1252": ("João 3×é".encode("cp1252"), list("João 3×é")),
    "windows-1252, two together": ("ção".encode("cp1252"), list("ção")),
    "stray bytes": (b"a\x80\x9b\xbf\x00b", ["a", "b"]),
    "right-to-left override": ("a\u202eb".encode(), ["a", "b"]),
    "each kind of enter": (b"\r\r\n\n\r\x00", ["enter"] * 4),
    "backspaces": (b"\x7f\x08\x1b[3~", ["backspace", "backspace", "delete"]),
    "controls": (b"\x03\t\x1b[Z", ["ctrl+c", "tab", "shift+tab"]),
    "arrows": (b"\x1b[A\x1bOB\x1b[1;5C", ["up", "down", "ctrl+right"]),
    "f1 in xterm, putty and linux": (b"\x1bOP\x1b[11~\x1b[[A", ["f1"] * 3),
    "home in xterm, putty and rxvt": (b"\x1b[H\x1b[1~\x1b[7~", ["home"] * 3),
    "keypad": (b"\x1bOp\x1bOy\x1bOj\x1bOk\x1bOl\x1bOM", [*"09*++", "enter"]),
    "lone escape": (b"\x1b", ["escape"]),
    "escape, then keys": (b"\x1b\x1bq\x1b\x1b[A", ["escape", "escape", "up"]),
    "escape twice": (b"\x1b\x1b", ["escape", "escape"]),
    "alt": ("\x1b2\x1bç\x1b€\x1b\r\x1b\x7f\x1bPa".encode(), ["a"]),
    "editing": (b"\x1b[D\x1b[F\x1b[4~\x1b[3~", ["left", "end", "end", "delete"]),
    "sgr mouse": (b"\x1b[<0;5;3M\x1b[<0;5;3m", [Mouse("down", 4, 2, 1), Mouse("up", 4, 2, 1)]),
    "x10 mouse": (b"\x1b[M \xe1#\x1b[M#!!", [Mouse("down", 192, 2, 1), Mouse("up", 0, 0, 1)]),
    "urxvt mouse": (b"\x1b[32;5;3M", [Mouse("down", 4, 2, 1)]),
    "wheel": (b"\x1b[<65;1;1M", [Mouse("scroll_down", 0, 0, 0)]),
    "motion and nowhere": (b"\x1b[<35;5;3M\x1b[<0;0;0M\x1b[M \x00\x00", []),
    "in-band resize": (b"\x1b[48;9999;9999;0;0ta", ["a"]),
    "reports": (b"\x1b[?1;2c\x1b[12;40R\x1b[I\x1b[99~\x1b]11;rgb:0/0/0\x07a", ["a"]),
    "unfinished": (b"\x1b[1;\x1b[B\x1b[12", ["down"]),
    "paste": (b"a\x1b[200~Z\xc3\xa9\r\nRui\x1b\x00\x1b[201~b", ["a", Pasted("Zé\nRui"), "b"]),
    "paste with no end": (b"\x1b[200~Rui", [Pasted("Rui")]),
    "paste too long": (b"\x1b[200~" + b"x" * 500 + b"\x1b[201~b", [Pasted("x" * 100), "b"]),
}


@pytest.mark.parametrize(("data", "expected"), CASES.values(), ids=CASES)
def test_reads_the_same_whole_or_a_byte_at_a_time(data, expected):
    assert read(data) == expected
    assert read(*one_by_one(data)) == expected


def test_waits_only_for_what_has_begun():
    keyboard = Keyboard(100)
    assert list(keyboard.feed(b"a")) == [Press("a")]
    assert keyboard.patience is None
    assert list(keyboard.feed(b"\x1b")) == []
    assert keyboard.patience == ESCAPE_WAIT < 0.1


PIECES = [b"\x1b", b"\x1b[", b"\x1bO", b"\x1b]", b"\x1b[<", b"\x1b[M", b"\x1b[200~", b"\x1b[201~"]
noise = st.lists(st.sampled_from([*PIECES, b"1;", b"9" * 300, b"M", b"~"]) | st.binary(max_size=6))


@pytest.mark.slow
@settings(derandomize=True, max_examples=500, deadline=None)
@given(noise)
def test_noise_gives_only_harmless_input_and_leaves_the_keyboard_working(packets):
    keyboard = Keyboard(100)
    inputs = [item for packet in packets for item in keyboard.feed(packet)]
    for item in [*inputs, *keyboard.give_up()]:
        match item:
            case Press(key):
                assert key.isprintable()
            case Pasted(text):
                assert len(text) <= 100 and "\x1b" not in text
            case Mouse(_, x, y, _):
                assert x >= 0 and y >= 0
    assert list(keyboard.feed(b"7")) == [Press("7")]
