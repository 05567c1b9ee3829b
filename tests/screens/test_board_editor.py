import re
from random import Random

import pytest

from dados_server.rules.board import Shape
from tests.screens.stage import until
from tests.screens.teaching import (
    Room,
    choose,
    chosen_line,
    say_yes,
    teacher_at,
    teacher_with_a_class,
)

pytestmark = pytest.mark.slow

PAIRS = b'name = "Pares"\ncolumns = 3\n[oval]\neuros = 2\nnumbers = "2, 4, 6, 43"\n'


async def at_the_list(stage, **how):
    stage.school.shelf.add("pares", PAIRS)
    teacher = await teacher_with_a_class(stage, **how)
    await teacher.press("enter", "7")
    return teacher


async def at_a_blank_board(stage, **how):
    teacher = await at_the_list(stage, **how)
    await teacher.press("enter")
    await teacher.sees("Tabuleiro novo")
    return teacher


async def editing_pairs(stage, **how):
    """The cursor is at the end of the ovals' numbers."""
    teacher = await at_the_list(stage, **how)
    await teacher.press("down", "down", "enter", "2", "down", "down", "down")
    await teacher.sees("Alterar Pares")
    return teacher


def typed(teacher, field):
    return teacher.session.editor.view().texts[field]


async def test_a_board_is_drawn_as_it_is_typed_and_then_saved(stage):
    teacher = await at_a_blank_board(stage)
    await teacher.type("Dezenas\n5\n7\n10, 20 e 30")
    await teacher.sees("3 figuras, 21 €")
    assert re.search(r"\b10\b.*\b20\b.*\b30\b", teacher.text.split("Hexágono")[1], re.DOTALL)
    await teacher.press("f5", "enter")
    await teacher.sees("O tabuleiro Dezenas está guardado")
    assert chosen_line(teacher) == "Dezenas 3 da escola"
    board = stage.school.shelf.load("dezenas")
    assert (board.columns, board.prices) == (5, {Shape.CIRCLE: 7})


async def test_a_copy_leaves_its_original_alone(stage):
    teacher = await at_the_list(stage)
    await choose(teacher, "Pequeno")
    await teacher.press("1", "f5", "enter")
    await teacher.sees("Cópia de Pequeno está guardado")
    copy, original = map(stage.school.shelf.load, ("copia-de-pequeno", "pequeno"))
    assert (copy.figures, original.name) == (original.figures, "Pequeno")


async def test_a_mistake_is_shown_at_its_field_and_loses_nothing(stage):
    teacher = await editing_pairs(stage)
    await teacher.type(", 9-7, 12")
    await teacher.press("up", "up", "up", "f5")
    await teacher.sees('"Oval" tem o intervalo 9-7 ao contrário', "!2, 4, 6, 43, 9-7, 12")
    await teacher.press(*["backspace"] * 5, "9")
    assert typed(teacher, "oval.numbers") == "2, 4, 6, 43, 9-9"
    assert "!" not in teacher.text


async def test_numbers_are_picked_with_the_arrows_and_the_mouse(stage):
    teacher = await editing_pairs(stage)
    await teacher.press("f4", "space", "right", "space", "tab", "down", "space")
    await teacher.click_on("77")
    await teacher.sees("O 77 não sai")
    await teacher.click_on("Hexágono")
    await teacher.press("pagedown", "pagedown")
    await teacher.click_on("215")
    await teacher.press("escape")
    lists = [typed(teacher, f"{shape}.numbers") for shape in ("oval", "triangle", "hexagon")]
    assert lists == ["1, 4, 6, 43", "12, 77", "215"]
    await teacher.sees("1, 4, 6, 43", "12, 77")


async def test_a_click_on_the_drawing_opens_the_picker_at_that_number(stage):
    teacher = await at_a_blank_board(stage)
    await teacher.press("down")
    await teacher.type("100-160")
    await teacher.click_on("155")
    await teacher.sees("Escolher os números", "155")
    await teacher.press("space", "escape")
    assert typed(teacher, "circle.numbers") == "100-154, 156-160"


async def test_a_drawing_that_is_cut_short_says_so(stage):
    teacher = await at_a_blank_board(stage)
    await teacher.press("down")
    await teacher.type("1-21")
    assert "Não cabem" not in teacher.text
    await teacher.type("6")
    await teacher.sees("Não cabem")
    await teacher.resize(160, 50)
    await until(lambda: "Não cabem" not in teacher.text and "215" in teacher.text)


@pytest.mark.parametrize("key", ["escape", "ctrl+c"])
async def test_leaving_unsaved_work_asks_first(stage, key):
    teacher = await editing_pairs(stage)
    await teacher.type(", 8")
    await teacher.press(key, "ctrl+c")
    await teacher.sees("alterações por guardar")
    await teacher.press("enter")
    assert "Sair e perdê-las" not in teacher.prose
    assert typed(teacher, "oval.numbers") == "2, 4, 6, 43, 8"

    await teacher.press(key)
    await say_yes(teacher)
    await until(lambda: teacher.has_left if key == "ctrl+c" else "Começar um" in teacher.text)
    assert teacher.session.editor.unsaved() == ()
    assert 8 not in stage.school.shelf.load("pares").by_number


async def test_leaving_with_nothing_changed_does_not_ask(stage):
    teacher = await editing_pairs(stage)
    await teacher.press("escape")
    await teacher.sees("Começar um em branco")


