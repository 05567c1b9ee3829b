"""Dropped connections and restarts, with real clients."""

import os
import re
import signal

import pytest

from tests.e2e.pupils import (
    Lab,
    choose,
    give_up,
    join_table,
    open_table,
    prepare_lesson,
    roll,
    seat_code,
)
from tests.e2e.whole_game import YES, read_dice

LEAVE_FULL_SCREEN = b"\x1b[?1049l"


@pytest.fixture
def lab(tmp_path):
    with Lab(tmp_path) as lab:
        yield lab


def say_yes(terminal, name):
    terminal.wait_for(f"Yes, it is {name}")
    terminal.type(YES)


def test_every_way_back_gives_the_same_roll(lab):
    first, second = lab.game(Ana=11, Rui=12)
    dice, opponent = roll(first.terminal), second.terminal

    first.terminal.kill()
    opponent.wait_for(f"{first.name} is away")
    assert read_dice(first.come_back()) == dice  # her own machine
    opponent.wait_for(lambda text: "is away" not in text)

    first.terminal.kill()
    opponent.wait_for(f"{first.name} is away")
    first.come_back(machine=13).wait_for("We have asked")
    say_yes(opponent, first.name)
    assert read_dice(first.terminal) == dice

    code, frozen = seat_code(first.terminal), first.terminal
    os.kill(frozen.process.pid, signal.SIGSTOP)  # a pulled cable: no goodbye
    first.come_back(machine=13).wait_for("still seems to be in use")
    first.terminal.type("0000\r")
    first.terminal.wait_for("That code is not right")
    assert "Yes, it is" not in opponent.text
    first.terminal.type(f"{code}\r")
    assert read_dice(first.terminal) == dice
    os.kill(frozen.process.pid, signal.SIGCONT)
    frozen.wait_for("Your seat has moved")

    assert "Ana" not in lab.server.log and "Rui" not in lab.server.log
    assert "crash" not in lab.server.log


def test_an_impostor_gets_nowhere_and_the_opponent_is_not_stuck(lab):
    first, second = lab.game(Ana=11, Rui=11)
    first.terminal.kill()
    opponent = second.terminal
    opponent.wait_for(f"{first.name} is away")
    impostor = lab.enter(first.name, 11)
    opponent.wait_for(f"Yes, it is {first.name}")
    opponent.press("down", "down", "enter")
    impostor.wait_for("it is not you")
    impostor.type("0001\r0002\r0003\r0004\r")
    impostor.wait_for("That was a lot of tries")

    opponent.press("o")
    choose(opponent, f"Skip {first.name}")
    roll(opponent)
    give_up(opponent)
    opponent.wait_for("who is away")
    opponent.press("o")
    choose(opponent, "End the game now")
    opponent.wait_for("ended early")
    impostor.wait_for("What is your name?")


def test_a_class_behind_one_address_gets_back_after_a_restart_with_no_teacher(tmp_path):
    names = ["Ana", "Eva", "Gil", "Rui"]
    prepare_lesson(tmp_path, "4321", names)

    def attend(name):
        terminal = lab.enter("4321", 11)
        terminal.wait_for("Who are you?")
        terminal.type(f"{name}\r")
        return terminal

    with Lab(tmp_path) as lab:
        dice = {}
        for pair in (names[:2], names[2:]):
            host, guest = map(attend, pair)
            open_table(host)
            join_table(guest)
            hosts_turn = host.wait_for(re.compile("(Press Space)|about to roll"))[1]
            in_order = tuple(pair if hosts_turn else reversed(pair))
            dice[in_order] = roll(host if hosts_turn else guest)

        lab.restart()
        for (one, other), rolled in dice.items():
            first = attend(one)
            first.wait_for("We have asked")
            second = attend(other)
            say_yes(first, other)
            second.wait_for("Round 1/")
            say_yes(second, one)
            assert read_dice(first) == read_dice(second) == rolled


def test_two_at_one_keyboard_are_told_of_a_stop_and_come_back_together(lab):
    pair = lab.enter("Ana", 11)
    open_table(pair)
    pair.type("+Rui\r")
    dice = roll(pair)
    assert lab.server.stop() == 0
    pair.wait_exit()
    assert LEAVE_FULL_SCREEN in pair.raw
    assert "error" not in lab.server.log

    lab.server.start()
    onlooker = lab.enter("Eva", 12)
    onlooker.wait_for("There are no tables")  # nobody is at that one
    pair = lab.enter("rui", 11)
    assert read_dice(pair) == dice
    onlooker.wait_for("Table 1")
    give_up(pair)
    roll(pair)
