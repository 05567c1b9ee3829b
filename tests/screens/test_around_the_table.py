"""The way to a game and out of it: the lobby, the class list, leaving and the rematch."""

import asyncio
from dataclasses import replace

import pytest

from dados_server.bots import Skill
from dados_server.i18n.translator import Language
from dados_server.play.bot_runner import BotRunner
from dados_server.play.table import IDLE_SECONDS
from dados_server.roster import Entry
from dados_server.rules.options import Options, Rule
from dados_server.sessions.pupil.session import PupilSession
from dados_server.store import importing
from dados_tui.screens.pupil.app import PupilApp
from dados_tui.screens.pupil.lobby import LobbyScreen
from dados_tui.screens.pupil.play import PlayScreen
from tests.screens.stage import until

pytestmark = pytest.mark.slow

GIVE_UP = (" ", "n", "down", "enter")


async def lesson_of(stage, *names):
    entries = [Entry(number, name) for number, name in enumerate(names, 1)]
    summary = await stage.store.write(importing.import_class, "4B", entries)
    return await stage.school.start_lesson(summary.school_class)


async def test_one_opens_a_table_and_another_joins_with_one_key(stage):
    ana, rui = await stage.pupil("Ana"), await stage.pupil("Rui")
    await ana.press("m", "enter")
    assert "À espera de mais 1 jogador" in ana.text
    await rui.sees("Falta 1 jogador: Ana")
    assert "> G   ▲  Aprender" in rui.text  # The highlight has not moved by itself.
    await rui.press("1")
    await ana.sees("Ronda 1/15")


async def test_a_double_enter_after_the_name_starts_nothing(stage):
    await (await stage.pupil("Ana")).press("m", "enter")
    rui = await stage.connect()
    await rui.send("Rui\r\r\r")
    assert "Olá, Rui!" in rui.text


async def test_among_many_tables_a_number_is_typed_whole(stage):
    lobby = stage.school.open_lobby
    for number in range(1, 13):
        await stage.school.enter(client := stage.new_client(), f"Host{number}")
        await lobby.open_table(client, lobby.setup, 2)
    rui = await stage.pupil("Rui")
    await rui.type("12\n")
    assert [table.number for table in lobby.tables] == [12]


async def test_a_teachers_board_appears_without_a_restart_beside_a_broken_one(stage):
    ana = await stage.pupil("Ana")
    stage.folder.boards.mkdir()
    (stage.folder.boards / "mau.toml").write_text("name = ")
    (stage.folder.boards / "meu.toml").write_text(
        'name = "[b]Meu"\ncolumns = 3\n[hexagon]\neuros = 4\nnumbers = "7-9"'
    )
    await ana.press("m", "down", *["right"] * 4)
    await ana.sees("< [b]Meu >", "1 ficheiro de tabuleiro")


async def test_a_watcher_sees_the_game(stage):
    ana, _ = await stage.game((2, 3, 5))
    ines = await stage.pupil("Inês")
    await ines.press("1", " ")
    await ana.type(" (2+5)x3=21\n")
    await ines.sees("Ana: (2 + 5) × 3 = 21")
    await ines.press("escape")
    assert "Ana 2 €  Rui 0 €" in ines.text


async def test_two_share_a_keyboard_and_each_has_figures_at_the_end(stage):
    stage.open_school((2, 3, 5), (2, 3, 5), local=True)
    lobby = stage.school.open_lobby
    lobby.setup = replace(lobby.setup, options=Options(rounds=1))
    both = await stage.pupil("Ana")
    await both.type("m\nRui\n")
    await both.type(" (2+5)x3=21\n 9\n10\n")
    assert "Parabéns" not in both.text
    assert "Ana Rui Contas certas à primeira 0 de 1 1 de 1" in both.prose


async def test_a_robot_writes_out_its_steps(stage, monkeypatch):
    async def pause(runner, beats):
        await asyncio.sleep(600 if len(stage.table.working) == 2 else 0)

    monkeypatch.setattr(BotRunner, "_pause", pause)
    _, rui = await stage.game((2, 3, 5))
    await stage.table.substitute(0, Skill.HARD)
    await rui.sees("2 + 5 = 7  7 × 3 = 21")


async def test_leaving_asks_first_and_the_other_may_go_on_against_a_robot(stage):
    ana, rui = await stage.game()
    await ana.press("escape", "enter")
    assert stage.table.running
    await ana.press("escape", "down", "enter")
    assert "Sala de jogos" in ana.text
    await rui.sees("Rui ganhou", "só ficou um jogador")
    await rui.press("c")
    assert "Robô médio" in rui.text


async def test_an_idle_player_is_skipped_from_the_options(stage):
    _, rui = await stage.game()
    await rui.press("o")
    assert "Saltar" not in rui.text
    stage.now += IDLE_SECONDS
    stage.table.changed.fire()
    await rui.sees("Ana não joga há dois minutos")
    await rui.press("o", "down", "enter")
    assert "A vez de Ana foi saltada" in rui.text


async def test_the_question_about_a_seat_ignores_stray_keys_and_can_be_put_off(stage):
    ana, rui = await stage.game((2, 3, 5))
    await rui.drop()
    await ana.press(" ")
    back = await stage.pupil("Rui")
    await ana.sees("Carrega em O para dizeres se é mesmo Rui")
    await ana.type("(2+5)x3=21\n\n1\n")
    assert "Sim, é Rui" in ana.text
    await ana.press("escape")
    assert "Sim, é Rui" not in ana.text and "Voltar ao jogo" in back.text
    await ana.press("o", "down", "enter")
    await back.sees("É a tua vez,")


