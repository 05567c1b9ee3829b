"""A browser's session outlives its socket, so an intent that is cut off must still be finished."""

from dados_server.store import assignments, practice
from dados_server.store.work_codec import read_fact
from tests.sessions.pupils import attend, doing, game
from tests.world import a_while


async def drop_during(world, intent):
    async with world.while_committing(intent) as task:
        task.cancel()
        await a_while()


async def test_a_question_that_was_saved_is_not_asked_and_saved_again(world):
    lesson = await world.lesson("Ana")
    class_id, ana_id = lesson.record.school_class.id, lesson.roll_call[0].id
    await world.disk.write(assignments.create, class_id, [ana_id], (), [read_fact("7×7")])
    ana = await attend(world, lesson, "Ana")
    await ana.practice.start_practice()
    await ana.practice.write_answer("49")
    await drop_during(world, ana.practice.confirm_answer())
    await ana.practice.write_answer("49")
    await ana.practice.confirm_answer()
    assert len(world.disk.look(practice.of_pupil, ana_id)) == 1


async def test_a_wrong_answer_that_was_saved_does_not_stay_in_the_field(world):
    table, ana, _ = await game(world, (1, 2, 3))
    await ana.turn.roll()
    await ana.turn.write("1+2+3=99")
    await drop_during(world, ana.turn.confirm())
    assert len(table.game.turn.attempts) == 1
    assert doing(ana).draft.text == ""


async def test_a_hint_that_was_counted_is_shown(world):
    table, ana, _ = await game(world, (1, 2, 3))
    await ana.turn.roll()
    await drop_during(world, ana.turn.ask_hint())
    assert table.game.turn.hints == 1
    assert doing(ana).guidance.notes[0].code.startswith("coach.hint")


async def test_a_result_for_an_opponents_roll_earns_one_star(world):
    lesson = await world.lesson("Ana", "Rui")
    pupils = [await attend(world, lesson, name) for name in ("Ana", "Rui")]
    await lesson.seat_everyone()
    mover, waiting = sorted(pupils, key=lambda each: doing(each).draft is None)
    await mover.turn.roll()
    await a_while()
    dice = doing(waiting).alongside.dice
    calculation = f"{'+'.join(map(str, dice))}={sum(dice)}"
    await waiting.alongside.write(0, calculation)
    await drop_during(world, waiting.alongside.confirm(0))
    await waiting.alongside.write(0, calculation)
    await waiting.alongside.confirm(0)
    assert sum(person.learner.stars.total for person in lesson.people) == 1
