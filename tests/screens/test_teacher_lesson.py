"""Running a lesson from the teacher's screen."""

import pytest

from dados_server.bots import Skill
from dados_server.rules.moves import Stop
from dados_server.rules.options import Level
from tests.screens.teaching import (
    Room,
    arrive,
    choose,
    chosen_line,
    enrol,
    say_yes,
    teacher_at,
    teacher_with_a_class,
)
from tests.sessions.teaching import FOUR, MANY

pytestmark = pytest.mark.slow

FIVE = [*FOUR, "Eva Melo"]


async def test_three_keys_take_her_from_login_to_fifteen_tables_that_all_fit(stage):
    teacher = await teacher_with_a_class(stage, MANY[:32])
    await teacher.press("enter", "enter")
    (lesson,) = stage.school.lessons.values()
    assert f"Código: {lesson.record.code}" in teacher.text
    for name in MANY[:30]:
        await arrive(stage, lesson, name)
    await teacher.press("enter")
    assert [len(table.players) for table in lesson.tables] == [2] * 15
    assert teacher.text.count(" 1/15 ") == 15
    assert f"Faltam 2: {MANY[30]}, {MANY[31]}" in teacher.text


async def test_a_raised_hand_shows_until_she_clears_it(stage):
    room = await Room.open(stage, seated=False)
    room.raise_hand("Ana Lopes")
    await room.teacher.sees("AJUDA Ana Lopes")
    await room.teacher.press("enter", "tab")
    assert "AJUDA Ana" in chosen_line(room.teacher)
    await room.teacher.press("enter", "enter", "enter", "escape")
    assert "Última jogada" in room.teacher.text
    assert "AJUDA" not in room.teacher.text


async def test_pause_lock_and_last_round_show_on_both_sides(stage):
    room = await Room.open(stage)
    teacher, ana = room.teacher, await stage.connect(client=room.clients["Ana Lopes"])
    await teacher.press("z", "o", "4", "2")
    await teacher.sees("EM PAUSA.", "TRANCADA.")
    await ana.sees("Pausa!")
    await teacher.press("z", "o", "2", "enter")
    assert not room.lesson.closing
    await teacher.press("2")
    await say_yes(teacher)
    await teacher.sees("ÚLTIMA RONDA.")
    await ana.sees("Ronda 1/1 ")

    for table in room.lesson.tables:
        await table.impose(Stop())
    await teacher.sees("Os jogos acabaram.")
    await teacher.press("4")
    await say_yes(teacher)
    await teacher.sees("Relatório da turma 4B")
    await ana.sees("A aula acabou.")


async def test_after_the_last_round_no_digit_starts_or_ends_anything(stage):
    room = await Room.open(stage)
    await room.lesson.call_last_round()
    for table in (tables := room.lesson.tables):
        await table.impose(Stop())
    await room.teacher.sees("2  Formar pares de nível parecido", "4  Terminar a aula")
    await room.teacher.press(*"1223422")
    assert (room.lesson.tables, room.lesson.closing, room.lesson.over) == (tables, True, False)


async def test_no_two_digits_in_the_lessons_menu_stop_or_shorten_a_game(stage):
    room = await Room.open(stage)
    before = [table.game for table in room.lesson.tables]
    for first in "239":
        await room.teacher.press("o", first, *"123456789", "enter", "escape")
    assert [table.game for table in room.lesson.tables] == before
    assert "│" not in room.teacher.text


async def test_new_pairs_end_the_games_unless_she_seats_only_the_free(stage):
    room = await Room.open(stage)
    before = room.lesson.tables
    await room.teacher.press("o", "3")
    await choose(room.teacher, "Sentar só quem não está a jogar")
    assert "Já estão todos a jogar." in room.teacher.text
    await room.teacher.press("up", "enter")
    assert [table.running for table in (*before, *room.lesson.tables)] == [False, False, True, True]


@pytest.mark.parametrize("dropped", [False, True])
async def test_the_first_pairs_ask_before_they_end_a_warm_up_game(stage, dropped):
    room = await Room.open(stage, names=FIVE, absent=1, seated=False)
    await room.lesson.play_against_bot(room.clients["Ana Lopes"], Skill.EASY)
    await room.teacher.sees("1 aluno joga enquanto espera.", "[ ] Eva Melo")
    if dropped:
        await stage.school.disconnect(room.clients["Ana Lopes"])
    await room.teacher.press("enter")
    assert "Há 1 jogo a decorrer" in room.teacher.text
    assert room.lesson.gathering
    await say_yes(room.teacher)
    assert [len(table.people) for table in room.lesson.tables] == ([3] if dropped else [2, 2])