async def test_work_is_waiting_after_a_dropped_connection(stage):
    teacher = await editing_pairs(stage)
    await teacher.type(", 8")
    await teacher.drop()
    teacher = await teacher_at(stage)
    await teacher.type("o4")
    await choose(teacher, "por guardar")
    await teacher.sees("Alterar Pares", "2, 4, 6, 43, 8")


async def test_in_a_lesson_z_and_q_are_text_and_its_end_leaves_the_editor_up(stage):
    room = await Room.open(stage)
    teacher = room.teacher
    await teacher.type("o87\nzq")
    assert (typed(teacher, "name"), room.lesson.paused) == ("zq", False)
    editor = teacher.app.screen
    await stage.school.end_lesson(room.lesson)
    await until(lambda: teacher.app.screen is not editor)
    await teacher.settle()
    await teacher.type("!")
    await teacher.sees("Tabuleiro novo", "zq!")


@pytest.mark.parametrize(
    ("answer", "columns"), [("no lugar dele", [3]), ("como um tabuleiro novo", [9, 3])]
)
async def test_she_decides_about_a_board_that_someone_else_has_changed(stage, answer, columns):
    teacher = await editing_pairs(stage)
    await teacher.type(", 8")
    stage.school.shelf.add("pares", PAIRS.replace(b"columns = 3", b"columns = 9"))
    await teacher.press("f5", "enter")
    await teacher.sees("alguém mudou")
    await choose(teacher, answer)
    if len(columns) > 1:
        await teacher.sees("Já há um tabuleiro chamado Pares")
        await teacher.press("f5", "2", "f5", "enter")
    await teacher.sees("está guardado")
    boards = stage.school.shelf.scan().boards
    assert [board.columns for name, board in boards.items() if "pares" in name] == columns


async def test_a_board_is_renamed_printed_and_removed(stage):
    teacher = await at_the_list(stage)
    await choose(teacher, "Pares")
    await teacher.press("3", "ctrl+u")
    await teacher.type("Raros\n")
    await teacher.sees("Já há um tabuleiro chamado Raros")
    await teacher.type(" meus\n")
    await teacher.sees("Raros meus está guardado")

    await teacher.press("enter", "4")
    await teacher.sees("print pares > tabuleiro.pdf")
    await teacher.press("escape", "5", "enter")
    assert stage.school.shelf.load("pares").name == "Raros meus"
    await teacher.press("5")
    await say_yes(teacher)
    await until(lambda: "Raros meus" not in teacher.text)
    assert list(stage.folder.boards.iterdir()) == []


async def test_a_shipped_board_can_only_be_copied_and_printed(stage):
    teacher = await at_the_list(stage)
    await choose(teacher, "Clássico")
    menu = teacher.text
    await teacher.press("2", "3", "5")
    assert teacher.text == menu


async def test_the_checks_follow_the_dice_and_escape_stops_them(stage):
    teacher = await editing_pairs(stage)
    await teacher.press("f5")
    await teacher.sees("turma 4B", "não sai nos dados: 43", "Um jogo dura", "Passa-se muitas vezes")
    await teacher.press("right")
    await teacher.sees("8 faces", "Todos os números podem sair")
    await teacher.press("right", "escape")
    await until(lambda: not stage.school.services.workers._queue)
    await teacher.sees("Alterar Pares", "10 faces")


async def test_a_wish_opens_in_the_editor(stage):
    teacher = await at_the_list(stage)
    await choose(teacher, "treinar tabuadas")
    await teacher.press("enter")
    await teacher.sees("Marque pelo menos uma tabuada")
    await teacher.type("678")
    await teacher.sees("49, 56, 63, 70.")
    await teacher.press("enter")
    await teacher.sees("Tabuleiro novo", "Tabuadas do 6, 7 e 8")
    assert typed(teacher, "triangle.numbers").startswith("12, 14, 16, 18, 21, 24, 28")


async def test_escape_cancels_a_wish_and_keeps_its_form(stage):
    teacher = await at_the_list(stage)
    await choose(teacher, "treinar tabuadas")
    await teacher.press("7", "enter", "escape")
    await until(lambda: not stage.school.services.workers._queue)
    await teacher.sees("[X] Tabuada do 7")
    assert teacher.session.editor.view() is None


@pytest.mark.parametrize("seed", range(3))
async def test_no_run_of_keys_crashes_the_editor_or_leaves_a_broken_file(stage, seed):
    teacher, rng = await editing_pairs(stage), Random(seed)
    keys = [*"1279-, z", *["enter", "down", "f4", "f5", "escape"] * 2, "up", "tab", "backspace"]
    for _ in range(12):
        await teacher.press(*rng.choices(keys, k=6))
        await teacher.click(rng.randrange(80), rng.randrange(23))
        if not teacher.session.editor.view():
            await teacher.session.editor.start_blank()
            await teacher.session.editor.type("name", f"Outro {rng.random()}")
            await teacher.session.editor.type("oval.numbers", "1-9")
            await teacher.sees("Tabuleiro novo")
    assert stage.school.shelf.scan().broken == []


PICTURES = {
    "list": ["down", "down", "down"],
    "editor": ["down", "down", "down", "enter", "1", "down", ",", "2", "1"],
    "picker": ["down", "down", "enter", "2", "f4", "down"],
    "wish": ["down", "enter", "6", "7", "8"],
}


@pytest.mark.parametrize("name", PICTURES)
async def test_picture(stage, snapshot, monkeypatch, name):
    monkeypatch.setattr("dados_server.boards.shelf._SHIPPED", ("classico", "pequeno"))
    teacher = await at_the_list(stage)
    await teacher.press(*PICTURES[name])
    assert await teacher.in_both_languages() == snapshot
