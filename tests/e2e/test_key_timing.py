"""Keys that are held, doubled or typed slowly, with a real keyboard's timing over a real `ssh`.

The sleeps here are the child's fingers. Nothing is asserted about how long the server takes.
"""

import re
import time

import pytest

from dados_server.rules.moves import AskHint, Roll
from dados_server.store import games
from dados_server.store.database import Database
from tests.e2e.pupils import Lab, give_up, join_table, open_table, prepare_lesson, roll
from tests.e2e.whole_game import DICE, read_dice

ENTER = b"\r"
LOW = 'name = "Low"\ncolumns = 3\n[rectangle]\neuros = 1\nnumbers = "1-9"'


def held(terminal):
    terminal.send(ENTER)
    time.sleep(0.5)
    for _ in range(10):
        terminal.send(ENTER)
        time.sleep(1 / 30)


def doubled(terminal):
    terminal.send(ENTER)
    time.sleep(0.15)
    terminal.send(ENTER)


with_clumsy_enter = pytest.mark.parametrize("clumsy_enter", [held, doubled])


def at_rest(terminal):
    """The screen once every key so far has acted. Keys act in order, so a later one tells."""
    for word in ("Esc (sair|voltar)", "Esc (leave|back)"):
        terminal.press("f2")
        terminal.wait_for(re.compile(word))
    return terminal.text


def is_about_to_roll(terminal, name):
    text = at_rest(terminal)
    return f"  {name}!" in text and "Press Space" in text and not DICE.search(text)


@pytest.fixture
def lab(tmp_path):
    """With this seed the first table's guest begins, with a roll that is too high for `LOW`."""
    prepare_lesson(tmp_path, "4321", ["João Alves", "Pedro Sá"])
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards/low.toml").write_text(LOW)
    with Lab(tmp_path, "--seed", 1) as lab:
        yield lab


@with_clumsy_enter
def test_enter_goes_one_screen_on_from_the_name_to_the_table(lab, clumsy_enter):
    ana = lab.enter("Ana", 11)
    ana.wait_for("Hello")
    ana.press("m")
    ana.wait_for("Year or topic")
    clumsy_enter(ana)
    assert "Waiting for 1 more player" in at_rest(ana)

    rui = lab.connect(12)
    rui.type("Rui")
    clumsy_enter(rui)
    assert "1 more player needed: Ana" in at_rest(rui)

    rui.press("up")
    rui.wait_for("> 1  Table 1")
    clumsy_enter(rui)
    assert is_about_to_roll(rui, "Rui")


@with_clumsy_enter
def test_enter_takes_one_step_of_a_turn_at_guided(lab, clumsy_enter):
    both = lab.enter("Ana", 11)
    both.wait_for("Hello")
    both.press("m", *["up"] * 3, "left")
    both.wait_for("< guided >")
    both.type("\r+Rui\r")
    first = both.wait_for(re.compile(r"Your turn, *\n.* (Ana|Rui)!"))[1]
    # Other keys come between, or the next Enter would be a double of the one that ended the name.
    assert is_about_to_roll(both, first)
    clumsy_enter(both)
    read_dice(both)
    assert f"  {first}!" in at_rest(both) and "Press Space" not in both.text

    both.press("down")
    clumsy_enter(both)
    assert is_about_to_roll(both, {"Ana": "Rui", "Rui": "Ana"}[first])


@with_clumsy_enter
def test_enter_at_a_question_in_a_game_costs_nothing(lab, clumsy_enter):
    ana, rui = lab.enter("Ana", 11), lab.enter("Rui", 12)
    open_table(ana, "down", *["right"] * 4)
    ana.wait_for("Low, 15 rounds")
    join_table(rui)

    def ask(key, question):
        rui.press(key)
        rui.wait_for(question)
        clumsy_enter(rui)
        assert question not in at_rest(rui)

    ask("escape", "really want to leave the game?")
    assert is_about_to_roll(rui, "Rui")
    dice = roll(rui)
    rui.type("77")
    for key, question in (("n", "give up this turn?"), ("p", "Do you want to pass?")):
        ask(key, question)
        assert read_dice(rui) == dice and re.search("= +77", rui.text)  # It was not handed in.

    give_up(rui)
    ana.kill()
    rui.wait_for("Ana is away")
    ask("o", "End the game now")
    assert "Ana, who is away" in rui.text

    claimant = lab.enter("Ana", 13)
    rui.wait_for("is this Ana?")
    clumsy_enter(rui)
    assert "is this Ana?" in at_rest(rui) and "We have asked" in claimant.text


@with_clumsy_enter
def test_enter_at_a_question_in_a_lesson_answers_no_other(lab, clumsy_enter):
    joao = lab.enter("4321", 11)
    joao.wait_for("Who are you?")
    joao.type("João Pedro")
    clumsy_enter(joao)
    assert "Are you João Alves, number 1?" in at_rest(joao)

    joao.press("down")
    clumsy_enter(joao)
    assert "Hello, João Alves!" in at_rest(joao)

    joao.press("escape")
    joao.wait_for("leave the lesson?")
    clumsy_enter(joao)
    assert "Hello, João Alves!" in at_rest(joao) and "leave the lesson?" not in joao.text


def test_alt_with_a_digit_and_numbers_in_words_cost_nothing(lab):
    terminal = lab.game(Ana=11, Rui=12)[0].terminal
    roll(terminal)
    terminal.send(b"\x1b2")
    assert "leave the game?" not in at_rest(terminal)

    def spell(word, seconds_a_letter):
        terminal.press("ctrl+u")
        for letter in f"{word}\r":
            time.sleep(seconds_a_letter)
            terminal.send(letter.encode())
        terminal.wait_for("Write numbers with digits")

    spell("nove", 0.8)
    spell("doze", 0.2)
    assert stored_moves(lab) == [Roll]
    spell("doze", 0.8)  # D alone asks for a hint, and the next letter comes too late to stop it.
    assert stored_moves(lab) == [Roll, AskHint]


def stored_moves(lab):
    with Database(lab.server.data_dir / "dados.db") as database:
        return [type(move) for _, move in games.load(database.connection, 1).events]
