"""A whole lesson over real ssh, from the class list to the report."""

import csv

from dados_server.connections.allowance import KEY_BURST
from tests.e2e.classroom import Classroom, lesson_code, make_class
from tests.e2e.whole_game import YES
from tests.sessions.teaching import MANY

NAMES = ["Ana Lopes", "Bruno Reis", "Carla Dias", "Duarte Sá", "Eva Melo", "Filipe Cruz"]
LATECOMER = "Gil Antunes"


def test_a_lesson_with_a_latecomer_a_drop_a_pause_a_restart_and_a_report(tmp_path):
    with Classroom(tmp_path, "--seed", 3) as room:
        teacher = room.teacher()
        make_class(teacher, [*NAMES, LATECOMER])
        teacher.press("enter", "enter")
        code = lesson_code(teacher)
        projector = room.projector(code)

        room.arrive(code, *NAMES)
        teacher.wait_for("Presentes: 6 de 7")
        projector.wait_for("6 de 7 já entraram")
        teacher.press("enter")
        tables = room.tables()
        assert [len(names) for names in tables.values()] == [2, 2, 2]
        teacher.wait_for(f"Falta {LATECOMER}")
        room.play_round(tables, slips=1)

        room.arrive(code, LATECOMER)
        room.pupils[LATECOMER].wait_for("Robô")
        room.take_turn(4, LATECOMER, best=False)
        teacher.wait_for("Presentes: 7 de 7")

        dropped = tables[1][0]
        room.pupils[dropped].kill()
        teacher.wait_for(f"CAIU {dropped.split()[0]}")
        room.arrive_again(code, dropped, teacher)
        room.pupils[dropped].wait_for("Mesa 1")
        room.play_round(tables, best=False)

        teacher.press("j", "5", "z")
        teacher.wait_for("Os nomes estão escondidos.")
        for terminal in room.pupils.values():
            terminal.wait_for("Pausa!")
            terminal.press("space")

        room.server.kill()
        room.server.start()
        teacher = room.teacher()
        teacher.press("enter")
        assert lesson_code(teacher) == code
        teacher.wait_for("EM PAUSA")
        for name in [*NAMES, LATECOMER]:
            room.arrive_again(code, name, teacher)
        projector = room.projector(code)
        teacher.press("j", "2", "enter", "escape", "z")
        projector.wait_for("Jogador X")
        assert not any(name.split()[0] in projector.text for name in NAMES)
        assert room.tables() == {**tables, 4: [LATECOMER]}

        teacher.type(f"o2{YES}")
        teacher.wait_for("ÚLTIMA RONDA")
        room.play_round(tables)
        for name in NAMES:
            room.pupils[name].wait_for("Foi o último jogo desta aula.")
        teacher.type(f"o9{YES}")
        teacher.wait_for("Relatório da turma 4B")
        for terminal in room.pupils.values():
            terminal.wait_for("A aula acabou.")

        report = room.fetch("report", "4B").decode("utf-8-sig")
    rows = {row["Nome"]: row for row in csv.DictReader(report.splitlines(), delimiter=";")}
    columns = {
        "turns": "Jogadas",
        "calculations": "Contas",
        "right": "Certas à primeira",
        "euros": "Euros ganhos numa figura",
        "possible": "Euros possíveis numa figura",
    }
    for name in [*NAMES, LATECOMER]:
        reported = {figure: int(rows[name][column]) for figure, column in columns.items()}
        assert reported == {figure: room.made[name][figure] for figure in columns}
    assert [rows[name]["Jogadas"] for name in NAMES] == ["3"] * 6
    assert any(made["euros"] < made["possible"] for made in room.made.values())
    assert "crash" not in room.server.log


def test_a_long_list_from_a_terminal_that_pastes_as_keys_comes_with_a_warning(tmp_path):
    """It stays just within the burst, since where a longer one is cut depends on timing."""
    width = (KEY_BURST - 50) // 25 - len("\r\n")
    rows = (f"{n}\t{name}\t".ljust(width, "9") + "\r\n" for n, name in enumerate(MANY[:25], 1))
    with Classroom(tmp_path) as room:
        teacher = room.teacher()
        teacher.type("\r4B\r")
        teacher.wait_for("Cole a lista")
        teacher.type("N.º\tNome\tProcesso\r\n" + "".join(rows))
        teacher.wait_for(MANY[24])
        teacher.press("down", "enter")
        teacher.wait_for("pode tê-la cortado")