async def test_the_question_about_a_seat_shows_over_a_pause(stage):
    lesson = await lesson_of(stage, "Ana Sá", "Rui Sá")
    ana, rui = [await stage.pupil(lesson.record.code) for _ in range(2)]
    await ana.type("Ana Sá\n")
    await rui.type("Rui Sá\n")
    await lesson.seat_everyone()
    await lesson.set_paused(True)
    await ana.drop()
    back = await stage.pupil(lesson.record.code)
    await back.type("Ana Sá\n")
    await rui.sees("é mesmo Ana Sá?")
    await rui.press("down", "enter")
    await back.sees("Pausa!")
    await back.press(" ", "escape", "enter")
    await lesson.set_paused(False)
    await back.sees("Ronda 1/15")
    assert lesson.tables[0].version == 0


async def test_a_full_name_seats_nobody_until_it_is_confirmed_by_name(stage):
    lesson = await lesson_of(stage, "João Alves", "Pedro Sá", "Inês Reis")
    joao = await stage.pupil(lesson.record.code)
    await joao.press("enter")
    assert "Primeiro escolhe o teu nome" in joao.text
    await joao.type("João Pedro")
    assert "Pedro Sá" not in joao.text
    await joao.type("\n\n")
    assert "És João Alves, com o número 1?" in joao.text and lesson.people == []
    await joao.press("1")
    assert "Olá, João Alves!" in joao.text


async def test_names_are_picked_with_arrows_or_the_mouse_and_two_can_share(stage):
    lesson = await lesson_of(stage, "João Alves", "Pedro Sá", "Inês Reis")
    both = await stage.pupil(lesson.record.code)
    await both.press("down", "down", "+", "1")
    assert "Pedro Sá e... quem mais?" in both.text
    await both.click_on("Inês Reis")
    await both.click_on("Sim, Inês Reis")
    await both.press("+")
    await both.type("joao alves\n")
    assert "Olá, Pedro Sá, Inês Reis e João Alves!" in both.text


async def test_a_plus_after_the_second_name_picks_it(stage):
    lesson = await lesson_of(stage, "João Alves", "Pedro Sá", "Inês Reis")
    three = await stage.pupil(lesson.record.code)
    await three.type("pedro+1ines+1")
    await three.sees("Olá, Pedro Sá e Inês Reis!", "Juntar um colega")


async def test_someone_elses_name_leads_back_to_the_list_and_leaving_asks_first(stage):
    lesson = await lesson_of(stage, "João Alves", "Pedro Sá")
    joao, other = [await stage.pupil(lesson.record.code) for _ in range(2)]
    for viewer in (joao, other):
        await viewer.type("João Alves\n")
    assert "Carrega em Esc e escolhe o teu." in other.text
    await other.press("escape")
    assert "(João Alves)" in other.text
    await joao.press("escape", "escape", "escape", "enter")
    assert len(lesson.missing) == 1
    await joao.press("escape", "down", "enter")
    assert len(lesson.missing) == 2


async def test_a_rematch_waits_for_both_and_the_loser_is_not_congratulated(stage):
    ana, rui = await stage.game((2, 3, 5), rounds=1)
    await ana.type(" (2+5)x3=21\n")
    await rui.press(*GIVE_UP, "enter", "enter")
    await ana.sees("Parabéns!")
    assert "Ana ganhou" in rui.text and "Parabéns" not in rui.text
    await ana.press("r")
    await rui.sees("Ana quer jogar outra vez")
    await rui.press("r")
    assert "É a tua vez," in rui.text


async def test_a_newcomer_reaches_the_first_game_with_enter_and_ends_in_the_lobby(stage):
    ana = await stage.pupil("Ana")
    await ana.type("\n 21\n\n (3+4)x5=35\n  s6\n2+4\n")
    assert "Já sabes jogar" in ana.text
    await ana.press(" ")
    assert "O que queres fazer?" in ana.text


async def test_a_small_window_says_so_takes_no_keys_and_recovers(stage):
    ana, _ = await stage.game((2, 3, 5))
    await ana.type(" (2+5)")
    await ana.resize(60, 20)
    await ana.sees("pequena demais (60×20)")
    await ana.press("n", "escape")
    await ana.resize(80, 24)
    await ana.sees("(2+5) ")


async def test_help_and_language_work_while_a_name_is_typed(stage):
    ana = await stage.connect()
    await ana.press("A", "n", "?")
    assert "Como se joga" in ana.text
    await ana.press("f2", "escape", "a")
    await ana.sees("What is your name?", " Ana")


async def test_a_refusal_stays_through_a_change_of_language(stage):
    ana = await stage.connect()
    await ana.press("!", "enter", "f2")
    assert "at least one letter" in ana.text
    await ana.press("a")
    assert "at least one letter" not in ana.text


async def test_the_record_sheet_and_help_say_when_the_turn_has_come(stage):
    ana, rui = await stage.game(board="pequeno", rule=Rule.PASS)
    await rui.press("f")
    assert "É a tua vez" not in rui.text
    await ana.press(*GIVE_UP)
    await rui.sees("É a tua vez, Rui!")
    await rui.press("f1")
    assert "É a tua vez, Rui!" in rui.text and "junta figuras" not in rui.prose
    assert rui.session.help_view().setup.board.name == "Pequeno"


async def test_the_app_also_runs_under_textuals_pilot(stage):
    session = PupilSession(stage.school, stage.new_client())
    app = PupilApp(session, Language.PT)
    async with app.run_test() as pilot:
        await pilot.press(*"Rui", "enter")
        await until(lambda: isinstance(app.screen, LobbyScreen))
        await pilot.press("c", "3")
        await until(lambda: isinstance(app.screen, PlayScreen))
        assert [player.bot for player in session.view().place.table.players].count(Skill.HARD) == 1
