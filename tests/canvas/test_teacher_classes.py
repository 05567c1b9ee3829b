"""Class lists, reports, files and erasing, on the teacher's screen."""

import re
from datetime import date, timedelta

import pytest

from dados_server.classroom import register
from dados_server.rules.moves import Stop
from dados_server.ssh import commands as remote
from dados_server.store import classes
from tests.canvas.stage import until
from tests.canvas.teaching import FOUR, MANY, Room, arrive, choose, enrol, teacher_at

TOMORROW = date.today() + timedelta(days=1)
FROM_EXCEL = "N.º\tNome\n\n1\tANA SOFIA LOPES\n\n\n2\tRUI DE SOUSA\n"


async def saved(stage):
    return {
        each.name: [pupil.name for pupil in await stage.store.read(classes.pupils, each.id)]
        for each in await stage.store.read(classes.all_classes)
    }


@pytest.mark.parametrize("marked", [True, False])
async def test_a_pasted_list_is_shown_before_it_is_saved(stage, marked):
    teacher = await teacher_at(stage)
    await teacher.type("\n4B\n")
    if marked:
        await teacher.visit.paste(FROM_EXCEL)
    else:
        await teacher.press(*({"\n": "enter", "\t": "tab"}.get(c, c) for c in FROM_EXCEL), "down")
    await teacher.press("enter")
    assert "1 Ana Lopes 2 Rui Sousa" in teacher.prose
    assert await saved(stage) == {}
    await teacher.press("enter")
    assert await saved(stage) == {"4B": ["Ana Lopes", "Rui Sousa"]}
    assert "> Turma 4B  2 alunos" in teacher.text


async def test_a_bad_list_is_explained_and_kept_for_mending(stage):
    teacher = await teacher_at(stage)
    await teacher.type("\n!!\n")
    assert "O nome da turma leva" in teacher.text
    await teacher.press("ctrl+u")
    await teacher.type("4B\nAna Lopes\nJo?o Reis\nRui Sá")
    await teacher.press("down", "enter")
    assert "na linha 2 perderam-se letras" in teacher.text
    await teacher.press("escape", "enter")
    assert "3  Rui Sá" in teacher.text


async def test_a_list_pasted_as_keys_over_the_class_changes_nothing_unasked(stage):
    await enrol(stage)
    teacher = await teacher_at(stage)
    await teacher.press("enter", "3")
    await teacher.type("Ana Lopes\nBruno Reis\nEva Melo\n")
    await teacher.press("down", "enter")
    assert "guardado: Carla Dias e Duarte Sá. Entram: Eva Melo." in teacher.prose
    assert await saved(stage) == {"4B": FOUR}


async def test_changes_to_the_list_reach_a_running_lesson(stage):
    room = await Room.open(stage, absent=1, seated=False)
    await room.teacher.type("o82" + "\n1Ana Lima\n" + "+Eva Melo\n")
    await choose(room.teacher, "Duarte Sá")
    await room.teacher.press("3", "2")
    assert "Olá, Ana Lima!" in room.pupils["Ana Lopes"].text
    assert [pupil.name for pupil in room.lesson.names_on_offer] == ["Eva Melo"]


async def test_an_import_from_outside_appears_by_itself(stage, monkeypatch):
    monkeypatch.setattr(register, "_POLL_SECONDS", 0.01)
    room = await Room.open(stage, seated=False)
    await enrol(stage, [*FOUR, "Eva Melo"])
    await until(lambda: "[ ] Eva Melo" in room.teacher.text)


async def test_the_report_says_who_needs_help_with_what(stage):
    room = await Room.open(stage, (2, 3, 5), (2, 3, 5))
    (first, second), (name, other) = room.players_at(1), room.names_at(1)
    await first.type(" (2+5)x3=17\n(2+5)x3=21\n")
    await second.type(" 3x5+2=17\n")
    await room.teacher.press("o", "8", "1")
    assert f"{name} .......... 0% 100% - 0 (a+b)×c" in room.teacher.prose
    assert f"{other} ■■■■■■■■■■ 100% 100% - 0" in room.teacher.prose
    await choose(room.teacher, name)
    assert "ignorou os parênteses (1)" in room.teacher.text


