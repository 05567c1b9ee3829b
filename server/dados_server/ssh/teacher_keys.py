"""The `teacher_keys` file and each account's keys, in OpenSSH's `authorized_keys` format.

asyncssh accepts any option and ignores those that it does not know, so each line is checked here.
It is given only the keys that may log in now, with only the options that it enforces.
"""

import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from functools import lru_cache
from ipaddress import ip_address, ip_network
from pathlib import Path

import asyncssh

from dados_server.problem import Problem
from dados_server.secret_files import read_secret
from dados_server.text_files import decode, printable

log = logging.getLogger(__name__)

_OPTION = re.compile(r'([\w-]+)(?:=("(?:\\.|[^"\\])*"|[^\s",\\]+))?')
_LINE = re.compile(
    rf"(?:(?P<options>{_OPTION.pattern}(?:,{_OPTION.pattern})*)\s+)??"
    r"(?P<type>[\w@.-]+)\s+(?P<key>AAAA\S+)(?P<comment>\s.*)?"
)
_DATE_FORMATS = {8: "%Y%m%d", 12: "%Y%m%d%H%M", 14: "%Y%m%d%H%M%S"}

_ENFORCED_BY_ASYNCSSH = {"cert-authority", "command", "no-pty", "no-touch-required", "principals"}
_ENFORCED_HERE = {"expiry-time", "from", "pty", "restrict"}
# These are about forwarding and shells, which Dados gives to nobody.
_ALWAYS_MET = {"environment", "permitlisten", "permitopen", "tunnel"} | {
    f"{prefix}{name}"
    for name in ("agent-forwarding", "port-forwarding", "user-rc", "x11-forwarding")
    for prefix in ("", "no-")
}
_TAKE_A_VALUE = {"command", "expiry-time", "from", "principals"}
_MAY_REPEAT = {"expiry-time", "no-pty", "pty", "restrict"} | _ALWAYS_MET


class _BadLine(Exception):
    """Its text goes to the log, so it never quotes a key's comment, which is often a name."""


@dataclass(frozen=True)
class _Key:
    line_number: int
    for_asyncssh: str
    expires_at: float | None
    addresses: tuple[str, ...]  # The patterns of `from`.


def keys_for(path: Path, address: str, now: float) -> asyncssh.SSHAuthorizedKeys | None:
    """The keys that may log in from this address at this time."""
    try:
        data = read_secret(path) or b""
    except Problem:
        log.warning("teacher-keys-unreadable file=%s", path)
        return None
    return _usable(_read_keys(data), address, now)


def keys_among(lines: Iterable[str], address: str, now: float) -> asyncssh.SSHAuthorizedKeys | None:
    """The same, for an account's keys."""
    return _usable(_good_keys(lines), address, now)


def checked_lines(data: bytes) -> list[str]:
    """The keys in a file that a teacher sent. One bad line refuses them all."""
    text = decode(data)
    if "PRIVATE KEY" in text or text.startswith("PuTTY-User-Key-File"):
        raise Problem("key_is_private")
    lines = []
    for number, line in _lines_with_keys(text.splitlines()):
        try:
            _read_line(number, line)
        except _BadLine:
            raise Problem("key_unreadable", line=number) from None
        lines.append(line)
    if not lines:
        raise Problem("key_missing")
    return lines


def fingerprint(line: str) -> str:
    parts = _parts_of(line)
    return asyncssh.import_public_key(f"{parts['type']} {parts['key']}").get_fingerprint()


def describe_key(line: str) -> str:
    comment = printable((_parts_of(line)["comment"] or "").strip()[:60])
    return f"{fingerprint(line)}  {comment}".rstrip()


def _usable(keys: Iterable[_Key], address: str, now: float) -> asyncssh.SSHAuthorizedKeys | None:
    lines = []
    for key in keys:
        if key.expires_at is not None and now > key.expires_at:
            log.warning("teacher-key-expired line=%d", key.line_number)
        elif _is_among(address, key.addresses):
            lines.append(key.for_asyncssh)
    return asyncssh.import_authorized_keys("\n".join(lines)) if lines else None


@lru_cache(maxsize=1)  # A bad line is then logged once, and not at every login.
def _read_keys(data: bytes) -> tuple[_Key, ...]:
    return _good_keys(decode(data).splitlines())


