import re
import tomllib
from importlib.resources import files
from pathlib import Path
from string import Formatter

import pytest

import dados_server
import dados_tui
from dados_server.i18n.touch import PREFIX
from dados_server.i18n.translator import Language, Translator, _flatten, messages
from tests.screens.stage import SAFE

SOURCES = [
    path.read_text()
    for package in (dados_server, dados_tui)
    for path in Path(package.__file__).parent.rglob("*.py")
]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_both_languages_have_the_same_messages_and_placeholders():
    portuguese, english = (
        {key: placeholders(text) for key, text in messages(language).items()}
        for language in Language
    )
    assert portuguese == english


@pytest.mark.parametrize("language", Language)
def test_no_file_hides_another_files_message(language):
    folder = files("dados_server.i18n") / "locales" / language
    keys = [
        key for file in folder.iterdir() for key, _ in _flatten(tomllib.loads(file.read_text()))
    ]
    assert sorted(keys) == sorted(set(keys))


@pytest.mark.parametrize("language", Language)
def test_every_message_keeps_to_what_an_old_console_can_show(language):
    on_screen = {k: text for k, text in messages(language).items() if not k.startswith("paper.")}
    unsafe = {key: set(text) - SAFE - {"\n"} for key, text in on_screen.items()}
    assert {key: found for key, found in unsafe.items() if found} == {}


@pytest.mark.parametrize(
    "word", ["rodada", "registro", "tela", "mouse", "arquivo", "salvar", "senha"]
)
def test_the_portuguese_is_european(word):
    assert not [text for text in messages(Language.PT).values() if re.search(rf"\b{word}", text)]


def test_every_message_that_the_code_names_exists():
    code = "\n".join(SOURCES)
    named = set(re.findall(r'\b(?:translator|phrase|say|note|Sentence)\(\s*"([\w.]+)"', code))
    raised = re.findall(r'\b(?:Problem|Illegal|Unreadable)\(\s*"(\w+)"', code)
    named |= {f"problem.{problem}" for problem in raised}
    known = {re.sub(r"\.(one|many)$", "", key) for key in messages(Language.PT)}
    assert len(named) > 100
    assert named - known == set()


def test_every_sentence_for_touch_stands_in_for_one_with_the_same_values():
    """A key that was renamed would otherwise leave browsers with the keyboard's sentence."""
    known = messages(Language.PT)
    for key in (each for each in known if each.startswith(PREFIX)):
        assert placeholders(known[key]) <= placeholders(known[key.removeprefix(PREFIX)]), key


def test_a_value_is_never_read_as_a_placeholder():
    assert Translator(Language.EN)("lobby.hello", names="{count}") == "Hello, {count}!"


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("key", ["ssh.stopping", "ssh.crashed", "app.goodbye"])
def test_parting_words_fit_one_line_of_the_smallest_window(language, key):
    """The terminal prints them, and would cut a word in two."""
    assert len(Translator(language)(key)) <= 80