@pytest.mark.parametrize("errand", range(8))
async def test_every_command_on_show_is_one_that_the_server_takes(stage, errand):
    lesson = await stage.school.start_lesson(await enrol(stage, name="4.º C"))
    ana = await arrive(stage, lesson, "Ana Lopes")
    await lesson.seat_everyone()
    await until(lambda: lesson.tables[0].on_turn in lesson.people)
    await ana.type(" n")
    await stage.school.end_lesson(lesson)
    stage.school.address, stage.school.port = "dados.lan", 22
    teacher = await teacher_at(stage)
    await teacher.press("enter", "5", *["down"] * errand)
    line, command = re.search(r"\n (ssh professor@dados.lan (.*) [<>] \S+)", teacher.text).groups()
    assert f'cmd /c "{line}"' in teacher.text

    async def stdin(_):
        board = b'name = "Extra"\ncolumns = 3\n[circle]\neuros = 1\nnumbers = "1-9"\n'
        return board if command.startswith("board") else b"Ana Lopes\n"

    translator = teacher.visit.translator
    result = await remote.run_command(stage.school, translator, command, stdin)
    assert (result.status, result.stderr) == (0, "")
    assert list(await saved(stage)) == ["4.º C"]


async def test_the_files_are_the_classs_own_and_none_overwrites_another(stage):
    room = await Room.open(stage, seated=False)
    await room.teacher.press("3", "right", "enter", "enter")
    await room.players_at(1)[0].type(" n")
    await room.lesson.places[1].impose(Stop())
    guest = await stage.pupil("Zé")
    await guest.press("c", "1")
    (later,) = stage.school.open_lobby.tables
    await until(lambda: later.on_turn in later.people)
    await guest.type(" n")
    await later.impose(Stop())

    await room.teacher.type("o84")
    files = {}
    for _ in range(8):
        command, file = re.search(r"@localhost (.*) [<>] (\S+)", room.teacher.text).groups()
        files[command] = file
        await room.teacher.press("down")
    assert len(set(files.values())) == 8
    assert {"print pequeno", "print game 1"} <= set(files)
    await room.teacher.press("f2")
    assert "report 4B xlsx --lang en > dados-4B.xlsx" in room.teacher.text


async def test_finished_games_and_broken_boards_are_listed(stage):
    room = await Room.open(stage)
    await room.players_at(1)[0].type(" n")
    await room.lesson.places[2].impose(Stop())
    await room.teacher.press("enter", "enter")
    await choose(room.teacher, "Acabar este jogo")
    await room.teacher.press("2", "escape", "escape", "o", "3")
    assert "print game 1 > jogo-1.pdf" in room.teacher.text
    assert room.teacher.text.count("  4B  ") == 1, "nobody moved in the other game"

    stage.folder.boards.mkdir(exist_ok=True)
    (stage.folder.boards / "mau.toml").write_text("isto não é um tabuleiro")
    await room.teacher.press("escape", "4")
    assert "pequeno Pequeno:" in room.teacher.prose
    assert "mau.toml: não se percebe a linha 1" in room.teacher.text


@pytest.mark.parametrize(
    ("keys", "phrase", "left"),
    [
        ("2", "Bruno Reis", {"4B": ["Ana Lopes", "Carla Dias", "Duarte Sá"]}),
        ("3", "4B", {}),
        (f"4{TOMORROW:%d/%m/%Y}\n", str(TOMORROW), {}),
    ],
)
async def test_erasing_takes_a_typed_confirmation(stage, keys, phrase, left):
    await enrol(stage)
    teacher = await teacher_at(stage)
    await teacher.type(f"\n8{keys}")
    if phrase in FOUR:
        await choose(teacher, phrase)
        assert "da turma 4B: 1 aluno." in teacher.prose
    await teacher.type("sim\n")
    assert f"Não escreveu {phrase}." in teacher.prose
    assert await saved(stage) == {"4B": FOUR}
    await teacher.press("ctrl+u")
    await teacher.type(f"{phrase}\n")
    assert "As cópias de segurança" in teacher.prose
    assert await saved(stage) == left
    await teacher.press("enter")
    assert len(teacher.visit.screens) == 1


async def test_a_day_after_tomorrow_is_refused(stage):
    teacher = await teacher_at(stage)
    await teacher.type(f"o5{TOMORROW + timedelta(days=2)}\n")
    assert "ainda não chegou" in teacher.prose


@pytest.mark.parametrize("keys", ["1", "2", "3+Eva Melo\n", "83"])
async def test_a_class_erased_in_another_window_gives_a_message(stage, keys):
    await enrol(stage, MANY[:2])
    teacher, other = await teacher_at(stage), await teacher_at(stage)
    await teacher.press("enter")
    await other.type("\n834B\n")
    await teacher.type(keys)
    assert teacher.visit.screen.problem.code == "changed_elsewhere"


async def test_a_class_is_renamed_for_a_new_year_but_never_merged(stage):
    await enrol(stage, name="3B")
    await enrol(stage, ["Eva Luz"], name="4B")
    teacher = await teacher_at(stage)
    await teacher.type("\n94.º b\n")
    assert "Já há uma turma 4B" in teacher.prose
    await teacher.press("ctrl+u")
    await teacher.type("4C\n")
    assert await saved(stage) == {"4B": ["Eva Luz"], "4C": FOUR}
    assert "Turma 4C" in teacher.text
