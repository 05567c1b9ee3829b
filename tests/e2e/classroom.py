"""A lab of real ssh clients round a real server. Its people know only what their screens show."""

import re
import subprocess
from collections import Counter, defaultdict
from contextlib import ExitStack

from dados_server.boards import Shelf
from dados_server.rules.dice import expressions
from tests.e2e.whole_game import YES, read_dice
from tests.terminal import DADOS, Server, Terminal, ssh_command, wait_until

PASSWORD = "giz e quadro"
BOARD = Shelf().load("classico")
_MY_TURN = "Carrega em Espaço"


class Classroom(ExitStack):
    def __init__(self, folder, *flags, **how):
        super().__init__()
        self.folder = folder
        set_password = [DADOS, "teacher", "set-password", "--data-dir", folder]
        subprocess.run(set_password, input=PASSWORD, text=True, check=True, capture_output=True)
        self.server = self.enter_context(Server(folder, *flags, **how))
        self.pupils = {}
        self.made = defaultdict(Counter)  # by name: what a report should say
        self._taken = defaultdict(set)  # by table

    def connect(self, user, *command, **size):
        return self.enter_context(
            Terminal([*ssh_command(self.server.port, user), *command], **size)
        )

    def teacher(self, **size):
        terminal = self.connect("professor", **size)
        terminal.wait_for("password:")
        terminal.type(f"{PASSWORD}\r")
        terminal.wait_for("Nova turma")
        return terminal

    def projector(self, code, **size):
        terminal = self.connect("projetor", **size)
        terminal.wait_for("Código da aula")
        terminal.type(f"{code}\r")
        return terminal

    def fetch(self, *command):
        """The output of one of the teacher's SSH commands."""
        askpass = self.folder / "askpass"
        askpass.write_text(f"#!/bin/sh\necho '{PASSWORD}'\n")
        askpass.chmod(0o700)
        asking = ["env", f"SSH_ASKPASS={askpass}", "SSH_ASKPASS_REQUIRE=force"]
        argv = [*asking, *ssh_command(self.server.port, "professor"), *command]
        return subprocess.check_output(argv, stdin=subprocess.DEVNULL)

    def arrive(self, code, *names):
        """Each types the lesson's code and picks their name."""
        terminals = {name: self.connect("aluno") for name in names}
        for name, terminal in terminals.items():
            terminal.wait_for("Como te chamas?")
            terminal.type(f"{code}\r{name}\r")
        for terminal in terminals.values():
            terminal.wait_for(re.compile("Olá, |Ronda |Pausa|Voltar ao jogo"))
        self.pupils |= terminals

    def arrive_again(self, code, name, teacher):
        """The lab has one address, so the teacher may have to say who it is."""
        self.arrive(code, name)
        terminal = self.pupils[name]
        if "Voltar ao jogo" in terminal.text:
            teacher.wait_for(f"É mesmo {name}")
            teacher.press("q", "1")
            terminal.wait_for(lambda text: "Voltar ao jogo" not in text)

    def tables(self):
        """The names at each table, by its number."""
        found = defaultdict(list)
        for name, terminal in self.pupils.items():
            found[int(terminal.wait_for(re.compile(r"Mesa (\d+) +Ronda"))[1])].append(name)
        return dict(sorted(found.items()))

    def on_turn(self, names):
        return wait_until(
            lambda: next((name for name in names if _MY_TURN in self.pupils[name].text), None),
            lambda: f"It is nobody's turn among {names}",
        )

    def take_turn(self, table, name, slips=0, best=True):
        """Capture the dearest free result, or the cheapest, after `slips` wrong answers."""
        terminal, taken = self.pupils[name], self._taken[table]
        terminal.wait_for(_MY_TURN)
        terminal.press("space")
        terminal.wait_for("N não sei")
        on_board = (e for e in expressions(read_dice(terminal)) if e.value in BOARD.by_number)
        free = {e: BOARD.by_number[e.value].euros for e in on_board if e.value not in taken}
        if free:
            chosen = (max if best else min)(free, key=free.get)
            written = str(chosen).replace("×", "x")
            for slip in range(1, slips + 1):
                terminal.type(f"{written}={chosen.value + slip * chosen.third}\r\x15")
            terminal.type(f"{written}={chosen.value}\r")
            taken.add(chosen.value)
            self.made[name].update(
                calculations=1,
                right=int(not slips),
                euros=free[chosen],
                possible=max(free.values()),
            )
        else:
            terminal.type(f"n{YES}")
        self.made[name].update(turns=1)
        terminal.wait_for(lambda text: "N não sei" not in text)

    def play_round(self, tables, **how):
        for number, names in tables.items():
            for _ in names:
                self.take_turn(number, self.on_turn(names), **how)


def make_class(teacher, names):
    """From her first screen, which ends with its cursor on the new class 4B."""
    teacher.type("\r4B\r")
    teacher.wait_for("Cole a lista")
    teacher.type("".join(f"{number}\t{name}\r" for number, name in enumerate(names, 1)))
    teacher.press("down", "enter")
    teacher.wait_for(f"{len(names)} alunos. Se está certo")
    teacher.press("g")
    teacher.wait_for("> Turma 4B")


def lesson_code(teacher):
    return teacher.wait_for(re.compile(r"Código: (\d{4})"))[1]