async def test_she_is_told_what_waits_for_the_end_of_a_pause(stage):
    room = await Room.open(stage, absent=2, seated=False)
    await room.teacher.press("z")
    assert "ao acaso, que esperam pelo fim da pausa" in chosen_line(room.teacher)
    await room.teacher.press("enter")
    for name in FOUR[2:]:
        await arrive(stage, room.lesson, name)
    await room.teacher.sees("EM PAUSA. Ao carregar em Z, 2 alunos")
    assert room.teacher.text.count(" 1/15 ") == 1
    await room.teacher.press("z")
    assert room.teacher.text.count(" 1/15 ") == 2


async def test_the_rules_that_she_sets_are_there_in_the_next_lesson(stage):
    teacher = (await Room.open(stage, seated=False)).teacher
    await teacher.press("3", "down", "right", *["down"] * 6, "left", "left", "enter")
    await teacher.sees("Regras: Pequeno, 10 rondas")
    await teacher.press("4")
    await say_yes(teacher)
    await teacher.sees("Relatório da turma")
    await teacher.press("escape", "enter", "enter")
    assert "Regras: Pequeno, 10 rondas" in teacher.text


async def test_one_pupil_gets_a_level_another_table_and_the_right_name(stage):
    room = await Room.open(stage, names=FIVE, absent=1)
    teacher, name = room.teacher, room.names_at(1)[1]
    await teacher.press("a")
    await choose(teacher, name)
    await teacher.press("1", "2")
    assert room.lesson.places[1].game.levels == (Level.CALCULATE, Level.GUIDED)
    await teacher.press("enter", "1")
    assert chosen_line(teacher).startswith("2 Com resultados")

    await teacher.press("escape", "2", "enter")
    await say_yes(teacher)
    assert name in room.names_at(2)

    await teacher.press("enter", "3", "enter", "enter")
    assert name in room.names_at(2)
    await teacher.press("enter")
    await say_yes(teacher)
    assert "Eva Melo" in room.names_at(2)


async def test_after_a_restart_enter_finds_her_lesson_and_one_yes_seats_the_class(stage):
    lesson = await stage.school.start_lesson(await enrol(stage, FOUR))
    await enrol(stage, name="3A")
    for name in FOUR:
        await arrive(stage, lesson, name, "10.0.0.1")
    await lesson.seat_everyone()
    await lesson.set_paused(True)
    stage.school.close()
    stage.open_school()
    await stage.school.restore()
    (lesson,) = stage.school.lessons.values()
    teacher = await teacher_at(stage)
    await teacher.press("enter")
    await teacher.sees("EM PAUSA", "Os jogos estão guardados: 4 alunos têm de voltar a ligar-se")
    assert chosen_line(teacher).startswith("1 1/15")

    for name in [*FOUR, FOUR[-1]]:
        await arrive(stage, lesson, name, "10.0.0.1")
    await teacher.press("q")
    assert "3  Sim a todos estes (3)" in teacher.text
    await teacher.press("3")
    assert "1 aluno tem de voltar a ligar-se" in teacher.text


async def test_when_a_colleague_ends_the_lesson_she_is_at_home_on_its_class(stage):
    room = await Room.open(stage)
    await enrol(stage, name="3A")
    colleague = await teacher_at(stage)
    await colleague.press("enter", "enter", "enter", "6", "1")
    assert "Nível de ajuda de" in colleague.text
    await stage.school.end_lesson(room.lesson)
    await colleague.sees("Nova turma")
    assert chosen_line(colleague) == "Turma 4B 4 alunos"


async def test_a_long_list_of_the_missing_ends_on_a_whole_name(stage):
    room = await Room.open(stage, names=MANY[:20], absent=18)
    line = "Faltam 18: Gonçalo A., Inês A., L.Albuque., Rui A., Tomé A., Vera A. ..."
    assert f"  {line}" in room.teacher.text.split("\n")


async def test_a_class_too_large_for_the_roll_call_shows_the_missing(stage):
    room = await Room.open(stage, names=MANY, absent=2, seated=False)
    assert all(f"[ ] {name}" in room.teacher.text for name in MANY[-2:])
