import pytest

from dados_server.classroom.projection import ShowTournament, TournamentPage
from dados_server.rules.options import Options
from dados_server.rules.setup import Setup
from dados_tui.widgets.podium import Step, podium_lines
from tests.screens.teaching import Room, choose, chosen_line, projector_for, say_yes
from tests.sessions.teaching import FOUR, MANY
from tests.sessions.tournaments import play_round


async def gathered(stage, **how):
    room = await Room.open(stage, seated=False, **how)
    await room.lesson.change_setup(Setup(room.lesson.setup.board, Options(rounds=1)))
    return room


async def test_two_keys_start_it_and_one_starts_each_next_round(stage):
    room = await gathered(stage)
    teacher, projector = room.teacher, await projector_for(stage, room.lesson)
    await teacher.press("t", "enter")
    await teacher.sees("Ainda há 2 jogos por acabar.")
    await projector.sees("Jornada 1: quem joga com quem", *FOUR)
    await teacher.press("enter")
    await teacher.sees("A jornada ainda não acabou.")

    await play_round(room.lesson)
    await projector.sees("Classificação depois da jornada 1", "adversários com mais pontos")
    await teacher.press("enter")
    await teacher.sees("Jornada 2")
    await teacher.press("2")
    await say_yes(teacher)
    await teacher.press("enter")  # Nobody had played, so round 2 starts again.
    await teacher.sees("Ainda há 2 jogos por acabar.")
    await teacher.press("escape")
    await teacher.sees("TORNEIO, jornada 2: falta acabar 2 jogos")

    await teacher.press("o", "t", "8")
    await say_yes(teacher)
    await projector.sees(
        "Parabéns a todos!", room.teacher.session.tournament.view().standings[0].name
    )
    await teacher.press("7")
    await teacher.sees("tournament 4B > torneio-4B.pdf")
    await teacher.press("escape", "1", "3")
    await teacher.sees("Os mesmos dados em todas as mesas: sim")
    await teacher.press("1")
    await projector.sees("Todas as mesas têm os mesmos dados.")
    await teacher.press("7", "down")
    await teacher.sees("tournament 4B --number 1 > torneio-4B-1.pdf")


async def test_it_asks_before_its_start_ends_the_games_in_play(stage):
    room = await Room.open(stage)
    teacher, tables = room.teacher, list(room.lesson.tables)
    await teacher.press("t", "enter")
    await teacher.sees("Há 2 jogos a decorrer. Esses jogos acabam agora.")
    await teacher.press("enter")
    assert [table.running for table in tables] == [True, True]
    await teacher.press("enter")
    await say_yes(teacher)
    await teacher.sees("Ainda há 2 jogos por acabar.")
    assert [table.running for table in tables] == [False, False]
    assert "Começar a jornada 2" in chosen_line(teacher)


async def test_a_groups_start_asks_too_and_counts_only_the_games_that_it_ends(stage):
    room = await Room.open(stage, names=MANY[:6])
    teacher, tables = room.teacher, list(room.lesson.tables)
    group = room.names_at(1) + room.names_at(2)
    await teacher.press("t", "2")
    for pupil in room.lesson.roll_call:
        await teacher.press(*[" "] * (pupil.name in group), "down")
    await teacher.press("enter")
    await teacher.sees("Há 2 jogos a decorrer.")
    await teacher.press("enter")
    await teacher.sees("Marcados: 4")
    assert [table.running for table in tables] == [True, True, True]
    await teacher.press("enter")
    await say_yes(teacher)
    await teacher.sees("Ainda há 2 jogos por acabar.")
    assert [table.running for table in tables] == [False, False, True]
    assert "Começar a jornada 2" in chosen_line(teacher)


async def test_a_later_round_asks_before_it_ends_games_begun_in_between(stage):
    room = await gathered(stage)
    teacher = room.teacher
    await teacher.press("t", "enter")
    await teacher.sees("Ainda há 2 jogos por acabar.")
    await play_round(room.lesson)
    await room.lesson.seat_everyone()
    tables = [table for table in room.lesson.tables if table.running]
    await teacher.press("enter")
    await teacher.sees("Há 2 jogos a decorrer.")
    assert [table.running for table in tables] == [True, True]
    await say_yes(teacher)
    await teacher.sees("Jornada 2", "Ainda há 2 jogos por acabar.")
    assert [table.running for table in tables] == [False, False]


async def test_between_rounds_enter_on_the_lessons_screen_leads_to_the_next_round(stage):
    room = await gathered(stage)
    await room.teacher.press("T", "enter", "escape")
    await room.teacher.sees("Aula do 4B")
    await play_round(room.lesson)
    await room.teacher.sees("Formar pares ao acaso")
    await room.teacher.press("enter", "enter")
    await room.teacher.sees("Jornada 2", "Ainda há 2 jogos por acabar.")


async def test_she_picks_a_group_corrects_a_result_and_drops_a_pupil(stage):
    room = await gathered(stage)
    teacher = room.teacher
    await teacher.press("t", "4")
    await teacher.sees("Regras dos próximos jogos")
    await teacher.press("escape", "2", " ", "down", " ", "enter")
    await teacher.sees("O grupo tem de ter de 3 a 10 alunos.")
    await teacher.press("down", " ", "enter")
    await teacher.sees("Todos contra todos", "Folga:")
    assert chosen_line(teacher).startswith("1 Começar a jornada 2")

    await play_round(room.lesson)
    await teacher.press("3", "enter")
    await choose(teacher, "Empate")
    await teacher.sees("Empate *")
    await teacher.press("escape", "5", " ")
    await teacher.sees("[ ] Ana Lopes", "[x] Bruno Reis")
    await teacher.press("escape", "4")
    await teacher.sees("Ana Lopes (saiu)", "0-1-0")

    await stage.school.end_lesson(room.lesson)  # Another window ends it, under two open screens.
    await teacher.sees("Nova turma")


async def test_a_large_class_fits_the_smallest_projector(stage):
    size = len(MANY)
    room = await gathered(stage, names=MANY[:size])
    projector = await projector_for(stage, room.lesson)
    await room.teacher.press("t", "3", "1")
    await projector.sees(*MANY[:size])
    await room.teacher.drop()  # Its redraws would take most of the test's time.
    await play_round(room.lesson)
    room.lesson.project(ShowTournament(TournamentPage.ALL_PLACES))
    await projector.sees("Pontos")
    assert projector.text.count(".º") == size


@pytest.mark.parametrize("colour", [True, False])
def test_the_podium_keeps_its_size_with_ties_and_wide_letters(colour):
    steps = (Step(("李小龙", "Ana", "Rui", "Eva"), "9 pontos"), Step(), Step(("Tomé",), "3 pontos"))
    lines = podium_lines(steps, 3, 80, 20, colour)
    assert [line.cell_length for line in lines] == [80] * 20
    assert all(any(name in line.text for line in lines) for name in ("李小龙", "Eva", "Tomé"))


async def test_she_chooses_which_of_its_pages_the_projector_shows(stage):
    room = await gathered(stage)
    teacher, projector = room.teacher, await projector_for(stage, room.lesson)
    await teacher.press("t", "enter")
    await play_round(room.lesson)
    await projector.sees("Classificação depois da jornada 1")
    await choose(teacher, "rojetor")
    await choose(teacher, "Os pares da jornada")
    await projector.sees("Jornada 1: quem joga com quem")