def _good_keys(lines: Iterable[str]) -> tuple[_Key, ...]:
    keys = []
    for number, line in _lines_with_keys(lines):
        try:
            keys.append(_read_line(number, line))
        except _BadLine as cause:
            log.warning("teacher-key-refused line=%d (%s)", number, cause)
    return tuple(keys)


def _lines_with_keys(lines: Iterable[str]) -> list[tuple[int, str]]:
    numbered = enumerate(map(str.strip, lines), 1)
    return [(number, line) for number, line in numbered if line and not line.startswith("#")]


def _parts_of(line: str) -> re.Match[str]:
    if not (parts := _LINE.fullmatch(line)):
        raise _BadLine("expected options if any, and then a key such as ssh-ed25519 AAAA...")
    return parts


def _read_line(number: int, line: str) -> _Key:
    parts = _parts_of(line)
    public_key = f"{parts['type']} {parts['key']}"
    try:
        asyncssh.import_public_key(public_key)
    except ValueError:
        raise _BadLine("the key is damaged, or is not an OpenSSH public key") from None
    options = [(name.lower(), value) for name, value in _OPTION.findall(parts["options"] or "")]
    _check_options(options)
    values = [(name, value.strip('"')) for name, value in options]
    expiries = (_timestamp(value) for name, value in values if name == "expiry-time")
    return _Key(
        number,
        f"{_options_for_asyncssh(options)} {public_key}",
        min(expiries, default=None),
        _address_patterns(dict(values).get("from", "*")),
    )


def _check_options(options: list[tuple[str, str]]) -> None:
    names = [name for name, _ in options]
    for name, value in options:
        if name in _ALWAYS_MET:
            continue
        if name not in _ENFORCED_BY_ASYNCSSH | _ENFORCED_HERE:
            raise _BadLine(f"Dados cannot honour the option {name[:40]}")
        if name in _TAKE_A_VALUE and not value.strip('"'):
            raise _BadLine(f"{name} needs a value")
        if name not in _TAKE_A_VALUE and value:
            raise _BadLine(f"{name} takes no value")
        if name not in _MAY_REPEAT and names.count(name) > 1:
            raise _BadLine(f"{name} is there twice")
    if "principals" in names and "cert-authority" not in names:
        raise _BadLine("principals needs cert-authority")


def _options_for_asyncssh(options: list[tuple[str, str]]) -> str:
    kept = {}
    for name, value in options:  # As in OpenSSH, the last option about the terminal wins.
        if name == "restrict":
            kept["no-pty"] = ""
        elif name == "pty":
            kept.pop("no-pty", None)
        elif name in _ENFORCED_BY_ASYNCSSH:
            kept[name] = value
    return ",".join(f"{name}={value}" if value else name for name, value in kept.items())


def _timestamp(text: str) -> float:
    """It is in the server's time zone, unless it ends in Z."""
    digits = text.upper().removesuffix("Z")
    try:
        moment = datetime.strptime(digits, _DATE_FORMATS[len(digits)])
        return (moment if digits == text else moment.replace(tzinfo=UTC)).timestamp()
    except (KeyError, ValueError, OverflowError, OSError):
        raise _BadLine("expiry-time must be YYYYMMDD, YYYYMMDDHHMM or YYYYMMDDHHMMSS") from None


def _address_patterns(text: str) -> tuple[str, ...]:
    patterns = tuple(pattern.strip().lower() for pattern in text.split(","))
    for pattern in patterns:
        try:
            _matches("::1", pattern.removeprefix("!"))
        except ValueError:
            raise _BadLine("from takes addresses and networks, and no names") from None
    return patterns


def _is_among(address: str, patterns: tuple[str, ...]) -> bool:
    """asyncssh would see an IPv4 client as ::ffff:10.1.2.3, which `!10.1.2.3` does not match."""
    matching = [pattern for pattern in patterns if _matches(address, pattern.removeprefix("!"))]
    return bool(matching) and not any(pattern.startswith("!") for pattern in matching)


def _matches(address: str, pattern: str) -> bool:
    if {"*", "?"} & set(pattern) and re.fullmatch(r"[0-9.*?]+|[0-9a-f*?]*:[0-9a-f:*?]*", pattern):
        return fnmatchcase(address, pattern)
    return ip_address(address) in ip_network(pattern, strict=False)
