"""The way to a game and out of it: the lobby, the waiting room, leaving and the rematch."""

import sqlite3

from dados_server.bots import Skill
from dados_server.play.table import IDLE_SECONDS
from dados_server.rules.game import Ending
from dados_server.rules.options import Level, Options, Rule
from dados_server.store import games
from tests.canvas.stage import until


async def test_one_opens_a_table_and_another_joins_with_one_key(stage):
    ana, rui = await stage.pupil("Ana"), await stage.pupil("Rui")
    await ana.press("m", "enter")
    assert "À espera de mais 1 jogador" in ana.text
    assert "Falta 1 jogador: Ana" in rui.text
    await rui.press("enter")
    assert "Ronda 1/15" in ana.text
    assert "Ronda 1/15" in rui.text


async def test_the_form_sets_every_option(stage):
    ana = await stage.pupil("Ana")
    await ana.press("m", "right", "down", "right", "down", "right", "right", "right")
    await ana.press("down", "down", "right", "down", "right", "down", "right", "down", "left")
    await ana.press("enter")
    (room,) = stage.school.open_lobby.rooms
    assert (room.size, room.setup.board.name) == (3, "Pequeno")
    assert room.setup.options == Options(
        rounds=None, level=Level.FREE, sum_cap=2, dry_rounds=3, hints=False
    )


async def test_a_teachers_board_appears_without_a_restart_beside_a_broken_one(stage):
    ana = await stage.pupil("Ana")
    stage.folder.boards.mkdir()
    (stage.folder.boards / "mau.toml").write_text("name = ")
    (stage.folder.boards / "meu.toml").write_text(
        'name = "Meu"\ncolumns = 3\n[hexagon]\neuros = 4\nnumbers = "7-9"'
    )
    await ana.press("m", "down", "left")
    assert "< Meu >" in ana.text
    assert "{ } 4 €" in ana.text
    assert "1 ficheiro de tabuleiro" in ana.prose


async def test_the_lobby_cursor_stays_on_its_row_as_tables_come(stage):
    ana, rui = await stage.pupil("Ana"), await stage.pupil("Rui")
    await rui.press("down", "down")
    await ana.press("m", "enter")
    assert "> T  Treinar" in rui.text


async def test_a_watcher_sees_the_game_and_cannot_move(stage):
    ana, _ = await stage.game((2, 3, 5))
    ines = await stage.pupil("Inês")
    await ines.press("1", " ")
    assert stage.table.version == 0
    await ana.type(" (2+5)x3=21\n")
    assert "Ana: (2 + 5) × 3 = 21" in ines.text
    await ines.press("escape")
    assert "Ana 2 €  Rui 0 €" in ines.text


async def test_two_people_share_a_keyboard(stage):
    both = await stage.pupil("Ana")
    await both.type("m\n+Rui\n")
    first = both.visit.screen.mover.name
    await both.type(" n")
    assert f"É a tua vez, {({'Ana', 'Rui'} - {first}).pop()}!" in both.text


async def test_a_robot_writes_out_its_steps(stage):
    ana = await stage.pupil("Ana")
    await ana.press("c", "3")
    (table,) = stage.school.open_lobby.tables
    seen = []
    table.changed.watch(lambda: seen.append((table.working, ana.text)))
    await ana.type(" n")
    await until(lambda: any(turn.capture.numbers for turn in table.game.history))
    first, second = next(
        t.capture for t in table.game.history if t.capture.numbers
    ).expression.steps
    lines = (f"{first}={first.value}", f"{second}={second.value}")
    assert any(f"= {first.value}  {first.value} " in text for shown, text in seen if shown == lines)


async def test_leaving_asks_first_and_the_other_may_go_on_against_a_robot(stage):
    ana, rui = await stage.game()
    await ana.press("escape", "enter")
    assert stage.table.running
    await ana.press("escape", "2")
    assert "Sala de jogos" in ana.text
    assert "Rui ganhou" in rui.text
    assert "só ficou um jogador" in rui.text
    await rui.press("c")
    assert "Robô médio" in rui.text
    assert stage.table.running


async def test_two_play_on_when_a_third_leaves(stage):
    ana, rui, _ = await stage.game(names=("Ana", "Rui", "Inês"))
    await ana.press("escape", "2")
    assert "É a tua vez, Rui!" in rui.text


async def test_an_idle_player_can_be_skipped_after_two_minutes(stage):
    _, rui = await stage.game()
    await rui.press("o")
    assert "Saltar" not in rui.text
    assert rui.visit.screen.redraw_in() == IDLE_SECONDS
    stage.now += IDLE_SECONDS
    assert "Ana não joga há dois minutos" in rui.text
    await rui.press("o", "2")
    assert "A vez de Ana foi saltada" in rui.text


async def test_the_others_may_end_a_game_that_someone_dropped_out_of(stage):
    ana, rui = await stage.game()
    await ana.drop()
    assert "Ana está sem ligação" in rui.text
    await rui.press("o", "4")
    assert stage.table.game.ending is Ending.STOPPED


