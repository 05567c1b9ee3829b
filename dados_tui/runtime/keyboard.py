"""Turns a terminal's bytes into keys, clicks and pastes, however they are cut into packets.

Textual's own parser types out the sequences that it does not know, and lets a client resize
itself in band. Here, whatever is not understood is dropped whole.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Press:
    """A single printable character, or the name of another key."""

    key: str


@dataclass(frozen=True)
class Mouse:
    action: str  # down, up, scroll_up or scroll_down
    x: int
    y: int
    button: int


@dataclass(frozen=True)
class Pasted:
    text: str
    marked: bool = True


Input = Press | Mouse | Pasted | None
"""None stands for bytes that mean nothing, Alt with a character among them."""

ESCAPE_WAIT = 0.08
LETTER_WAIT = 0.3
SEQUENCE_WAIT = 1.0

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_MORE = rb"[\x80-\xbf]"
_CHARACTER = rb"[\xc2-\xdf]%b | [\xe0-\xef]%b{2} | [\xf0-\xf4]%b{3} | ." % (_MORE, _MORE, _MORE)
_TOKEN = re.compile(
    rb"""
      \x1b\[M (?P<old_mouse> [\x00\x20-\xff]{3} )
    | \x1b\[ (?P<csi> \[[A-E] | (?![M\[]) [ -?]{0,256} [@-~] )
    | \x1bO\d? (?P<ss3> [A-Za-z] )
    | (?P<string> \x1b[]P_^X] [^\x07\x1b]{0,1024} (?: \x07 | \x1b\\ ) )
    | (?P<unfinished>
        (?: \x1b (?: \[M[\x00\x20-\xff]{0,2} | \[\[ | \[[ -?]{0,256} | O\d?
                   | \][^\x07\x1b]{0,1024}\x1b? )?
          | \x1b? (?: [\xc2-\xdf] | [\xe0-\xef]%(more)b? | [\xf0-\xf4]%(more)b{0,2} )
        ) \Z )
    | (?P<broken> \x1b\[ [ -?]* )
    | (?P<with_alt> \x1b (?! [\x00\x1b] ) (?: %(character)b ) )
    | (?P<character> %(character)b )
    """
    % {b"more": _MORE, b"character": _CHARACTER},
    re.VERBOSE | re.DOTALL,
)
_SGR_MOUSE = re.compile(r"<(\d{1,3});(\d{1,5});(\d{1,5})([Mm])")
_URXVT_MOUSE = re.compile(r"(\d{1,3});(\d{1,5});(\d{1,5})M")
_KEY = re.compile(r"(\d*)(?:;([1-8]))?([A-Z~])")

_CONTROLS = {chr(n): f"ctrl+{chr(n + 96)}" for n in range(1, 27)} | {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\b": "backspace",
    "\x7f": "backspace",
    "\x1b": "escape",
}
_LETTER_KEYS = {
    **{"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"},
    **{"P": "f1", "Q": "f2", "R": "f3", "S": "f4", "Z": "shift+tab"},
}
_NUMBER_KEYS = {
    **{"1": "home", "2": "insert", "3": "delete", "4": "end", "5": "pageup", "6": "pagedown"},
    **{"7": "home", "8": "end"},
    **{
        str(code): f"f{number}"
        for number, code in enumerate([11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24], 1)
    },
}
_LINUX_CONSOLE_KEYS = {f"[{letter}": f"f{number}" for number, letter in enumerate("ABCDE", 1)}
# In application mode. PuTTY sends its plus key as "l".
_KEYPAD = dict(zip("pqrstuvwxyjklmnoX", "0123456789*++-./=", strict=True)) | {"M": "enter"}
_MODIFIERS = {"2": "shift+", "3": "alt+", "5": "ctrl+", "6": "ctrl+shift+"}


class Keyboard:
    def __init__(self, paste_limit: int) -> None:
        self._paste_limit = paste_limit
        self._held = b""
        self._paste: bytearray | None = None
        self._after_return = False

    @property
    def patience(self) -> float | None:
        """How long to wait for the rest of what has begun, before calling `give_up`."""
        if self._paste is not None or self._held.startswith((b"\x1b[", b"\x1b]", b"\x1bO")):
            return SEQUENCE_WAIT
        if self._held:
            return ESCAPE_WAIT if self._held == b"\x1b" else LETTER_WAIT
        return None

    def feed(self, data: bytes) -> Iterator[Input]:
        """A caller that stops iterating drops the rest of `data`, at no cost."""
        data, self._held = self._held + data, b""
        position = 0
        while position < len(data):
            if self._paste is not None:
                end = data.find(_PASTE_END, position)
                if end < 0:
                    # The end marker may be cut in two.
                    end = max(position, len(data) - len(_PASTE_END))
                    self._add_to_paste(data[position:end])
                    self._held = data[end:]
                    return
                yield self._end_paste(data[position:end])
                position = end + len(_PASTE_END)
                continue
            token = _TOKEN.match(data, position)
            assert token, "the last alternative matches any byte"
            position = token.end()
            if token.lastgroup == "unfinished":
                self._held = token[0]
            elif token[0] == _PASTE_START:
                self._paste = bytearray()
            elif self._after_return and token[0] == b"\n":  # some terminals send both for Enter
                self._after_return = False
            else:
                self._after_return = token[0] == b"\r"
                yield self._read(token)

    def give_up(self) -> Iterator[Input]:
        """Nothing more came: a lone Esc, a Windows-1252 letter, or a paste with no end."""
        held, self._held = self._held, b""
        if self._paste is not None:
            yield self._end_paste(held)
        elif held == b"\x1b" or not held.startswith(b"\x1b"):
            yield from map(self._press, _decode(held))

    def _read(self, token: re.Match[bytes]) -> Input:
        match token.lastgroup:
            case "character":
                return self._press(_decode(token[0]))
            case "csi":
                return _read_sequence(token["csi"].decode())
            case "ss3":
                letter = token["ss3"].decode()
                key = _KEYPAD.get(letter) or _LETTER_KEYS.get(letter)
                return Press(key) if key else None
            case "old_mouse":
                code, column, row = (byte - 32 for byte in token["old_mouse"])
                return _mouse(code, column, row)
        return None

    def _press(self, character: str) -> Press | None:
        if character in _CONTROLS:
            return Press(_CONTROLS[character])
        return Press(character) if len(character) == 1 and character.isprintable() else None

    def _add_to_paste(self, data: bytes) -> None:
        assert self._paste is not None
        self._paste += data[: self._paste_limit - len(self._paste)]

    def _end_paste(self, last: bytes) -> Pasted:
        self._add_to_paste(last)
        data, self._paste = bytes(self._paste or b""), None
        text = re.sub(r"\r\n?", "\n", _decode(data))
        return Pasted(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text))


def _decode(data: bytes) -> str:
    """UTF-8. A stray byte that is a letter in Windows-1252, as PuTTY may send, is that letter."""
    return data.decode(errors="surrogateescape").translate(_STRAY_BYTES)


_STRAY_BYTES = {
    0xDC00 + byte: bytes([byte]).decode("cp1252") if byte >= 0xC0 or byte in b"\xaa\xba" else ""
    for byte in range(0x80, 0x100)
}


def _read_sequence(body: str) -> Input:
    if found := _SGR_MOUSE.fullmatch(body):
        return _mouse(int(found[1]), int(found[2]), int(found[3]), released=found[4] == "m")
    if found := _URXVT_MOUSE.fullmatch(body):
        return _mouse(int(found[1]) - 32, int(found[2]), int(found[3]))
    if body in _LINUX_CONSOLE_KEYS:
        return Press(_LINUX_CONSOLE_KEYS[body])
    if found := _KEY.fullmatch(body):
        number, modifier, final = found.groups()
        if final == "~":
            key = _NUMBER_KEYS.get(number)
        else:
            key = _LETTER_KEYS.get(final) if number in ("", "1") else None
        return Press(_MODIFIERS.get(modifier, "") + key) if key else None
    return None


def _mouse(code: int, column: int, row: int, released: bool = False) -> Mouse | None:
    x, y, button = column - 1, row - 1, code & 3
    if min(code, x, y) < 0 or code & ~0b1011111:  # off the screen, motion or an extra button
        return None
    if code & 64:
        return Mouse(("scroll_up", "scroll_down")[button], x, y, 0) if button < 2 else None
    if button == 3:  # the old encodings do not say which button was released
        return Mouse("up", x, y, 1)
    return Mouse("up" if released else "down", x, y, button + 1)
