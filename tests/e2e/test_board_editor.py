"""Over real ssh, from a blank board to a pupil who captures one of its figures."""

from tests.e2e.classroom import Classroom, lesson_code, make_class
from tests.e2e.whole_game import read_dice


def test_a_board_made_on_screen_is_printed_and_played(tmp_path):
    with Classroom(tmp_path, "--seed", 3) as room:
        teacher = room.teacher()
        make_class(teacher, ["Ana Lopes", "Bruno Reis"])
        teacher.type("\r7\r")
        teacher.wait_for("Tabuleiro novo")
        teacher.type("Azul quadrado\r6\r7\r4-18")
        teacher.press("f4", "right", "right", "space", "escape")
        teacher.wait_for("3-18")
        teacher.press("f5")
        teacher.wait_for("Todos os números podem sair nos dados.")
        teacher.wait_for("Um jogo dura")
        teacher.press("enter")
        teacher.wait_for("O tabuleiro Azul quadrado está guardado.")
        assert room.fetch("print", "azul-quadrado").startswith(b"%PDF")

        teacher.press("escape", "1")
        code = lesson_code(teacher)
        teacher.press("3")
        teacher.wait_for("< Clássico >")
        teacher.press("down", *["right"] * 4)
        teacher.wait_for("< Azul quadrado >")
        teacher.press("enter")
        room.arrive(code, "Ana Lopes", "Bruno Reis")
        teacher.wait_for("Presentes: 2 de 2")
        teacher.press("1")

        pupil = room.pupils[room.on_turn(room.pupils)]
        pupil.press("space")
        pupil.wait_for("N não sei")
        dice = read_dice(pupil)
        pupil.type(f"{'+'.join(map(str, dice))}={sum(dice)}\r")
        pupil.wait_for(lambda text: "7 €" in text.split("\n")[0])
