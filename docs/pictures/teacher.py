"""The pictures of the teacher's guide: a lesson with a made-up class, over real ssh."""

import tempfile
import time
from pathlib import Path

from camera import photograph

from tests.e2e.classroom import Classroom, lesson_code, make_class
from tests.e2e.whole_game import YES
from tests.terminal import Terminal

NAMES = [
    *("Ana Lopes", "Beatriz Faria", "Carlos Nunes", "Diana Rocha", "Duarte Sá", "Eva Melo"),
    *("Filipe Cruz", "Gonçalo Pires", "Helena Vaz", "Inês Matos", "João Tavares", "Leonor Brito"),
    *("Martim Neves", "Núria Campos", "Rui Antunes", "Sara Teles", "Tomás Leal", "Vera Moura"),
]
REDRAW_SECONDS = 1.2


def take(folder: Path) -> None:
    def picture(terminal: Terminal, name: str, showing: str) -> None:
        terminal.wait_for(showing)
        time.sleep(REDRAW_SECONDS)
        photograph(terminal.screen, folder / f"{name}.png")

    flags = ("--seed", 5, "--public-name", "dados.escola.lan")
    with tempfile.TemporaryDirectory() as data_dir, Classroom(Path(data_dir), *flags) as room:
        teacher = room.teacher()
        make_class(teacher, NAMES)
        teacher.press("enter", "enter")
        code = lesson_code(teacher)
        projector = room.projector(code)
        for name in NAMES[:6] + NAMES[7:]:  # one by one, so that the seed gives the same pairs
            room.arrive(code, name)
        picture(projector, "projetor-entrar", "17 de 18")
        picture(teacher, "aula-entrada", "17 de 18")

        teacher.press("enter")
        tables = room.tables()
        for turn in range(8):
            for number, names in tables.items():
                name = room.on_turn(names)
                place = NAMES.index(name)
                slips = int(turn > 1 if place == 2 else (turn + place) % 7 == 0)
                room.take_turn(number, name, slips, best=(turn + place) % 3 > 0)
        room.pupils["Leonor Brito"].press("f1")
        room.pupils["Rui Antunes"].kill()
        teacher.wait_for("CAIU")
        picture(teacher, "aula-mesas", "AJUDA")

        teacher.type(f"o9{YES}")
        picture(teacher, "aula-relatorio", "Toda a turma")

        editor = room.teacher(columns=120, rows=30)
        editor.type("o4")
        editor.wait_for("Começar um em branco")
        editor.press("down", "enter", "6", "7", "8", "enter")
        picture(editor, "editor", "Tabuleiro novo")
