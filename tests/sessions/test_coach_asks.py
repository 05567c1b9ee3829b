"""After a wrong answer the coach asks the steps, and the replies say why it was wrong."""

import json

import pytest

from dados_server.coach.drawings import DotRows, NumberLine
from dados_server.exports import documents
from dados_server.i18n.coaching import describe_own_mistake
from dados_server.learning.evidence import work_of
from dados_server.learning.topics import MathSkill
from dados_server.learning.work import Cause
from dados_server.rules.moves import Answer, AnswerOrder, AnswerStep, GiveUp, MissSum, Stop
from dados_server.rules.options import Level
from dados_server.rules.turn import MOST_REPLIES
from dados_server.sessions.pupil.views import CoachQuestion
from dados_server.store.privacy import OnePupil
from tests.sessions.pupils import (
    ENGLISH,
    answer,
    arrive,
    connect,
    doing,
    game,
    guidance,
    last_capture,
    sum_is_due,
)
from tests.sessions.teaching import Classroom, leaves, log_in
from tests.sessions.teaching import answer as play
from tests.world import refused


async def missed(world, line="(2+5)x3=17", dice=(2, 3, 5), **options):
    table, ana, rui = await game(world, dice, dice, dice, **options)
    await ana.turn.roll()
    await answer(ana, line)
    return table, ana, rui


def causes(turn):
    return [(each.cause, each.fact and str(each.fact)) for each in work_of(turn).mistakes]


def seen_wrong(turn):
    return [str(each.subject) for each in work_of(turn).observations if not each.right]


def letter_of(pupil, option):
    return "ab"[doing(pupil).draft.asked.options.index(option)]


@pytest.mark.parametrize("level", [Level.CALCULATE, Level.FREE])
@pytest.mark.parametrize(
    ("option", "cause", "wrong", "said"),
    [("8+4", Cause.SLIP, [], "only a slip"), ("4×2", Cause.ORDER, [MathSkill.ORDER], "brackets")],
)
async def test_with_both_steps_right_the_order_decides(world, level, option, cause, wrong, said):
    table, ana, _ = await missed(world, "(2+5)x3=12", level=level)
    assert guidance(ana).endswith("What is 2 + 5?")
    assert await answer(ana, "7") == "Right! What is 7 × 3?"
    await answer(ana, "21")
    assert doing(ana).draft.asked.calculation == "(8+4)×2"
    assert said in await answer(ana, letter_of(ana, option))
    await answer(ana, "21")
    (turn,) = world.stored(table).history
    assert (causes(turn), seen_wrong(turn)) == ([(cause, None)], wrong)
    assert last_capture(table) == ([21], 2)


@pytest.mark.parametrize(
    ("claimed", "replies", "fact"),
    [
        (24, ["8", "7", "21"], "2+5"),
        (24, ["7", "10", "21"], "3×7"),
        (18, ["9", "7", "18", "21"], "3×7"),  # Both were missed, and this one gave the result.
        (40, ["7", "31", "21"], "3×7"),  # It was guessed at twice.
    ],
)
async def test_a_wrong_step_names_the_fact_and_the_order_is_not_asked(
    world, claimed, replies, fact
):
    table, ana, _ = await missed(world, f"(2+5)x3={claimed}")
    assert "Now type the result" in await answer(ana, *replies)
    await answer(ana, "21")
    (turn,) = table.game.history
    assert causes(turn) == [(Cause.FACT, fact)] and fact in seen_wrong(turn)
    assert len(seen_wrong(turn)) == len(replies) - 2
    assert (work_of(turn).calculations, work_of(turn).right_first_time) == (1, False)


@pytest.mark.parametrize(
    ("claimed", "cause", "wrong", "said"),
    [
        (17, Cause.ORDER, ["2+5", "order"], "brackets"),
        (7, Cause.UNFINISHED, ["2+5"], "That's it! Now"),
        (22, Cause.UNKNOWN, ["2+5"], "That's it! Now"),
    ],
)
async def test_a_missed_step_that_does_not_fit_the_result_is_not_its_cause(
    world, claimed, cause, wrong, said
):
    table, ana, _ = await missed(world, f"(2+5)x3={claimed}")
    assert said in await answer(ana, "8", "7", "21")
    assert (causes(table.game.turn), seen_wrong(table.game.turn)) == ([(cause, None)], wrong)


