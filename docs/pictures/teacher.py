"""The pictures of the teacher's guide: a lesson with a made-up class, over real ssh."""

import re
import tempfile
import time
from pathlib import Path

from camera import photograph
from playwright.sync_api import sync_playwright

from tests.e2e.classroom import Classroom, lesson_code, make_class
from tests.e2e.whole_game import YES
from tests.terminal import Terminal
from tests.web.browser import QUIET_FLAGS, chromium_path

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

    flags = ("--seed", 5, "--public-name", "dados.escola.lan", "--web-port", 0)
    with tempfile.TemporaryDirectory() as data_dir, Classroom(Path(data_dir), *flags) as room:
        teacher = room.teacher()
        make_class(teacher, NAMES)
        teacher.press("enter", "enter")
        code = lesson_code(teacher)
        projector = room.projector(code, columns=120, rows=30)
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

        teacher.press("a")
        picture(teacher, "aula-alunos", "Último engano")
        teacher.press("escape")
        teacher.wait_for("Jogadores")

        # A report gives advice only after this many mistakes.
        number, names = next(each for each in tables.items() if NAMES[2] in each[1])
        for _ in range(8):
            name = room.on_turn(names)
            room.take_turn(number, name, slips=int(name == NAMES[2]))
        teacher.type(f"o9{YES}")
        picture(teacher, "aula-relatorio", "Toda a turma")

        editor = room.teacher(columns=120, rows=30)
        editor.type("o4")
        editor.wait_for("Começar um em branco")
        editor.press("down", "enter", "6", "7", "8", "enter")
        picture(editor, "editor", "Tabuleiro novo")

        _files_page(room.teacher(), folder)


def _files_page(teacher: Terminal, folder: Path) -> None:
    teacher.press("enter")
    teacher.press(teacher.wait_for(re.compile(r"(\d) +Ficheiros"))[1])
    code = teacher.wait_for(re.compile(r"código: (\w{4} \w{4})"))[1]
    port = teacher.wait_for(re.compile(r":(\d+)/ficheiros"))[1]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path(), args=QUIET_FLAGS) as browser,
    ):
        page = browser.new_page(viewport={"width": 1280, "height": 640}, reduced_motion="reduce")
        page.goto(f"http://127.0.0.1:{port}/ficheiros")
        page.get_by_label("O código do seu terminal:").fill(code)
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Guardar em CSV").wait_for()
        page.screenshot(path=folder / "ficheiros.png")
