"""The teacher with no class: every table, and everyone in the lobby."""

from dados_server.classroom.attention import LONG_TURN_SECONDS
from dados_server.play.players import Person, Ticket
from dados_tui.canvas.screens.teacher import glance
from tests.canvas.teaching import Room, choose, teacher_at


async def many_tables(stage, count):
    lobby = stage.school.open_lobby
    for number in range(1, count + 1):
        people = [Person(f"{name}{number}", Ticket("1", "", "")) for name in ("Ana", "Rui")]
        await lobby.start_game(people, lobby.setup)


async def test_enter_opens_a_table_with_its_best_move_and_she_cannot_play(stage):
    ana, rui = await stage.game((2, 3, 5), (5, 6, 6))
    teacher = await teacher_at(stage)
    await ana.type(" (2+5)x3=21\n")
    assert "1/15 Ana 2 € >Rui 0 € (2+5)×3=21 +2 €" in teacher.prose

    await teacher.press("enter")
    version = stage.table.version
    await teacher.type(" pnds")
    assert stage.table.version == version
    await rui.type(" 5x6+6=41\n")
    assert "Melhor jogada: (5 + 6) × 6 = 66, por 3 €. Errou: 5 × 6 + 6 = 41" in teacher.prose
    await teacher.press("f")
    assert "Ficha de registo" in teacher.text


async def test_the_tables_of_lessons_and_of_the_open_lobby_share_her_first_screen(stage):
    await Room.open(stage)
    await many_tables(stage, 1)
    prose = (await teacher_at(stage)).prose
    assert all(each in prose for each in ("1 1/15 >Ana1", "4B 1 1/15", "4B 2 1/15"))


async def test_she_renames_someone_in_the_lobby_and_removes_a_dead_connection(stage):
    ana, rui = await stage.game()
    rude = await stage.pupil("Zzz feio")
    await rui.drop()
    teacher = await teacher_at(stage)
    await teacher.press("a")
    await choose(teacher, "Zzz feio")
    await teacher.type("1Ana\n")
    assert "Já há alguém com o nome Ana." in teacher.prose
    await teacher.press("ctrl+u")
    await teacher.type("Zé\n")
    assert "Olá, Zé!" in rude.text

    await choose(teacher, "Rui")
    await choose(teacher, "Tirar do jogo")
    await teacher.press("enter")
    assert len(stage.table.people) == 2
    await teacher.press("2", "2")
    assert stage.table.running
    assert "Robô" in ana.text

    await choose(teacher, "Zé")
    await teacher.press("2", "2")
    assert "O professor tirou-te do jogo." in rude.text


async def test_a_skip_that_comes_too_late_costs_nobody_a_turn(stage):
    ana, _ = await stage.game((2, 3, 5))
    teacher = await teacher_at(stage)
    await teacher.press("enter", "enter", "1")
    await ana.type(" (2+5)x3=21\n")
    await teacher.press("2")
    assert "Já não é a vez de Ana." in teacher.text
    await teacher.press("escape", "escape", "enter", "1", "2")
    assert "A vez de Rui foi saltada." in ana.text


async def test_a_claim_waits_until_she_asks_for_it(stage):
    _, rui = await stage.game()
    await rui.drop()
    teacher = await teacher_at(stage)
    await teacher.type("+4")
    again = await stage.pupil("Rui")
    await teacher.type("1q")
    assert "41q_" in teacher.text
    await teacher.press("escape")
    assert "É mesmo Rui" in teacher.text
    await teacher.press("q")
    assert "> 1  Sim, é Rui" in teacher.text
    assert "Voltar ao jogo" in again.text
    await teacher.press("enter")
    assert "Mesa 1" in again.text
    assert "É mesmo" not in teacher.text


async def test_a_timer_runs_only_until_a_turn_has_grown_long(stage):
    await stage.game()
    teacher = await teacher_at(stage)
    stage.now += 20
    assert teacher.visit.screen.redraw_in() == LONG_TURN_SECONDS - 20
    assert "DEMORA" not in teacher.text
    stage.now += LONG_TURN_SECONDS
    assert "DEMORA Ana" in teacher.text
    assert teacher.visit.screen.redraw_in() is None


async def test_only_the_tables_in_view_are_painted_and_the_rest_scroll(stage, monkeypatch):
    await many_tables(stage, 40)
    small, large = await teacher_at(stage), await teacher_at(stage, size=(160, 50))
    painted = []
    monkeypatch.setattr(glance, "flags_at", lambda table: painted.append(table) or [])
    for teacher, most in ((small, 17), (large, 15)):
        painted.clear()
        assert "Ana15 " in teacher.text
        assert len(painted) == most
        await teacher.press("end")
        assert "Ana40 " in teacher.text
        await teacher.press("up", "enter")
    assert "Mesa 39 " in small.text.split("\n")[0]
    assert "Mesa 35 " in large.text.split("\n")[0]


async def test_a_click_opens_a_table(stage):
    await many_tables(stage, 3)
    for size in ((80, 24), (160, 50)):
        teacher = await teacher_at(stage, size=size)
        await teacher.click_on("Ana2")
        assert "Mesa 2 " in teacher.text.split("\n")[0]