@pytest.mark.parametrize(
    ("line", "counts"),
    [("(1+5)x3=18", True), ("1+5x3=16", True), ("5x3+1=16", False), ("(3+5)x1=8", False)],
)
async def test_a_right_result_shows_the_order_only_if_it_takes_a_rule(world, line, counts):
    table, *_ = await missed(world, line, (1, 3, 5))
    seen = [each.subject for each in work_of(table.game.history[0]).observations]
    assert (MathSkill.ORDER in seen) is counts


async def test_the_steps_settle_it_though_the_order_is_skipped(world):
    table, ana, _ = await missed(world)
    await answer(ana, "7", "21", "21")
    assert causes(table.game.history[0]) == [(Cause.ORDER, None)]


@pytest.mark.parametrize(
    ("line", "replies", "seen"),
    [
        ("3x6+5=13", [], {"carrying": False}),
        ("3x6+5=13", ["18", "23"], {"3×6": True, "carrying": False}),
        ("3x6+5=13", ["18", "13"], {"3×6": True, "5+18": False}),
        ("5x6-3=37", [], {"borrowing": False}),
        ("3x6+5=22", [], {}),
        ("3x5+6=31", [], {}),
    ],
)
async def test_a_lost_ten_counts_against_the_skill_and_not_the_fact(world, line, replies, seen):
    table, ana, _ = await missed(world, line, (3, 5, 6), ops="+-x", level=Level.FREE)
    for reply in replies:
        await answer(ana, reply)
    assert {str(each.subject): each.right for each in work_of(table.game.turn).observations} == seen


@pytest.mark.parametrize(
    ("line", "dice", "steps", "order"),
    [
        ("3x(5+2)=211", (2, 3, 5), {"5+2": 7, "3×7": 21}, ("8×(4+2)", "4+2")),
        ("2+5x3=71", (2, 3, 5), {"5×3": 15, "2+15": 17}, ("8+4×2", "4×2")),
        ("6-3-2=11", (2, 3, 6), {"6-3": 3, "3-2": 1}, ("8-4-2", "8-4")),
        ("8:(4-2)=44", (2, 4, 8), {"4-2": 2, "8÷2": 4}, ("12÷(6-3)", "6-3")),
        ("5+3+2=100", (2, 3, 5), {"5+3": 8, "8+2": 10}, None),
        ("(2+5)x1=77", (1, 2, 5), {"2+5": 7, "7×1": 7}, None),
    ],
)
async def test_the_questions_follow_the_pupils_own_spelling(world, line, dice, steps, order):
    table, ana, _ = await missed(world, line, dice, ops="+-x:", sides=8, level=Level.FREE)
    for step, result in steps.items():
        assert doing(ana).draft.asked == CoachQuestion(step)
        await answer(ana, str(result))
    if order:
        asked = doing(ana).draft.asked
        assert asked.calculation == order[0]
        await ana.turn.choose_option(asked.options.index(order[1]))
    assert (doing(ana).draft.asked, causes(table.game.turn)) == (None, [(Cause.SLIP, None)])


@pytest.mark.parametrize("lines", [["21"], ["(2+5)x3=21"], ["2+5=7 7x3=21"]])
async def test_the_right_answer_is_taken_at_any_question_and_blames_nothing(world, lines):
    table, ana, _ = await missed(world)
    await answer(ana, *lines)
    (turn,) = table.game.history
    assert (causes(turn), seen_wrong(turn)) == ([(Cause.UNKNOWN, None)], [])


@pytest.mark.parametrize("again", ["17", "22"])
async def test_another_try_at_the_whole_is_not_taken_for_the_step_at_once(world, again):
    table, ana, _ = await missed(world)
    assert "Just this part" in await answer(ana, again)
    assert not table.game.turn.replies
    await answer(ana, again)
    assert seen_wrong(table.game.turn) == ["2+5"]


