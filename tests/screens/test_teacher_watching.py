"""The teacher's home screen: every table, everyone in the lobby, and a cursor that stays put."""

import pytest

from dados_server.play.players import Person, Ticket
from dados_server.rules.moves import AnswerStep, GiveUp, Stop
from dados_tui.screens.teacher.table_summary import SummaryWriter
from tests.screens.stage import until
from tests.screens.teaching import (
    Room,
    arrive,
    choose,
    chosen_line,
    enrol,
    projector_for,
    say_yes,
    teacher_at,
)
from tests.sessions.teaching import FOUR, MANY, answer
from tests.world import names_at, play_turn

pytestmark = pytest.mark.slow

SIZES = [(80, 24), (160, 50)]


async def many_tables(stage, count):
    lobby = stage.school.open_lobby
    for number in range(1, count + 1):
        people = [Person(f"{name}{number}", Ticket("1", "", "")) for name in ("Ana", "Rui")]
        await lobby.start_game(people, lobby.setup)
    return lobby.tables


async def test_enter_opens_a_table_with_its_best_move_and_she_cannot_play(stage):
    (table,) = await many_tables(stage, 1)
    teacher = await teacher_at(stage)
    await answer(table, (2, 3, 5), "(2+5)x3=21")
    await teacher.sees("1/15 Ana1 2 € ●Rui1 0 € (2+5)×3=21 +2 €")

    await teacher.press("enter")
    version = table.version
    await teacher.type(" pnds")
    assert table.version == version
    await answer(table, (5, 6, 6), "5x6+6=41")
    await teacher.sees("Melhor jogada: (5 + 6) × 6 = 66, por 3 €. Errou: 5 × 6 + 6 = 41")
    await teacher.press("f")
    assert "Ficha de registo" in teacher.text


async def test_lessons_and_the_open_lobby_share_her_first_screen(stage):
    room = await Room.open(stage)
    await many_tables(stage, 1)
    teacher = await teacher_at(stage)
    assert all(each in teacher.prose for each in ("1 1/15 ●Ana1", "4B 1 1/15", "4B 2 1/15"))
    await teacher.press("z", "end", "enter")
    assert not room.lesson.paused
    await teacher.press("z")
    assert room.lesson.paused


async def test_she_renames_and_removes_someone_in_the_lobby(stage):
    rude, teacher = await stage.pupil("Zzz feio"), await teacher_at(stage)
    await stage.school.enter(stage.new_client(), "Ana")
    await choose(teacher, "Sem mesa (2)")
    await choose(teacher, "Zzz feio")
    await teacher.type("1234Ana\n")
    assert "Já há alguém com o nome Ana." in teacher.prose
    await teacher.press("ctrl+u")
    await teacher.type("Zé\n")
    await rude.sees("Olá, Zé!")

    await teacher.press("enter", "5", "enter")
    assert names_at(rude.client) == ["Zé"]
    await teacher.press("5")
    await say_yes(teacher)
    await rude.sees("tirou-te do jogo.")


async def test_a_skip_that_comes_too_late_says_so(stage):
    (table,) = await many_tables(stage, 1)
    teacher = await teacher_at(stage)
    await teacher.press("enter", "enter", "2")
    await play_turn(table)
    await say_yes(teacher)
    assert "Já não é a vez de Ana1." in teacher.text
    await teacher.press("escape", "escape", "enter", "2")
    await say_yes(teacher)
    assert "A vez de Rui1 foi saltada." in teacher.text


async def test_she_ends_one_game_after_a_question(stage):
    ana, _ = await stage.game()
    teacher = await teacher_at(stage)
    await teacher.press("enter", "enter", "5", "enter")
    assert stage.table.running
    await teacher.press("5")
    await say_yes(teacher)
    assert "Empate!" in teacher.text
    await ana.sees("Empate")


async def test_a_claim_waits_until_she_asks_for_it(stage):
    _, rui = await stage.game()
    await rui.drop()
    teacher = await teacher_at(stage)
    await teacher.type("a\n4Z")
    again = await stage.pupil("Rui")
    await teacher.type("q")
    assert "Zq" in teacher.text
    assert "É mesmo" not in teacher.text
    await teacher.press("escape")
    assert "É mesmo Rui" in teacher.text
    await teacher.press("q")
    assert chosen_line(teacher) == "1 Sim, é Rui"
    await teacher.press("enter")
    await again.sees("Mesa 1")
    assert "É mesmo" not in teacher.text


async def test_enter_does_not_give_away_a_seat_that_is_in_use(stage):
    _, rui = await stage.game()
    teacher = await teacher_at(stage)
    await stage.school.enter(stage.new_client(), "Rui")
    await teacher.press("q", "enter")
    assert "Quem lá estiver sai." in teacher.prose
    assert names_at(rui.client) == ["Rui"]


