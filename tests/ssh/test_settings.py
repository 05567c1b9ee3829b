import re
from dataclasses import fields
from ipaddress import ip_network
from pathlib import Path

import pytest

from dados_server.folder import DataFolder
from dados_server.i18n.translator import Language, Translator
from dados_server.problem import Problem
from dados_server.settings import Settings, load_settings

FILE = '# Sala de informática\nport = 22\nlang = "en"\nallow = ["10.1.0.0/16", "10.2.0.7"]\n'
EXPECTED = Settings(port=22, lang="en", allow=(ip_network("10.1.0.0/16"), ip_network("10.2.0.7")))


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8", **flags):
        (tmp_path / "dados.toml").write_bytes(text.encode(encoding))
        return load_settings(DataFolder(tmp_path), **flags)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad(load, encoding):
    assert load(FILE.replace("\n", "\r\n"), encoding) == EXPECTED


def test_forgivable_spellings(load):
    text = 'Port = "22"\nlang = “EN”\npaste-kb\u00a0= 8\nallow = "10.1.0.5/16, 10.2.0.7"'
    assert load(text) == Settings(port=22, lang="en", paste_kb=8, allow=EXPECTED.allow)


def test_flags_win(load):
    settings = load(FILE, port=0, lang=None, allow=["127.0.0.1"])
    assert settings == Settings(port=0, lang="en", allow=(ip_network("127.0.0.1"),))


def test_the_file_need_not_exist(tmp_path):
    assert load_settings(DataFolder(tmp_path)) == Settings()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("prot = 22", "no setting called prot. Did you mean port?"),
        ("[dados]\nport = 22", "no setting called dados. The settings are: host, port"),
        ("port = 22\nPort = 23", "port is set twice"),
        ("port = 70000", "port must be a whole number from 0 to 65535, not 70000"),
        ("connections = true", "connections must be a whole number from 1"),
        ("login_seconds = 0", "login_seconds must be a whole number from 1"),
        ('lang = "fr"', "lang must be"),
        ('allow = ["10.1.0.0/99"]', "allow must be an address or a network"),
        ('public_name = "a b"', "public_name must be a machine's name"),
        ("\nlang = pt", "line 2"),
        pytest.param("a = " + "[" * 9000, "line 1 has far more dots or open brackets", id="deep"),
        pytest.param("port = 0x" + "f" * 9000, "port must be a whole number", id="huge"),
        pytest.param("allow = [0x" + "f" * 9000 + "]", "allow must be an address", id="huge list"),
        pytest.param("a" * 9000 + " = 1", "called " + "a" * 40 + "....", id="long key"),
        pytest.param("#" * 70_000, "over 64 KB", id="long"),
    ],
)
def test_a_mistake_is_named(load, text, message):
    with pytest.raises(Problem) as raised:
        load(text)
    assert message in Translator(Language.EN).explain(raised.value)
    assert "dados.toml" in Translator(Language.PT).explain(raised.value)


@pytest.mark.parametrize(
    "address",
    [
        "10.1.2.3",
        "172.16.0.9",
        "192.168.1.1",
        "100.64.0.1",
        "127.0.0.1",
        "::1",
        "fe80::1",
        "fd00::1",
        "fe80::5efe:10.1.2.3",
    ],
)
def test_a_local_address_is_allowed_by_default(address):
    assert Settings().allows(address)
    assert not Settings(allow=(ip_network("10.9.9.9"),)).allows(address)


@pytest.mark.parametrize(
    "address",
    [
        *["193.136.0.1", "172.32.0.1", "2001:690::1"],
        pytest.param("2001:0:4136:e378:8000:63bf:3e77:fffe", id="Teredo"),
        pytest.param("2002:c188:1::1", id="6to4"),
        pytest.param("2002:a01:203::1", id="6to4 that claims a private address"),
        pytest.param("64:ff9b::193.136.0.1", id="NAT64"),
        pytest.param("64:ff9b:1::193.136.0.1", id="local NAT64"),
        pytest.param("fe80::200:5efe:193.136.0.1", id="ISATAP"),
        pytest.param("::ffff:193.136.0.1", id="mapped"),
        pytest.param("::193.136.0.1", id="compatible"),
    ],
)
def test_an_address_from_the_internet_is_allowed_only_when_listed(address):
    assert not Settings().allows(address)
    assert Settings(allow=(ip_network(address),)).allows(address)


def test_the_manual_lists_every_setting_with_its_default():
    manual = (Path(__file__).parents[2] / "docs/technicians/settings.md").read_text("utf-8")
    for field in fields(Settings):
        default = field.default or ""
        assert re.search(rf"^\| `{field.name}` \|[^|]*{default}", manual, re.MULTILINE), field.name
