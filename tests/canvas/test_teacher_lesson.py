"""Running a lesson from the console."""

from dados_server.rules.options import Level
from tests.canvas.teaching import FOUR, MANY, Room, arrive, choose, enrol, teacher_at


async def test_three_keys_take_her_from_login_to_28_pupils_playing(stage):
    await enrol(stage, MANY[:28])
    teacher = await teacher_at(stage)
    await teacher.press("enter", "enter")
    (lesson,) = stage.school.lessons.values()
    assert f"Código: {lesson.record.code}" in teacher.text
    pupils = [await arrive(stage, lesson, name) for name in MANY[:28]]
    await teacher.press("enter")
    assert all("Ronda 1/15" in pupil.text for pupil in pupils)
    assert [len(table.players) for table in lesson.tables] == [2] * 14


async def test_fifteen_tables_fit_with_who_is_missing(stage):
    room = await Room.open(stage, names=MANY[:32], absent=1)
    assert room.teacher.text.count(" 1/15 ") == 15
    assert f"Falta {MANY[31]}" in room.teacher.text


async def test_a_raised_hand_shows_until_she_clears_it(stage):
    room = await Room.open(stage, seated=False)
    await room.pupils["Ana Lopes"].press("f1")
    assert "AJUDA Ana Lopes" in room.teacher.text
    await room.teacher.press("enter")
    await choose(room.teacher, "AJUDA Ana")
    await room.teacher.press("enter", "enter", "escape")
    assert "Última jogada" in room.teacher.text
    assert "AJUDA" not in room.teacher.text


async def test_pause_lock_and_last_round_show_on_both_sides(stage):
    room = await Room.open(stage, names=[*FOUR, "Eva Melo"], absent=1)
    teacher, ana = room.teacher, room.pupils["Ana Lopes"]
    await teacher.press("z", "o", "5")
    assert "EM PAUSA TRANCADA" in teacher.prose
    assert "Pausa!" in ana.text
    assert "está trancada" in (await stage.pupil(room.lesson.record.code)).text
    await teacher.press("z", "o", "2", "enter")
    assert "Ronda 1/15" in ana.text
    await teacher.press("o", "2", "2")
    assert "Ronda 1/1 " in ana.text
    for pupil in (*room.players_at(1), *room.players_at(2)):
        await pupil.type(" n")
    assert "> 1  Terminar a aula e ver o relatório" in teacher.text
    await teacher.press("enter", "2")
    assert "Relatório da turma 4B" in teacher.text
    assert "A aula acabou." in ana.text


async def test_new_pairings_ask_before_they_end_any_game(stage):
    room = await Room.open(stage)
    before = room.lesson.tables
    await room.teacher.press("o", "3", "enter")
    assert room.lesson.tables == before
    await room.teacher.press("o", "3", "4")
    assert "Já estão todos a jogar." in room.teacher.text
    await room.teacher.press("3")
    assert [table.running for table in (*before, *room.lesson.tables)] == [False, False, True, True]


async def test_the_rules_that_she_sets_are_there_in_the_next_lesson(stage):
    room = await Room.open(stage, seated=False)
    await room.teacher.press("3", "right", "down", "left", "enter", "o", "9", "2", "escape")
    await room.teacher.press("enter", "enter")
    assert "Regras: Pequeno, 10 rondas" in room.teacher.text


async def test_one_pupil_gets_a_level_another_table_and_the_right_name(stage):
    room = await Room.open(stage, names=[*FOUR, "Eva Melo"], absent=1)
    teacher, name = room.teacher, room.names_at(1)[1]
    await teacher.press("a")
    await choose(teacher, name)
    await teacher.press("1", "2")
    assert room.lesson.places[1].game.levels == (Level.CALCULATE, Level.GUIDED)

    await teacher.press("enter", "2", "enter", "2")
    assert name in room.names_at(2)
    assert "Robô" in room.players_at(1)[0].text

    await teacher.press("enter")
    await choose(teacher, "Escolheu o nome errado")
    await teacher.press("1", "enter", "enter")
    assert name in room.names_at(2)
    await teacher.press("enter", "2")
    assert "Eva Melo" in room.names_at(2)
    assert [pupil.name for pupil in room.lesson.missing] == [name]


