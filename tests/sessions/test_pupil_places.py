"""Where a pupil is: the class list, the lobby, a pause, practice and the end of a game."""

import pytest

from dados_server.bots import Skill
from dados_server.play.table import IDLE_SECONDS
from dados_server.rules.game import Ending
from dados_server.rules.options import Level
from dados_server.sessions.pupil import views
from dados_server.sessions.pupil.views import WayOn, WayOut
from tests.sessions.pupils import answer, arrive, attend, connect, doing, game, guidance
from tests.world import a_while, play_out, refused, until

CLASS = ["João Alves", "João Reis", "Pedro Sá", "Ana Sá", "Ana Sá Lopes", "Inês Pedro"]


@pytest.mark.parametrize(
    ("typed", "listed", "exact"),
    [
        ("João Pedro", ["João Alves", "João Reis"], []),
        ("João Pedro Alves", ["João Alves"], []),
        (" joao  ALVES ", ["João Alves"], ["João Alves"]),
        ("Pedro", ["Pedro Sá", "Inês Pedro"], []),
        ("Ana Sá", ["Ana Sá", "Ana Sá Lopes"], []),
        ("3", ["Pedro Sá"], []),
        ("Zé Pedro", [], []),
    ],
)
async def test_typing_only_narrows_the_class_list(world, typed, listed, exact):
    lesson = await world.lesson(*CLASS)
    pupil = await arrive(world, lesson.record.code)
    await pupil.entry.search_names(typed)
    names = doing(pupil).names
    assert [row.name for row in names] == listed
    assert [row.name for row in names if row.exact] == exact


async def test_a_name_in_use_leads_back_to_its_seat_even_in_the_lobby(world):
    lesson = await world.lesson(*CLASS)
    frozen = await attend(world, lesson, "Pedro Sá")
    code = frozen.help_view().seat_code
    again = await attend(world, lesson, "Pedro Sá")
    assert isinstance(doing(again), views.ComeBackView)
    await again.entry.give_seat_code(code)
    assert doing(again).names == ("Pedro Sá",)
    assert doing(frozen).notice.code == "problem.seat_moved"


async def test_a_claim_on_a_lobby_seat_ends_when_the_name_is_free_again(world):
    lesson = await world.lesson(*CLASS)
    frozen = await attend(world, lesson, "Pedro Sá")
    again = await attend(world, lesson, "Pedro Sá")
    await frozen.close()
    assert not any(row.in_use for row in doing(again).names)


async def test_two_pick_their_names_at_one_keyboard(world):
    lesson = await world.lesson(*CLASS)
    both = await arrive(world, lesson.record.code)
    first, second, *_ = doing(both).names
    await both.entry.pick_first_of_two(first.pupil_id)
    assert first not in doing(both).names
    await both.entry.pick_name(second.pupil_id)
    assert doing(both).names == ("João Alves", "João Reis")


async def test_a_pause_starts_no_game_and_no_practice(world):
    lesson = await world.lesson(*CLASS)
    pupil = await attend(world, lesson, "Ana Sá")
    await lesson.set_paused(True)
    assert pupil.view().paused
    for intent in (
        pupil.lobby.play_bot(Skill.EASY),
        pupil.lobby.open_table(2),
        pupil.practice.start_practice(),
    ):
        with refused("paused"):
            await intent
    assert lesson.places == {}


async def test_after_a_restart_during_a_pause_everyone_behind_one_address_gets_back(world):
    lesson = await world.lesson(*CLASS[:5])
    for name in CLASS[:5]:
        await attend(world, lesson, name, "10.0.0.9")
    await lesson.seat_everyone()
    await lesson.set_paused(True)
    await world.restart()
    (lesson,) = world.school.lessons.values()
    pupils = [await attend(world, lesson, name, "10.0.0.9") for name in CLASS[:5]]
    for pupil in pupils * 2:
        if (question := pupil.view().question) and question.asked_now:
            await pupil.entry.answer_seat_question(question.claimant, True)
    assert [type(pupil.view().place) for pupil in pupils] == [views.PlayView] * 5
    assert all(pupil.view().paused for pupil in pupils)