async def test_skipping_guesses_nothing_and_keeps_the_turn(world):
    table, ana, _ = await missed(world)
    await ana.turn.undo()
    assert guidance(ana) == "It is not 17. Take your time and try again."
    assert (doing(ana).draft.asked, doing(ana).draft.question) == (None, "(2+5)×3")
    assert causes(table.game.turn) == [(Cause.UNKNOWN, None)]
    assert "What is 2 + 5?" in await answer(ana, "24")


async def test_choosing_another_row_leaves_the_questions(world):
    table, ana, _ = await missed(world)
    await ana.turn.write("7")
    await ana.turn.choose_row(0)
    await answer(ana, "10")
    assert (last_capture(table)[0], table.game.history[0].replies) == ([10], ())


@pytest.mark.parametrize(
    ("claimed", "cause", "wrong", "said"),
    [
        (17, Cause.ORDER, [MathSkill.ORDER], "In yours too, 2 + 5 comes first"),
        (7, Cause.UNFINISHED, [], "all three dice count"),
        (22, Cause.UNKNOWN, [], "That's it! Now"),  # It may be a miscount,
        (18, Cause.UNKNOWN, [], "That's it! Now"),  # the row before,
        (10, Cause.UNKNOWN, [], "That's it! Now"),  # or 7+3.
        (221, Cause.SLIP, [], "only a slip"),
    ],
)
async def test_right_replies_do_not_make_every_result_a_slip(world, claimed, cause, wrong, said):
    table, ana, _ = await missed(world, f"(2+5)x3={claimed}")
    await answer(ana, "7", "21")
    assert said in await answer(ana, letter_of(ana, "8+4"))
    assert (causes(table.game.turn), seen_wrong(table.game.turn)) == ([(cause, None)], wrong)
    (mistake,) = work_of(table.game.turn).mistakes
    assert f"is 21, not {claimed}." in " ".join(describe_own_mistake(ENGLISH, mistake).split())


@pytest.mark.parametrize(
    ("line", "dice", "replies", "found"),
    [
        ("(2+5)x3=12", (2, 3, 5), ["7", "12", "21"], (Cause.SLIP, None)),
        ("(2+5)x3=211", (2, 3, 5), ["77", "7", "21"], (Cause.SLIP, None)),
        ("(4+5)x6=45", (4, 5, 6), ["9", "45", "54"], (Cause.FACT, "6×9")),
    ],
)
async def test_a_typing_slip_blames_a_fact_only_if_in_its_table(world, line, dice, replies, found):
    table, ana, _ = await missed(world, line, dice)
    await answer(ana, *replies)
    turn = table.game.turn
    assert (causes(turn), seen_wrong(turn)) == ([found], [found[1]] if found[1] else [])


async def test_a_fact_that_is_right_once_and_wrong_next_explains_both_answers(world):
    table, ana, _ = await missed(world, "(2+5)x3=24")
    await answer(ana, "7", "21")
    assert "slip" not in await answer(ana, letter_of(ana, "8+4"))
    assert (causes(table.game.turn), seen_wrong(table.game.turn)) == ([(Cause.UNKNOWN, None)], [])
    await answer(ana, "18", "7", "24")
    assert causes(table.game.turn) == [(Cause.FACT, "3×7")] * 2


async def test_a_second_miss_draws_the_fact_and_a_third_ends_the_questions(world):
    table, ana, rui = await missed(world)
    await answer(ana, "7", "24")
    assert doing(ana).draft.drawing is None
    await answer(ana, "18")
    assert doing(ana).draft.drawing == DotRows(3, 7)
    assert 21 not in leaves(doing(ana).draft) and not doing(rui).alongside.draft.drawing
    assert "another calculation" in await answer(ana, "20")
    await answer(ana, "2+3+5=10")
    assert last_capture(table)[0] == [10]


async def test_a_miss_in_an_earlier_turn_counts_and_so_does_a_written_step(world):
    table, ana, rui = await missed(world, "6+5=12", (5, 6, 2))
    assert (doing(ana).draft.drawing, causes(table.game.turn)) == (None, [(Cause.FACT, "5+6")])
    await ana.turn.give_up(0)
    await rui.turn.roll()
    await rui.turn.give_up(1)
    await ana.turn.roll()
    await answer(ana, "5+6=10")
    assert doing(ana).draft.drawing == NumberLine(6, (4, 1))
    await ana.turn.undo()
    assert (doing(ana).draft.drawing, doing(ana).draft.question) == (None, "5+6")


