"""A lesson that changes from one preset to another, over real ssh."""

import re

from dados_server.play.randomness import RandomSource
from dados_server.presets import Preset
from dados_server.rules import Game, Roll, apply
from tests.e2e.classroom import Classroom, lesson_code, make_class

NAMES = ["Ana Lopes", "Rui Antunes"]
SEED = 3


def play_the_best_first_move(room, preset, roller):
    """The server's seed is known, so `roller` gives the dice that it will roll."""
    game = Game.start(preset.setup.board, 2, preset.setup.options)
    best = apply(game, 0, Roll(roller(game))).turn.best
    for terminal in room.pupils.values():
        terminal.wait_for(re.compile(rf"Ronda 1\D+{game.options.rounds}\b"))
    name = room.on_turn(NAMES)
    room.pupils[name].press("space")
    room.pupils[name].wait_for("N não sei")
    room.pupils[name].type(f"{best.expression}={best.expression.value}\r")
    for terminal in room.pupils.values():
        terminal.wait_for(re.compile(rf"{name.split()[0]}\D* {best.euros} €"))


def test_a_lesson_at_two_presets(tmp_path):
    randomness = RandomSource(SEED)
    with Classroom(tmp_path, "--seed", SEED) as room:
        teacher = room.teacher()
        make_class(teacher, NAMES)
        teacher.press("enter", "enter")
        room.arrive(lesson_code(teacher), *NAMES)

        teacher.press("3")
        teacher.wait_for("< 3.º ano >")
        teacher.press("left", "enter")
        teacher.wait_for("Regras: 2.º ano")
        teacher.press("1")
        play_the_best_first_move(room, Preset.ANO2, randomness.new_roller())

        teacher.press("o", "4", "1")
        teacher.wait_for("< 2.º ano >")
        teacher.press("left", "left", "enter")
        teacher.wait_for("Código:")
        teacher.press("o", "3", "down", "enter")
        play_the_best_first_move(room, Preset.ANO6, randomness.new_roller())
