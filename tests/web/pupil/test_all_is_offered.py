"""The page keeps up with the session: what is added there has to be offered here too."""

import re
from pathlib import Path
from typing import get_args

import pytest

from dados_server.i18n.touch import PREFIX, TouchTranslator
from dados_server.i18n.translator import Language, messages
from dados_server.sessions.base import Part
from dados_server.sessions.pupil import views
from dados_server.web.pupil import page as page_module
from dados_server.web.pupil.page import SCREENS, PupilPage
from tests.sessions.pupils import connect

WEB = Path(page_module.__file__).parents[1]
PYTHON = {path.name: path.read_text() for path in (WEB / "pupil").glob("*.py")}
SCRIPTS = "\n".join(path.read_text() for path in (WEB / "static" / "js" / "pupil").glob("*.js"))
NOT_FOR_A_BUTTON = {
    "entry.settle_unfinished_game",  # Only `dados play` has such a game.
    "entry.come_back",  # The socket calls it.
}
NAMES_A_KEY = re.compile(
    r"\b(Enter|Esc|Espaço|Space|Shift|F\d|[Ss]etas|arrows?|tecla|[A-Z] key)\b"
    r"|\b(com|em|with|[Pp]ress) [SPNDORCTF](?!\w)|\([SPNDORCTF]\)"
)


def intents_of(session):
    parts = {"session": session} | {n: p for n, p in vars(session).items() if isinstance(p, Part)}
    return {
        f"{part_name}.{name}": getattr(part, name)
        for part_name, part in parts.items()
        for name, member in vars(type(part)).items()
        if hasattr(member, "__wrapped__")
    }


async def test_every_intent_of_the_session_is_offered(world):
    session = await connect(world)
    offered, intents = PupilPage(session).intents.values(), intents_of(session)
    missing = {
        name
        for name, intent in intents.items()
        if intent not in offered and not re.search(rf"{name}\b", PYTHON["panels.py"])
    }
    assert len(intents) > 40
    assert missing == NOT_FOR_A_BUTTON


async def test_every_intent_of_the_page_has_a_button_or_a_key_and_no_other_is_named(world):
    names = set(PupilPage(await connect(world)).intents)
    sent = set(re.findall(r'\bsend\("(\w+)"', SCRIPTS))
    for name in re.findall(r'\banswer\([\w.]+, "(\w+)"', SCRIPTS):
        sent |= {name, f"alongside.{name}"}
    on_buttons = set(re.findall(r'"([\w.]+)"', "\n".join(PYTHON.values())))
    assert names - sent - on_buttons == set()
    assert sent - names == set()


def test_every_kind_of_view_has_a_screen_and_a_script_that_draws_it():
    assert set(SCREENS) == {*get_args(views.Place), *get_args(views.Pastime)}
    kinds = set(re.findall(r'"kind": "(\w+)"', "\n".join(PYTHON.values())))
    assert kinds == set(re.findall(r"\w+", re.search(r"const KINDS = {(.*?)}", SCRIPTS, re.S)[1]))


@pytest.mark.parametrize("language", Language)
def test_no_sentence_for_a_pupil_names_a_key_in_a_browser(language):
    sections = "welcome pick come_back vouch lobby company waiting paused how setup table move play"
    sections += " end review practice first_game my_tables coach alongside tournament.own problem"
    not_in_a_browser = {
        "how.keys",
        "setup.how",
        "waiting.local",
        "problem.match_in_play",
    }  # Only a teacher gets the last.
    starts = tuple(f"{each}." for each in sections.split())
    said = TouchTranslator(language)._messages
    naming = {key for key in said if key.startswith(starts) and NAMES_A_KEY.search(said[key])}
    assert set(filter(_may_reach_a_pupil, naming - not_in_a_browser)) == set()
    assert NAMES_A_KEY.search(messages(language)["play.how.guided"])


def _may_reach_a_pupil(key):
    """The teacher's refusals are in the same section, but are raised in other folders."""
    if not key.startswith("problem."):
        return True
    folders = ("rules", "play", "classroom", "sessions/pupil", "web/pupil")
    sources = (path for folder in folders for path in (WEB.parent / folder).glob("*.py"))
    return any(f'"{key.removeprefix("problem.")}"' in path.read_text() for path in sources)


@pytest.mark.parametrize("language", Language)
def test_a_sentence_for_touch_replaces_one_that_has_the_same_values(language):
    known = messages(language)
    for key in (each for each in known if each.startswith(PREFIX)):
        values = (set(re.findall(r"{(\w+)}", known[k])) for k in (key, key.removeprefix(PREFIX)))
        assert next(values) == next(values), key