async def test_a_table_in_a_lesson_follows_the_teachers_rules_also_in_a_rematch(world):
    lesson = await world.lesson(*CLASS)
    ana, pedro = await attend(world, lesson, "Ana Sá"), await attend(world, lesson, "Pedro Sá")
    await ana.lobby.open_table(2, world.setup(rounds=30, level=Level.GUIDED))
    await lesson.change_setup(world.setup(rounds=1))
    await pedro.lobby.go_to_table(1)
    assert doing(ana).table.options == world.setup(rounds=1).options
    await lesson.change_setup(world.setup(rounds=2))
    await play_out(lesson.tables[0])
    for pupil in (ana, pedro):
        await pupil.game.rematch()
    assert doing(ana).table.last_round == 2


async def test_the_lobby_says_what_holds(world):
    assert doing(await arrive(world, "Zé")).what_next.code == "lobby.new_here"
    lesson = await world.lesson(*CLASS)
    assert doing(await arrive(world, "Eva")).what_next.code == "lobby.way_to_lesson"
    assert doing(await attend(world, lesson, "Ana Sá")).what_next.code == "lobby.wait_for_teacher"
    await lesson.seat_everyone()
    await lesson.call_last_round()
    assert doing(await attend(world, lesson, "Pedro Sá")).what_next.code == "lobby.too_late"


async def test_a_pupil_who_has_played_before_is_no_newcomer(world):
    lesson = await world.lesson(*CLASS)
    assert doing(await attend(world, lesson, "Ana Sá")).newcomer
    await lesson.seat_everyone()
    await world.school.end_lesson(lesson)
    lesson = await world.school.start_lesson(lesson.record.school_class)
    assert not doing(await attend(world, lesson, "Ana Sá")).newcomer


async def test_the_next_child_at_a_keyboard_starts_afresh_however_the_last_one_left(world):
    table, ana, rui = await game(world, *[(2, 3, 5)] * 3)
    await ana.turn.roll()
    await a_while()
    await rui.alongside.choose_row(0, 1)
    await answer(ana, "10")
    await rui.turn.roll()
    await answer(rui, "11")
    await world.lobby.go_home(table.people)
    await ana.entry.enter("Eva")
    await rui.entry.enter("Zé")
    are_newcomers = doing(ana).newcomer, doing(rui).newcomer
    table = await world.lobby.start_game(world.lobby.people, world.setup())
    await ana.turn.roll()
    await a_while()
    assert doing(rui).alongside
    assert (are_newcomers, table.calculating_along) == ((True, True), set())


async def test_a_crowded_lobby_is_updated_less_often(world):
    ana = await arrive(world, "Ana")
    quiet = ana._seconds_between_updates()
    for number in range(59):
        await world.enter(f"Rui{number}")
    assert (quiet, ana._seconds_between_updates()) == (0.3, 4)


async def test_the_first_game_repeats_each_step_until_it_is_done(world):
    ana = await arrive(world, "Ana")
    await ana.practice.start_first_game()

    async def step(*lines, summing=False):
        await ana.turn.roll()
        if summing:
            await ana.turn.start_sum()
        await (answer(ana, *lines) if lines else ana.turn.give_up(0))
        said = guidance(ana)
        await ana.practice.next_exercise()
        return said

    assert "a figure for 2 €" in await step("10")
    assert "try this turn again" in await step()
    assert "Well done" in await step("21")
    assert "a figure for 2 €" in await step("3x4x5=60")
    assert "Very good" in await step("(3+4)x5=35")
    assert "try this turn again" in await step()
    assert "Now you know how to play" in await step("6", "2+4", summing=True)
    assert not doing(ana).newcomer


async def test_puzzles_earn_stars_and_give_way_to_the_game(world):
    ana, rui = await arrive(world, "Ana"), await arrive(world, "Rui")
    await ana.lobby.open_table(2)
    await ana.practice.start_puzzles()
    await ana.turn.give_up(0)
    assert doing(ana).table.last_move.revealed.numbers
    await ana.practice.next_exercise()
    best = ana._state.puzzle.turn.table.game.turn.best
    lines = [f"{best.expression}={best.expression.value}"]
    if len(best.numbers) > 1:
        await ana.turn.start_sum()
        lines.append("+".join(map(str, best.numbers)))
    await answer(ana, *lines)
    assert guidance(ana).endswith("You won a star.")
    await rui.lobby.go_to_table(1)
    assert isinstance(doing(ana), views.PlayView)


