"""Pupils at real `ssh` clients, each on a machine (a loopback address) of the test's choosing."""

import re
from contextlib import ExitStack

from dados_server.roster import Entry
from dados_server.store import importing, lessons
from dados_server.store.database import Database
from tests.e2e.whole_game import YES, read_dice
from tests.terminal import Server, Terminal, ssh_command

SEAT_CODE = re.compile(r"Your code(?: is|:) (\d{4})")


class Lab(ExitStack):
    """A server that speaks English, and the terminals connected to it."""

    def __init__(self, folder, *flags, **how):
        super().__init__()
        self.server = self.enter_context(Server(folder, "--lang", "en", *flags, **how))

    def connect(self, machine):
        command = ssh_command(self.server.port, "aluno", "-b", f"127.0.0.{machine}")
        terminal = self.enter_context(Terminal(command))
        terminal.wait_for("What is your name?")
        return terminal

    def enter(self, name, machine):
        terminal = self.connect(machine)
        terminal.type(f"{name}\r")
        return terminal

    def game(self, **machines):
        """Takes two names with their machines. Gives the players, the one to roll first."""
        players = [Player(self, name, machine) for name, machine in machines.items()]
        host, guest = (player.terminal for player in players)
        open_table(host)
        join_table(guest)
        hosts_turn = host.wait_for(re.compile("(Press Space)|about to roll"))[1]
        return players if hosts_turn else players[::-1]

    def restart(self):
        self.server.kill()
        self.server.start()


class Player:
    def __init__(self, lab, name, machine):
        self.lab, self.name, self.machine = lab, name, machine
        self.come_back()

    def come_back(self, machine=None):
        self.terminal = self.lab.enter(self.name, machine or self.machine)
        return self.terminal


def prepare_lesson(folder, code, names):
    """Call it before the server starts."""
    with Database.open(folder / "dados.db") as database, database.transaction() as db:
        entries = [Entry(number, name) for number, name in enumerate(names, 1)]
        lessons.create(db, importing.import_class(db, "4B", entries).school_class, code)


def open_table(terminal, *form_keys):
    terminal.wait_for("Hello")
    terminal.press("m")
    terminal.wait_for(re.compile("Year or topic|How many sit"))  # A lesson has its own rules.
    terminal.press(*form_keys, "enter")
    terminal.wait_for("Waiting for")


def join_table(terminal):
    terminal.press(terminal.wait_for(re.compile(r"Table (\d) +Join +1 more player needed"))[1])
    terminal.wait_for("Round 1/")


def roll(terminal):
    terminal.wait_for("Press Space")
    terminal.press("space")
    return read_dice(terminal)


def give_up(terminal):
    terminal.press("n")
    terminal.wait_for("give up this turn?")
    terminal.type(YES)
    terminal.wait_for(lambda text: "give up this turn?" not in text)


def choose(terminal, label):
    """Picks an answer in a dialog that has just opened on its first one."""
    terminal.wait_for(label)
    lines = terminal.text.split("\n")
    first, wanted = (
        next(y for y, line in enumerate(lines) if mark in line) for mark in ("│  >", label)
    )
    terminal.press(*["down"] * (wanted - first), "enter")


def play_a_round(first, second):
    """Both roll and give up; each sees the other's move."""
    for player, other in ((first, second), (second, first)):
        roll(player.terminal)
        give_up(player.terminal)
        other.terminal.wait_for(f"{player.name} did not know")
        player.terminal.wait_for(f"{other.name} is about to roll")


def seat_code(terminal):
    terminal.press("f1")
    terminal.wait_for("How to play")
    code = terminal.wait_for(SEAT_CODE)[1]
    terminal.press("f1")
    terminal.wait_for("Round")
    return code