async def test_she_finds_her_lesson_after_a_drop_and_after_a_restart(stage):
    room = await Room.open(stage)
    await enrol(stage, name="3A")
    await room.teacher.press("z")
    await room.teacher.drop()
    for restart in (False, True):
        if restart:
            stage.school.close()
            stage.open_school()
            await stage.school.restore()
        teacher = await teacher_at(stage)
        await teacher.press("enter")
        assert f"Código: {room.lesson.record.code}" in teacher.text
        assert "EM PAUSA" in teacher.text
        assert teacher.text.count(" 1/15 ") == 2


async def test_two_lessons_at_once_keep_apart(stage):
    await enrol(stage, ["Xavier Luz", "Zita Paz"], "5A")
    room = await Room.open(stage)
    colleague = await teacher_at(stage)
    await choose(colleague, "Turma 5A")
    await colleague.press("enter", "z")
    assert "Zita Paz" in colleague.text
    assert "Ana" not in colleague.text
    assert not room.lesson.paused

    await colleague.press("escape")
    await choose(colleague, "Turma 4B")
    await room.teacher.press("o", "9", "2")
    assert "Nova turma" in colleague.text


async def test_a_colleagues_new_lesson_does_not_slip_under_her_cursor(stage):
    await enrol(stage, name="3A")
    other = await enrol(stage, name="4B")
    teacher = await teacher_at(stage)
    assert "> Turma 3A" in teacher.text
    await stage.school.start_lesson(other)
    assert "> Turma 3A" in teacher.text


async def test_keys_that_come_before_a_redraw_reach_the_pupil_that_she_meant(stage):
    room = await Room.open(stage)
    for key in ("a", "down", "enter", "1"):
        await room.teacher.visit.press(key)
    assert "Nível de ajuda de Bruno Reis" in room.teacher.text


async def test_a_long_list_of_the_missing_ends_on_a_whole_name(stage):
    room = await Room.open(stage, names=MANY[:20], absent=18)
    line = "Faltam 18: Gonçalo A., Inês A., L.Albuque., Rui A., Tomé A., Vera A. ..."
    assert f" {line}" in room.teacher.text.split("\n")


async def test_the_first_pairs_take_in_those_who_were_warming_up(stage):
    room = await Room.open(stage, names=[*FOUR, "Eva Melo"], absent=1, seated=False)
    await room.pupils["Ana Lopes"].press("c", "1")
    await room.pupils["Bruno Reis"].press("m", "enter")
    assert "1 aluno joga enquanto espera." in room.teacher.text
    assert "[ ] Eva Melo" in room.teacher.text
    await room.teacher.press("enter")
    assert [len(place.people) for place in room.lesson.places.values()] == [2, 2]
    assert all(table.running for table in room.lesson.tables)


async def test_after_a_restart_behind_one_address_one_yes_seats_the_class(stage):
    names = MANY[:28]
    lesson = await stage.school.start_lesson(await enrol(stage, names))
    for name in names:
        await arrive(stage, lesson, name, address="10.0.0.1")
    await lesson.seat_everyone()
    stage.school.close()
    stage.open_school()
    await stage.school.restore()
    (lesson,) = stage.school.lessons.values()
    teacher = await teacher_at(stage)
    await teacher.press("enter")
    assert "> Os jogos estão guardados: 28 alunos têm de voltar a ligar-se" in teacher.text

    for name in [*names, names[-1]]:
        await arrive(stage, lesson, name, address="10.0.0.1")
    await teacher.press("q")
    assert "3  Sim a todos estes (27)" in teacher.text
    await teacher.press("3")
    assert [pupil.name for pupil in lesson.missing] == names[-1:], "two asked for that seat"
    assert "1 aluno tem de voltar a ligar-se" in teacher.text
