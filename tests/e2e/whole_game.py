"""Two people at real terminals play a game to its end, knowing only what their screens show."""

import re

from dados_server.boards import Shelf
from dados_server.rules import Answer, CaptureSum, Game, Options, Pass, Roll, apply
from tests.terminal import KEYS, wait_until

# The numerals under the dice, to the right of the board in a small window, once all have landed.
DICE = re.compile(r"^.{60} *([1-6]) {3,}([1-6]) {3,}([1-6]) *$", re.MULTILINE)
YES = KEYS["down"] + KEYS["enter"]  # A question opens on the harmless answer, above this one.


def meet(ana, rui, *form_keys):
    """Ana opens a table and Rui joins it. Gives both by name, in playing order."""
    for terminal, name in ((ana, "Ana"), (rui, "Rui")):
        terminal.wait_for("Como te chamas?")
        terminal.type(f"{name}\r")
        terminal.wait_for(f"Olá, {name}!")
    ana.press("m")
    ana.wait_for("Tabuleiro")
    ana.press(*form_keys, "enter")
    rui.wait_for("Falta 1 jogador: Ana")
    rui.press("1")
    first = ana.wait_for(re.compile(r"(Carrega em Espaço)|Rui vai lançar"))
    players = {"Ana": ana, "Rui": rui}
    return players if first[1] else dict(reversed(players.items()))


def read_dice(terminal):
    a, b, c = map(int, terminal.wait_for(DICE).groups())
    return a, b, c


def take_turn(players, game):
    """Play the best move, each in one packet of keys. Gives our own copy of the game after it."""
    seat = game.turn.seat
    name, terminal = list(players.items())[seat]
    terminal.wait_for("Carrega em Espaço")
    terminal.press("space")
    dice = read_dice(terminal)
    for other in players.values():
        wait_until(lambda other=other: read_dice(other) == dice, lambda other=other: other.text)
    game = apply(game, seat, Roll(dice))
    best = game.turn.best
    calculation = f"{best.expression}={sum(best.numbers)}"
    if not best.numbers:
        keys, moves = f"p{YES}", [Pass()]
    elif len(best.numbers) == 1:
        keys, moves = f"{calculation}\r", [Answer(calculation)]
    else:
        keys = f"s{calculation}\r{'+'.join(map(str, best.numbers))}\r"
        moves = [Answer(calculation, for_sum=True), CaptureSum(best.numbers)]
    terminal.type(keys.replace("×", "x"))
    for move in moves:
        game = apply(game, seat, move)
    for each in players.values():
        each.wait_for(f"{name} {game.score(seat)} €")
    terminal.wait_for(lambda text: "É a tua vez" not in text)
    return game


def new_game(board, rounds):
    return Game.start(Shelf().load(board), 2, Options(rounds=rounds))


def play_to_the_end(players, game):
    while not game.ending:
        game = take_turn(players, game)
    winners = [list(players)[seat] for seat in game.winners]
    verdict = f"{winners[0]} ganhou, com" if len(winners) == 1 else "Empate!"
    for terminal in players.values():
        terminal.wait_for(verdict)
    return game