async def test_the_question_about_a_seat_waits_for_the_turn_and_ignores_a_stray_enter(stage):
    ana, rui = await stage.game((2, 3, 5))
    await rui.drop()
    await ana.press(" ")
    back = await stage.pupil("Rui")
    assert "Carrega em O para dizeres se é mesmo Rui" in ana.prose
    await ana.type("(2+5)x3=21\n\n")
    assert "é mesmo Rui?" in ana.prose
    assert "Voltar ao jogo" in back.text
    await ana.press("1")
    assert "É a tua vez, Rui!" in back.text


async def test_on_their_own_turn_a_player_answers_about_a_seat_only_on_purpose(stage):
    ana, rui = await stage.game((2, 3, 5))
    await rui.drop()
    back = await stage.pupil("Rui")
    await ana.type(" 1")
    assert "Voltar ao jogo" in back.text
    await ana.press("o", "1")
    assert "Ana está a calcular" in back.text
    await ana.type("0\n")
    assert "Ana: 2 + 3 + 5 = 10" in back.text


async def test_a_robot_that_cannot_save_says_so_and_goes_on_later(stage, monkeypatch):
    def full_disk(*_):
        raise sqlite3.OperationalError("database or disk is full")

    ana, rui = await stage.game()
    await ana.drop()
    await stage.table.substitute(0, Skill.HARD)
    with monkeypatch.context() as patch:
        patch.setattr(games, "append", full_disk)
        await until(lambda: "Não consegui guardar" in rui.text)
    await until(lambda: "É a tua vez, Rui!" in rui.text)
    assert "Não consegui guardar" not in rui.text


async def test_a_rematch_waits_for_both_and_rotates_who_starts(stage):
    ana, rui = await stage.game(rounds=1)
    await ana.type(" n")
    await rui.type(" n\n\n")
    assert "Empate! Ganham Ana e Rui" in ana.text
    await ana.press("r")
    assert "Ana quer jogar outra vez" in rui.text
    await rui.press("r")
    assert "É a tua vez, Rui!" in rui.text


async def test_practice_gives_way_to_the_game_that_was_waited_for(stage):
    ana, rui = await stage.pupil("Ana"), await stage.pupil("Rui")
    await ana.press("m", "enter", "t", "n")
    assert "Havia (2 + 3) × 5 = 25" in ana.prose
    await ana.press(" ")
    assert "desafio 2" in ana.text
    assert "Falta 1 jogador" in rui.text
    await rui.press("enter")
    assert "Ronda 1/15" in ana.text


async def test_the_first_game_ends_with_a_sum(stage):
    ana = await stage.pupil("Ana")
    await ana.type("g 21\n  (3+4)x5=35\n  n  ")
    assert "jogada 3 de 3" in ana.text
    await ana.type("s6\n2+4\n")
    assert "Já sabes jogar" in ana.text
    await ana.press(" ")
    assert "Sala de jogos" in ana.text


async def test_a_small_window_says_so_takes_no_keys_and_recovers(stage):
    ana, _ = await stage.game((2, 3, 5))
    await ana.type(" (2+5)")
    ana.size = (60, 20)
    assert "pequena demais (60×20)" in ana.prose
    await ana.press("n")
    ana.size = (80, 24)
    assert "(2+5)_" in ana.text


async def test_help_and_language_work_while_a_name_is_typed(stage):
    ana = stage.connect()
    await ana.press("A", "n", "?")
    assert "Como se joga" in ana.text
    await ana.press("f2", "escape", "a")
    assert "What is your name?" in ana.text
    assert "Ana_" in ana.text


async def test_a_robot_keeps_the_letter_of_the_seat_and_the_others_are_told(stage):
    miguel, marta = await stage.game(names=("Miguel", "Marta"))
    await miguel.type(" n")
    await miguel.press("escape", "3")
    assert stage.table.letters == ["M", "A"]
    assert "Um robô joga no lugar de Miguel." in marta.prose


async def test_typing_is_not_idling_but_cannot_hold_a_game_for_ever(stage):
    ana, _ = await stage.game()
    await ana.press(" ")
    stalled = []
    for _ in range(4):
        stage.now += 100
        stalled.append(stage.table.stalled)
        await ana.press("down")
    assert stalled == [False, False, True, True]


async def test_the_record_sheet_says_when_the_turn_has_come(stage):
    ana, rui = await stage.game()
    await rui.press("f")
    assert "É a tua vez" not in rui.text
    await ana.type(" n")
    assert "É a tua vez, Rui!" in rui.text


async def test_help_follows_the_board_and_the_rule_of_the_table(stage):
    ana, _ = await stage.game(board="pequeno", rule=Rule.PASS)
    await ana.press("f1")
    assert "/31\\" in ana.text
    assert "junta figuras" not in ana.prose


async def test_a_table_on_one_machine_asks_at_once_who_else_plays(stage):
    stage.open_school(local=True)
    both = await stage.pupil("Ana")
    await both.type("\n\nRui\n")
    assert "Ronda 1/15" in both.text


async def test_escape_puts_the_question_about_a_seat_off_without_answering_it(stage):
    ana, rui = await stage.game()
    await ana.drop()
    back = await stage.pupil("Ana")
    await rui.press("escape")
    assert "1  Sim" not in rui.text
    assert "Responderam" not in back.text
    await rui.press("o", "1")
    assert "É a tua vez, Ana!" in back.text
