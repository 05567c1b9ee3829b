import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dados_server.names import checked_name, folded, initials, plain
from tests.world import refused


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ana \t\n Sofia\u00a0", "Ana Sofia"),
        ("Ine\u0302s", "Inês"),
        ("Ine\u200b\u0302s", "Inês"),
        ("[bold]Ana[/]", "[bold]Ana[/]"),
        ("{name} %s", "{name} %s"),
        ("\x1b[2JAna\x07\x9b\x00", "[2JAna"),
        ("\u202eanA\u2066\u200f", "anA"),
        ("A\u00adn\u200da\ufe0f\ufeff\udc80", "Ana"),
        ("Z" + "\u0336" * 99, "Z\u0336\u0336"),
        ("\u0336Ana \u0336\u20dd", "Ana"),
        ("Ana🎲█", "Ana"),
        ("李小龍", "李小龍"),
        ("\u1100\u1175\u11b7", "김"),
        ("अनीता", "अनीता"),
        ("x" * 20, "x" * 20),
    ],
)
def test_a_name_is_plain_text(typed, name):
    assert checked_name(typed) == name


@pytest.mark.parametrize(
    "typed", ["", "  ", "\u3164", "\u1161\u11a8", "\u2800", "\uff9e", "🎲", "...", "12"]
)
def test_a_name_needs_a_letter_that_shows(typed):
    with refused("name_needs_letter"):
        checked_name(typed)


def test_a_name_has_twenty_characters_at_most():
    with refused("name_too_long"):
        checked_name("x" * 21)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(st.characters() | st.sampled_from("ae \u0301\u0336\u200b\u202e\x1b")))
def test_plain_text_has_nothing_that_steers_and_stays_as_it_is(text):
    result = plain(text)
    assert result.isprintable() and result == result.strip() == plain(result)
    assert not {unicodedata.bidirectional(each) for each in result} & {"RLO", "LRO", "RLE", "RLI"}


@pytest.mark.parametrize("again", ["inês", "INES", " Ine\u0302s ", "In\u200bes", "Ｉｎｅｓ"])
async def test_a_name_is_taken_however_it_is_written(world, again):
    await world.enter("Inês")
    assert folded(plain(again)) == "ines"
    with refused("name_taken"):
        await world.enter(again)


async def test_a_rename_is_checked_and_kept(world):
    _, ana, _ = await world.game()
    with refused("name_taken"):
        await world.lobby.rename(ana.people[0], "rui")
    await world.lobby.rename(ana.people[0], "Ana\x1b Sofia")
    await world.restart()
    assert [person.name for person in world.lobby.people] == ["Ana Sofia", "Rui"]


def test_each_player_gets_a_different_letter():
    assert initials(["Ana", "André", "Ana Lopes"]) == ["A", "N", "L"]
    assert initials(["李", "龍", "Óscar"]) == ["A", "B", "O"]


def test_a_second_choice_of_letter_leaves_a_classmate_their_initial():
    assert initials(["Ana", "André", "Nuno"]) == ["A", "D", "N"]