async def test_the_questions_go_on_after_a_restart(world):
    _, ana, _ = await missed(world)
    await answer(ana, "7")
    address = ana._client.address
    await world.restart()
    ana = await connect(world, await world.enter("Ana", address))
    assert guidance(ana) == "Right! What is 7 × 3?"


async def test_the_questions_are_bounded_and_the_turn_can_still_be_won(world):
    table, ana, _ = await missed(world)
    for _ in range(MOST_REPLIES // 3):
        await answer(ana, "8", "8", "8", "(2+5)x3=17")
    assert (len(table.game.turn.replies), doing(ana).draft.asked) == (MOST_REPLIES, None)
    await answer(ana, "21")
    assert last_capture(table)[0] == [21]


async def test_nothing_is_asked_where_results_are_on_show(world):
    _, ana, _ = await missed(world, level=Level.GUIDED)
    assert doing(ana).draft.asked is None
    with refused("stale_move"):
        await ana.turn.choose_option(0)


async def test_a_wrong_sum_is_recorded_once_and_its_total_is_not_told(world):
    table, rui = await sum_is_due(world)
    await rui.turn.start_sum()
    await answer(rui, "5x6x6=180")
    await rui.turn.write("90+89")
    for _ in range(2):
        with refused("sum_misses_target") as refusal:
            await rui.turn.confirm()
    assert refusal.value.values == {"target": 180}
    await answer(rui, "+1")
    turn = world.stored(table).history[-1]
    assert causes(turn) == [(Cause.SUM_OF_FIGURES, None)]
    assert (seen_wrong(turn), work_of(turn).right_first_time) == ([MathSkill.MAKING_A_SUM], False)


async def test_wrong_tries_are_on_the_sheet_of_their_pupil_and_of_the_teacher(world):
    table, ana, rui = await missed(world)
    await answer(ana, "21")
    watcher, teacher = await arrive(world, "Eva"), await log_in(world)
    await watcher.lobby.go_to_table(table.number)
    await teacher.tables.watch(None, table.number)
    assert ana.game.sheet().wrong_tries == teacher.tables.sheet().wrong_tries == (("(2+5)×3=17",),)
    assert rui.game.sheet().wrong_tries == watcher.game.sheet().wrong_tries == ((),)


async def test_the_review_gives_the_right_result_and_the_fact(world):
    table, ana, rui = await missed(world, "(2+5)x3=24")
    await answer(ana, "7", "24", "21", "21")
    await table.impose(Stop())
    (mistake,) = doing(ana).reviews[0].mistakes
    told = " ".join(describe_own_mistake(ENGLISH, mistake).split())
    assert told == "(2 + 5) × 3 is 21, not 24. Remember: 3 × 7 = 21."
    assert doing(rui).reviews[0].mistakes == ()


async def test_replies_and_wrong_sums_are_in_a_pupils_export(world):
    room = await Classroom.open(world, ["Ana Lopes", "Rui Reis"], seated=False)
    await room.teacher.lesson.change_rules(room.id, world.setup(rule="any"))
    await room.teacher.lesson.seat_those_not_playing(room.id)
    (table,) = room.lesson.tables
    pupil = table.on_turn
    await play(table, (2, 3, 5), "(2+5)x3=17")
    target = Answer("(2+5)x3=21", for_sum=True)
    for move in (AnswerStep(0, 8), AnswerOrder(0), target, MissSum((9, 11)), GiveUp()):
        await table.submit(pupil, table.version, move)
    export = json.loads(world.disk.look(documents.stored_data, OnePupil(pupil.pupil_id)))
    (turn,) = export["games"][0]["players"][0]["turns"]
    assert turn["wrong_sums"] == ["9+11=21"]
    assert turn["replies"] == [
        {"attempt": 0, "question": "step", "written": "2+5=8", "right": False},
        {"attempt": 0, "question": "order", "right": True},
    ]
