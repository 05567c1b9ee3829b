"""Pasting a class list on the teacher's screen, correcting it and saving it."""

import pytest

from dados_server.store import classes
from dados_tui.screens.teacher.class_import import open_import
from tests.roster.writers import excel_xml
from tests.screens.teaching import Room, choose, enrol, say_yes, teacher_at
from tests.sessions.teaching import FOUR

pytestmark = pytest.mark.slow

FROM_EXCEL = "N.º\tNome\n\n1\tANA SOFIA LOPES\n\n\n2\tRUI DE SOUSA\n"
AWKWARD = (
    "Relação de turma\nTurma\tN.º\tNome\tEncarregado\tSituação\n"
    "4A\t1\tIvo Brito Paz\tRosa Paz\t\n"
    "4B\t1\tAna Sofia Lopes\tCarla Lopes\t\n"
    "4B\t2\tRui de Sousa\tPaulo Sousa\tTransferido\n"
    "4B\t3\tEva Melo\tSara Melo\t\n"
)


async def saved(stage):
    return {
        each.name: [pupil.name for pupil in await stage.store.read(classes.pupils, each.id)]
        for each in await stage.store.read(classes.all_classes)
    }


async def new_class(stage, name="4B", **how):
    teacher = await teacher_at(stage, **how)
    await teacher.type(f"+{name}\n")
    return teacher


async def list_again(teacher, class_id):
    teacher.app.call_later(open_import, teacher.app.screen, class_id)
    await teacher.sees("Cole a lista")


async def preview(teacher, text):
    await teacher.paste(text)
    await teacher.press("enter")
    await teacher.sees("Confira a lista")


@pytest.mark.parametrize("how", ["marked", "unmarked", "in pieces", "key by key"])
async def test_a_pasted_list_is_shown_before_it_is_saved(stage, how):
    teacher = await new_class(stage)
    as_keys = FROM_EXCEL.replace("\n", "\r")
    if how == "marked":
        await teacher.paste(FROM_EXCEL)
    else:
        pieces = {"unmarked": [as_keys], "in pieces": [as_keys[:27], as_keys[27:]]}
        for piece in pieces.get(how, as_keys):
            await teacher.send(piece)
        await teacher.press("down")
    await teacher.press("enter")
    await teacher.sees("[x] 1 Ana Lopes ANA SOFIA LOPES 3 [x] 2 Rui Sousa")
    assert await saved(stage) == {}
    await teacher.press("g")
    assert await saved(stage) == {"4B": ["Ana Lopes", "Rui Sousa"]}
    assert "> Turma 4B  2 alunos" in teacher.text


async def test_a_list_pasted_at_home_only_needs_its_name(stage):
    teacher = await teacher_at(stage)
    await teacher.paste(FROM_EXCEL)
    await teacher.type("4B\n\n")
    await teacher.sees("2 alunos. Se está certo")


async def test_one_name_is_corrected_in_the_preview(stage):
    teacher = await new_class(stage)
    await preview(teacher, FROM_EXCEL)
    await teacher.press("down", "n")
    await teacher.sees("Como se chama o aluno da linha 6?")
    await teacher.press(*["backspace"] * len("Sousa"))
    await teacher.type("de Sousa\n")
    await teacher.sees("[x] 2 Rui de Sousa RUI DE SOUSA")
    await teacher.press("g")
    assert await saved(stage) == {"4B": ["Ana Lopes", "Rui de Sousa"]}


async def test_shortcuts_are_text_in_the_list(stage):
    room = await Room.open(stage, seated=False)
    await list_again(room.teacher, room.lesson.record.school_class.id)
    await room.teacher.type("Zé?\tQueirós")
    await room.teacher.press("down", "z")
    assert "Zé? Queirósz" in room.teacher.prose
    assert not room.lesson.paused


async def test_no_run_of_enters_saves(stage):
    teacher = await new_class(stage)
    await teacher.paste(FROM_EXCEL)
    await teacher.send("\r" * 10)
    await teacher.sees("Confira a lista")
    await teacher.press(*["enter"] * 7)
    assert await saved(stage) == {}
    await choose(teacher, "Guardar a turma")
    assert list(await saved(stage)) == ["4B"]


async def test_a_bad_list_is_explained_and_kept_for_mending(stage):
    teacher = await new_class(stage, "!!")
    assert "O nome da turma leva" in teacher.text
    await teacher.press("ctrl+u")
    await teacher.type("4B\n")
    await preview(teacher, "Ana Lopes\nJo?o Reis\nRui Sá")
    await teacher.press("g")
    await teacher.sees("Na linha 2 perderam-se letras", "[?] 2 Jo?o Reis", "Ainda não se pode")
    await teacher.press("escape", "escape", "enter")
    assert "3  Rui Sá" in teacher.text
    await teacher.press("escape")
    await say_yes(teacher)
    assert "Cole a lista" not in teacher.text
    assert await saved(stage) == {}