@pytest.mark.parametrize(
    ("size", "draw", "in_view", "row_above"),
    [((80, 24), "line", 18, 39), ((160, 50), "card", 20, 35)],
)
async def test_only_tables_in_view_that_changed_are_drawn_and_the_rest_scroll(
    stage, monkeypatch, size, draw, in_view, row_above
):
    drawn, original = [], getattr(SummaryWriter, draw)

    def spy(writer, summary, *args, **kwargs):
        drawn.append(summary.table.number)
        return original(writer, summary, *args, **kwargs)

    monkeypatch.setattr(SummaryWriter, draw, spy)
    tables = await many_tables(stage, 40)
    teacher = await teacher_at(stage, size=size)
    assert 15 <= max(drawn) <= in_view
    drawn.clear()
    await answer(tables[30], (2, 3, 5), "(2+5)x3=21")
    await answer(tables[1], (2, 3, 5), "(2+5)x3=21")
    await teacher.sees("Ana2 2 €")
    assert set(drawn) == {2}

    await teacher.press("end")
    assert "Ana40 " in teacher.text
    await teacher.press("up", "enter")
    assert f"Mesa {row_above} " in teacher.text.split("\n")[0]


@pytest.mark.parametrize("size", SIZES)
async def test_a_click_opens_a_table_after_scrolling_too(stage, size):
    await many_tables(stage, 40)
    teacher = await teacher_at(stage, size=size)
    await teacher.press("end")
    await teacher.click_on("Ana37 0")
    assert "Mesa 37 " in teacher.text.split("\n")[0]


async def test_tab_goes_round_the_flagged_tables(stage):
    room = await Room.open(stage, names=MANY)
    for number in (3, 20):
        room.raise_hand(room.names_at(number)[0])
    await room.teacher.sees("2 mesas com aviso (Tab)")
    for number in (3, 20, 3):
        await room.teacher.press("tab")
        assert chosen_line(room.teacher).startswith(f"{number} 1/15")


async def test_no_lesson_or_table_that_arrives_moves_her_cursor(stage):
    empty_handed = await teacher_at(stage)
    await enrol(stage, name="3A")
    other, teacher = await enrol(stage, name="4B"), await teacher_at(stage)
    await stage.school.start_lesson(other)
    await many_tables(stage, 1)
    for viewer, line in ((empty_handed, "+ Nova turma"), (teacher, "Turma 3A 4 alunos")):
        await viewer.sees("aula a decorrer", "Ana1")
        assert chosen_line(viewer) == line


async def test_the_steps_that_come_when_the_games_end_do_not_take_the_cursor(stage):
    room = await Room.open(stage)
    for table in room.lesson.tables:
        await table.impose(Stop())
    await room.teacher.sees("Formar pares ao acaso")
    assert chosen_line(room.teacher).startswith("1 fim")


async def test_the_cursor_keeps_to_a_pupil_who_comes_in_and_leaves_a_guest_who_goes(stage):
    room = await Room.open(stage, absent=1)
    await room.teacher.press("a", "end")
    assert chosen_line(room.teacher) == "Duarte Sá falta"
    await arrive(stage, room.lesson, "Duarte Sá")
    await room.teacher.sees("Com ligação: 4")
    assert chosen_line(room.teacher) == "Duarte Sá Mesa 2"

    await stage.school.enter(guest := stage.new_client(), "Zé")
    await room.teacher.press("escape", "escape", "a")
    assert chosen_line(room.teacher) == "Zé sem mesa"
    await stage.school.disconnect(guest)
    await room.teacher.sees("Com ligação: 4")
    await room.teacher.press("enter")
    assert (chosen_line(room.teacher), "│" in room.teacher.text) == ("", False)


@pytest.mark.parametrize("size", SIZES)
async def test_among_several_lessons_enter_alone_opens_none_and_the_classes_show(stage, size):
    await Room.open(stage, names=MANY[:30])
    for name in ("1A", "2A", "3A"):
        await enrol(stage, FOUR, name)
    await stage.school.start_lesson(await enrol(stage, FOUR, "5A"))
    teacher = await teacher_at(stage, size=size)
    before = teacher.text
    assert all(each in before for each in ("Turma 1A", "Turma 3A", "Nova turma"))
    await teacher.press("enter", "enter", "enter")
    assert teacher.text == before
    await choose(teacher, "Turma 5A")
    assert "Aula do 5A" in teacher.text


async def test_leaving_asks_first(stage):
    teacher = await teacher_at(stage)
    await teacher.press("escape", "enter", "escape")
    assert "Sair do Dados?" in teacher.text
    await teacher.press("down")
    teacher.driver.feed(b"\r")
    await until(lambda: teacher.has_left)


async def test_a_mistake_reaches_her_live_list_and_she_can_go_over_it_with_the_class(stage):
    room = await Room.open(stage)
    teacher, projector = room.teacher, await projector_for(stage, room.lesson)
    table = room.lesson.places[1]
    name = table.on_turn.name
    await answer(table, (2, 3, 5), "(2+5)x3=24")
    await table.submit(table.on_turn, table.version, AnswerStep(1, 24))
    await teacher.press("a")
    for _ in FOUR:
        if name not in chosen_line(teacher):
            await teacher.press("down")
    await teacher.sees("Último engano: (2 + 5) × 3 = 24 (errou 3 × 7).")

    await table.submit(table.on_turn, table.version, GiveUp())
    await teacher.press("j", "4", "enter")
    steps = "Primeiro 2 + 5 = 7, depois 7 × 3 = 21."
    await teacher.sees(steps)
    await projector.sees("Esta conta está errada.")
    assert "Primeiro" not in projector.text
