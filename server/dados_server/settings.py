"""The server's settings: the defaults, then `dados.toml`, then the command's flags."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from pathlib import Path
from typing import Any

from dados_server import shallow_toml
from dados_server.folder import DataFolder
from dados_server.local_addresses import is_local
from dados_server.problem import Problem
from dados_server.text_files import decode, excerpt

Network = IPv4Network | IPv6Network
LARGEST_FILE_KB = 64

# What a word processor or a web page makes of quotes and spaces. No setting can contain them.
_TYPOGRAPHY = str.maketrans("“”‘’\u00a0", "\"\"'' ")


@dataclass(frozen=True)
class Settings:
    host: str = ""  # Empty means every interface.
    port: int = 2222
    web_port: int | None = None  # With None there is no web server.
    web_cert: str = ""  # These two are paths, and turn HTTP into HTTPS.
    web_key: str = ""
    public_name: str = ""  # Empty means this machine's address.
    lang: str = "pt"
    seed: int | None = None
    allow: tuple[Network, ...] = ()  # Empty means every local address.
    connections: int = 500
    connections_per_address: int = 200
    login_seconds: int = 120
    keys_per_second: int = 100
    paste_kb: int = 64
    tables_per_player: int = 3
    board_file_kb: int = 64

    def allows(self, address: str) -> bool:
        client = ip_address(address)
        if self.allow:
            return any(client in network for network in self.allow)
        return is_local(client)


def load_settings(folder: DataFolder, **flags: object) -> Settings:
    """A flag that is None was not given."""
    path = folder.path / "dados.toml"
    from_file = _checked(_read(path), str(path))
    given = {key: value for key, value in flags.items() if value is not None}
    settings = Settings(**from_file | _checked(given, source=None))
    if settings.port and settings.port == settings.web_port:
        raise Problem("web_port_is_ssh_port", port=settings.port)
    if settings.web_port is not None and settings.public_name.count(":") == 1:
        raise Problem("public_name_has_port", name=settings.public_name)
    return settings


def _read(path: Path) -> dict[str, object]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE_KB * 1024 + 1)
    except OSError as error:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            raise Problem("server_cannot_read", path=path, cause=error.strerror) from error
        return {}
    if len(data) > LARGEST_FILE_KB * 1024:
        raise Problem("settings_too_large", path=path, limit=LARGEST_FILE_KB)
    try:
        return shallow_toml.loads(decode(data).translate(_TYPOGRAPHY))
    except shallow_toml.TooDeep as error:
        raise Problem("settings_too_deep", path=path, line=error.line) from error
    except ValueError as error:
        raise Problem("settings_not_toml", path=path, cause=excerpt(str(error), 200)) from error


def _checked(values: Mapping[str, object], source: str | None) -> dict[str, Any]:
    known = [field.name for field in fields(Settings)]
    checked = {}
    for written, value in values.items():
        key = written.lower().replace("-", "_")
        if key not in known:
            written = excerpt(written)
            if likely := difflib.get_close_matches(key, known, n=1):
                raise Problem("setting_misspelt", path=source, key=written, likely=likely[0])
            raise Problem("setting_unknown", path=source, key=written, known=", ".join(known))
        if key in checked:
            raise Problem("setting_twice", path=source, key=key)
        where = f"{source}: {written}" if source else f"--{key.replace('_', '-')}"
        checked[key] = _value(key, value, where)
    return checked


def _value(key: str, value: object, where: str) -> object:
    match key:
        case "host" | "public_name":
            return "" if value == "" else host_name(value, where)
        case "web_cert" | "web_key":
            if isinstance(value, str) and value.isprintable() and len(value) < 1000:
                return value
            raise Problem("setting_not_path", where=where, value=_quoted(value))
        case "lang":
            if isinstance(value, str) and value.strip().lower() in ("pt", "en"):
                return value.strip().lower()
            raise Problem("setting_not_language", where=where, value=_quoted(value))
        case "allow":
            networks = value if isinstance(value, list) else _text(value).split(",")
            return tuple(_network(network, where) for network in networks)
        case "seed":
            return _number(value, where, -(2**63), 2**63 - 1)
        case "port" | "web_port":
            return _number(value, where, 0, 65535)
    return _number(value, where, 1, 100_000)


def host_name(value: object, where: str) -> str:
    if isinstance(value, str) and re.fullmatch(r"[\w:][\w.:%-]{0,252}", value.strip()):
        return value.strip()
    raise Problem("setting_not_host", where=where, value=_quoted(value))


def _number(value: object, where: str, least: int, most: int) -> int:
    if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,19}\s*", value):
        value = int(value)
    if type(value) is int and least <= value <= most:
        return value
    raise Problem("setting_not_number", where=where, value=_quoted(value), least=least, most=most)


def _network(value: object, where: str) -> Network:
    try:
        return ip_network(_text(value).strip(), strict=False)
    except ValueError:
        raise Problem("setting_not_network", where=where, value=_quoted(value)) from None


def _text(value: object) -> str:
    try:
        return str(value)
    except ValueError:  # Python will not write out a number with thousands of digits.
        return "..."


def _quoted(value: object) -> str:
    return excerpt(repr(value) if isinstance(value, str) else _text(value))