async def test_an_empty_or_endless_paste_is_refused(stage):
    teacher = await new_class(stage)
    await teacher.press("down", "enter")
    await teacher.sees("Não há nenhum aluno")
    await teacher.paste("Ana Lopes\n" * 7000)
    await teacher.sees("comprido demais")
    assert "Ana Lopes" not in teacher.text


async def test_a_long_unmarked_paste_may_have_been_cut(stage):
    teacher = await new_class(stage)
    await teacher.send("".join(f"{n}\tAna Lopes {n}\t{'-' * 60}\r" for n in range(1, 41)))
    await teacher.sees("Ana Lopes 20")
    await teacher.press("down", "enter")
    await teacher.sees("pode tê-la cortado")


async def test_the_preview_says_what_it_took_and_she_corrects_it(stage):
    teacher = await new_class(stage)
    await preview(teacher, AWKWARD)
    await teacher.sees(
        "turma 4B, nomes da coluna C (Nome), números da coluna B (N.º)",
        "[ ] Rui de Sousa saiu da turma 5",
        "[ ] Ivo Brito Paz turma 4A 3",
    )
    await teacher.press("t")
    await choose(teacher, "4A")
    await teacher.sees("[x] 1 Ivo Paz")
    await teacher.press("t")
    await choose(teacher, "4B")
    await teacher.press("c")
    await choose(teacher, "D (Encarregado): Rosa Paz")
    await teacher.sees("[x] 1 Carla Lopes")
    await teacher.press("c")
    await choose(teacher, "C (Nome)")
    await teacher.press("space", "down", "space", "g")
    assert await saved(stage) == {"4B": ["Rui Sousa", "Eva Melo"]}


async def test_she_joins_two_columns_and_picks_a_sheet(stage):
    teacher = await new_class(stage)
    sheets = {"Manhã": "Ivo Paz\nEva Luz", "Tarde": "Ana;Duarte\nRui;Afonso"}
    await preview(teacher, excel_xml(sheets=sheets).decode())
    await teacher.sees("Carregue em F")
    await teacher.press("f")
    await choose(teacher, "Tarde")
    await teacher.sees("Carregue em C")
    await teacher.press("c")
    await choose(teacher, "Juntar uma coluna")
    await choose(teacher, "B: Duarte")
    await teacher.press("g")
    assert await saved(stage) == {"4B": ["Ana Duarte", "Rui Afonso"]}


async def test_a_list_pasted_over_the_class_changes_nothing_unasked(stage):
    school_class = await enrol(stage)
    teacher = await teacher_at(stage)
    await list_again(teacher, school_class.id)
    await teacher.type("Ana Lopes\nBruno Reis\nEva Melo\n")
    await teacher.press("down", "enter")
    await teacher.sees("guardado: Carla Dias e Duarte Sá. Entram: Eva Melo.")
    assert await saved(stage) == {"4B": FOUR}


async def test_taking_most_of_a_class_off_is_confirmed(stage):
    await enrol(stage)
    teacher = await new_class(stage, "4.º b")
    await preview(teacher, "Ana Lopes\nEva Melo")
    await teacher.press("g")
    await teacher.sees("tira da turma 3 dos seus 4 alunos")
    await teacher.press("g", "enter")
    assert await saved(stage) == {"4B": FOUR}
    await teacher.press("g")
    await say_yes(teacher)
    assert await saved(stage) == {"4B": ["Ana Lopes", "Eva Melo"]}


async def test_an_import_during_the_lesson_is_confirmed_and_unseats_nobody(stage):
    room = await Room.open(stage)
    await list_again(room.teacher, room.lesson.record.school_class.id)
    await preview(room.teacher, "\n".join([*FOUR[:3], "Eva Melo"]))
    await room.teacher.press("g")
    await room.teacher.sees("está em aula", "na aula até ela acabar: Duarte Sá")
    await say_yes(room.teacher)
    await room.teacher.sees("Eva Melo")
    assert room.lesson.game_of(room.lesson.named("Duarte Sá"))


async def test_the_screens(stage, snapshot):
    teacher = await new_class(stage)
    await teacher.paste(AWKWARD)
    pasted = await teacher.in_both_languages()
    await teacher.press("enter")
    await teacher.sees("Confira a lista")
    assert f"{pasted}\n{await teacher.in_both_languages()}" == snapshot
