"""Preparing a lesson, switching guests off and beginning a new year, by keys."""

from datetime import date

from dados_server.bots import Skill
from tests.screens.teaching import (
    Room,
    arrive,
    choose,
    enrol,
    say_yes,
    teacher_at,
    teacher_with_a_class,
)
from tests.sessions.teaching import FOUR


def row_of(viewer, start):
    rows = (" ".join(line.lstrip(" >").split()) for line in viewer.text.split("\n"))
    return next(row for row in rows if row.startswith(start))


async def test_a_lesson_that_was_prepared_by_hand_starts_in_three_keys(stage):
    teacher = await teacher_with_a_class(stage, [*FOUR, "Eva Melo"])
    await teacher.press("enter", "p")
    await teacher.press("enter", "5", "down", "enter")
    await teacher.press("enter", "1", "up", "enter")
    await teacher.sees("Bruno Reis e Ana Lopes nunca se sentam à mesma mesa.")
    await teacher.press("down", "down", "enter", "end", "f", "s", "enter")
    assert row_of(teacher, "1 Ana") == "1 Ana Lopes Duarte Sá Bruno Reis"
    assert row_of(teacher, "5 Eva") == "5 Eva Melo FALTA"
    await teacher.sees("2 mesas, 1 falta")
    await teacher.drop()

    teacher = await teacher_at(stage)
    await teacher.press("enter", "enter")
    (lesson,) = stage.school.lessons.values()
    for name in FOUR:
        await arrive(stage, lesson, name)
    await teacher.sees("[-] Eva Melo", "Estão cá todos, menos", "Começar com os pares preparados")
    await teacher.press("enter")
    tables = sorted(sorted(each.name[0] for each in table.people) for table in lesson.tables)
    assert tables == [["A", "D"], ["B", "C"]]


async def test_pairs_made_while_the_class_gathers_outlast_a_warm_up_game(stage):
    room = await Room.open(stage, seated=False)
    await room.lesson.play_against_bot(room.clients["Ana Lopes"], Skill.EASY)
    await room.teacher.press("p", "enter", "1", "down", "down", "enter", "escape", "enter")
    await say_yes(room.teacher)
    assert sorted(room.names_at(1)) == ["Ana Lopes", "Carla Dias"]


async def test_she_renames_a_guest_and_then_switches_guests_off(stage):
    guest, teacher = await stage.pupil("Cocó"), await teacher_at(stage)
    await teacher.press("a", "enter")
    await choose(teacher, "Mudar o nome")
    await teacher.type("Zé\n")
    await guest.sees("Olá, Zé")
    await teacher.press("escape", "o")
    await choose(teacher, "Fechar a entrada sem código")
    await say_yes(teacher)
    await teacher.sees("Só se entra com o código de uma aula.")
    await guest.sees("Agora só se joga numa aula.", "Qual é o código da tua aula?")
    await teacher.press("o")
    await choose(teacher, "Abrir a entrada sem código")
    await guest.sees("Como te chamas?")
    assert "Agora só" not in guest.text


async def test_a_new_year_with_a_repeater_an_erased_class_and_an_archived_one(stage):
    for name, pupils in (("3B", FOUR[:1]), ("4A", FOUR[1:2]), ("4B", FOUR[2:])):
        await enrol(stage, pupils, name)
    teacher, archived = await teacher_at(stage), f"4A-{date.today().year}"
    await teacher.press("o")
    await choose(teacher, "Novo ano letivo")
    await teacher.press("enter", "end", "enter", "4", "enter", "5", "enter", "enter")
    await teacher.sees("passa a 4B", f"arquivada como {archived}", "Carla Dias (4B) vai para o 4B")
    await teacher.press("c")
    await teacher.sees("Vai apagar a turma 4B: 1 aluno")
    await teacher.type("4B\n")
    await teacher.sees("O novo ano começou.")
    await teacher.press("enter")
    await teacher.sees("Turma 4B 2 alunos")
    assert "4A" not in teacher.text
    await teacher.press("o")
    await choose(teacher, "Novo ano letivo")
    await teacher.press("1")
    await teacher.sees("o novo ano já foi feito")
    await teacher.press("escape", "2", "enter", "2", "enter")
    await choose(teacher, "Mudar de turma")
    await teacher.press("enter")
    await say_yes(teacher)
    await teacher.sees("Bruno Reis está agora no 4B")


async def test_she_lets_two_meet_again_and_changes_the_rules(stage):
    teacher = await teacher_with_a_class(stage)
    await teacher.press("enter", "p", "enter", "5", "down", "enter")
    assert row_of(teacher, "2 Bruno") == "2 Bruno Reis Ana Lopes"
    await teacher.press("enter")
    await choose(teacher, "Pode voltar a jogar com")
    await choose(teacher, "Ana Lopes")
    assert row_of(teacher, "2 Bruno") == "2 Bruno Reis"

    rules = row_of(teacher, "Regras")
    await teacher.press("r", "right", "enter")
    assert row_of(teacher, "Regras") != rules


async def test_a_new_year_that_erases_nobody_needs_only_a_yes(stage):
    await enrol(stage, FOUR, "3B")
    teacher = await teacher_at(stage)
    await teacher.press("o")
    await choose(teacher, "Novo ano letivo")
    await teacher.press("1", "c")
    await say_yes(teacher)
    await teacher.sees("O novo ano começou.")
    await teacher.press("enter")
    await teacher.sees("Turma 4B 4 alunos")


async def test_a_pupil_who_left_the_list_can_still_go_to_another_class(stage):
    await enrol(stage, FOUR[:3], "3B")
    await enrol(stage, FOUR[:2], "3B")
    await enrol(stage, FOUR[3:], "4B")
    teacher = await teacher_at(stage)
    await teacher.press("enter")
    await choose(teacher, "alunos")
    await teacher.press("-")
    await choose(teacher, "Carla Dias")
    await choose(teacher, "4B")
    await say_yes(teacher)
    await teacher.sees("Carla Dias está agora no 4B")