async def test_a_watcher_cannot_move(world):
    table, *_ = await game(world)
    ines = await arrive(world, "Inês")
    await ines.lobby.go_to_table(table.number)
    with refused("not_your_turn"):
        await ines.turn.roll()
    assert doing(ines).game_id == table.game_id


async def test_an_idle_player_can_be_skipped_after_two_minutes(world):
    table, _, rui = await game(world)
    assert (doing(rui).ways_on, rui._seconds_until_stale()) == ((), IDLE_SECONDS)
    world.now += IDLE_SECONDS
    assert "Ana has not played for two minutes" in guidance(rui)
    await rui.game.go_on(WayOn.SKIP)
    assert table.game.history[0].outcome == "skipped"


async def test_the_others_may_end_a_game_that_someone_dropped_out_of(world):
    table, ana, rui = await game(world)
    await ana.close()
    assert [way for way, _ in doing(rui).ways_on] == list(WayOn)
    await rui.game.go_on(WayOn.STOP)
    assert table.game.ending is Ending.STOPPED


async def test_two_play_on_when_a_third_leaves(world):
    _, ana, rui, _ = await game(world, keyboards=("Ana", "Rui", "Inês"))
    await ana.game.leave(WayOut.GIVE_UP)
    assert doing(rui).draft and "Ana has left" in guidance(rui)


async def test_a_robot_keeps_the_letter_of_the_seat_that_it_takes_over(world):
    _, miguel, marta = await game(world, keyboards=("Miguel", "Marta"))
    await miguel.game.leave(WayOut.TO_BOT)
    assert [player.letter for player in doing(marta).table.players] == ["M", "A"]
    assert "A robot is playing for Miguel." in guidance(marta)


@pytest.mark.parametrize("name", ["Rui", "Xavier"])
async def test_a_robot_never_takes_a_childs_initial(world, name):
    pupil = await arrive(world, name)
    for _ in range(4):  # The lot gives both orders.
        await pupil.lobby.play_bot(Skill.EASY)
        assert doing(pupil).table.players[doing(pupil).own_seat].letter == name[0]
        await pupil.game.leave(WayOut.STOP)


async def test_a_robot_that_cannot_save_says_so_and_goes_on_later(world):
    table, ana, rui = await game(world)
    await ana.close()
    await table.substitute(0, Skill.HARD)
    world.disk.full = True
    await until(lambda: "could not save" in guidance(rui))
    world.disk.full = False
    await until(lambda: doing(rui).draft)
    assert "could not save" not in guidance(rui)


async def test_the_question_about_a_seat_waits_for_the_turn_and_can_be_put_off(world):
    _, ana, rui = await game(world, (2, 3, 5))
    await rui.close()
    back = await arrive(world, "Rui")
    assert not ana.view().question.asked_now
    await ana.turn.roll()
    await answer(ana, "10")
    assert ana.view().question.asked_now
    await ana.entry.put_off_seat_question()
    assert not ana.view().question.asked_now
    await ana.entry.open_seat_question()
    await ana.entry.answer_seat_question(ana.view().question.claimant, True)
    assert doing(back).draft


async def test_only_a_winner_is_congratulated_and_sees_only_their_own_review(world):
    _, ana, rui = await game(world, (2, 3, 5), rounds=1)
    await ana.turn.roll()
    await answer(ana, "(2+5)x3=21")
    await rui.turn.roll()
    await rui.turn.give_up(1)
    ends = [doing(ana), doing(rui)]
    assert [end.headline.notes[0].code for end in ends] == ["end.you_won", "end.well_played"]
    assert [[review.seat for review in end.reviews] for end in ends] == [[0], [1]]


async def test_a_session_says_when_its_view_changes_and_not_after_it_is_closed(world):
    table, ana, rui = await game(world)
    told = []
    rui.changed.watch(lambda: told.append(doing(rui).table.dice))
    await ana.turn.roll()
    await until(lambda: table.game.turn.dice in told)
    await rui.close()
    assert not table.changed._watchers.keys() & {rui._source_changed}


async def test_nobody_without_a_name_can_do_anything(world):
    stranger = await connect(world)
    for intent in (stranger.turn.roll, stranger.practice.start_practice, stranger.game.rematch):
        with refused("not_playing"):
            await intent()
