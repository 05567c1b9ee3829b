"""Practice through sessions: what is stored, for whom, and what a teacher sets."""

from dataclasses import replace

import pytest

from dados_server.bots import Skill
from dados_server.learning.knowledge import MasteryLevel
from dados_server.learning.topics import MathSkill, TimesTable, fact_of
from dados_server.play.local_games import start_or_resume
from dados_server.rules.moves import Stop
from dados_server.school import School
from dados_server.sessions.pupil.practice_views import (
    InvitationView,
    QuestionState,
    QuestionView,
    SummaryView,
)
from dados_server.sessions.pupil.views import LobbyView, PlayView
from dados_server.store import assignments, practice
from dados_server.store.work_codec import read_fact
from tests.sessions.pupils import answer, arrive, attend, connect, doing, guidance
from tests.world import a_while, play_turn, refused, until


def task(session):
    return session._state.pastime.current.asked


async def type_answer(session, text):
    await session.practice.write_answer(text)
    await session.practice.confirm_answer()


async def reply(session, off_by=0):
    await type_answer(session, str(task(session).value + off_by))


async def finish_round(session):
    """Every answer is right."""
    while not isinstance(view := doing(session), SummaryView):
        if isinstance(view, QuestionView):
            await reply(session)
        else:
            best = session._state.puzzle.turn.table.game.turn.best
            lines = [f"{best.expression}={best.expression.value}"]
            if len(best.numbers) > 1:
                await session.turn.start_sum()
                lines.append("+".join(map(str, best.numbers)))
            await answer(session, *lines)
        await session.practice.next_exercise()
    return view


async def progress(session):
    await session.lobby.end_pastime()
    await session.practice.show_progress()
    return doing(session)


def stored(world, lesson):
    return {each.name: world.disk.look(practice.of_pupil, each.id) for each in lesson.roll_call}


async def set_practice(world, lesson, *names, **what):
    ids = [each.id for each in lesson.roll_call if each.name in names]
    id_ = await world.disk.write(assignments.create, lesson.record.school_class.id, ids, **what)
    await lesson.learners.reread_assignments()
    return id_


async def test_a_round_ends_with_its_stars_and_a_guest_stores_nothing(world):
    ana = await arrive(world, "Ana")
    await ana.practice.start_practice()
    assert (
        doing(ana).marks == (QuestionState.NOW, *[QuestionState.TO_COME] * 7)
        and doing(ana).result is None
    )
    summary = await finish_round(ana)
    assert summary.marks == (QuestionState.STAR,) * 8 and summary.won == summary.stars >= 8
    mine = await progress(ana)
    assert mine.stars == summary.stars and not mine.kept
    assert world.disk.look(lambda db: db.execute("SELECT * FROM practice").fetchall()) == []


async def test_enter_and_rubbish_earn_nothing(world):
    ana = await arrive(world, "Ana")
    await ana.practice.start_practice()
    first = doing(ana)
    await type_answer(ana, " ")
    await ana.practice.next_exercise()
    for rubbish in ("asdf", "²", "12345", "-3"):
        with refused("only_the_result"):
            await type_answer(ana, rubbish)
    assert doing(ana) == first
    for guess in ("111", "222"):
        await type_answer(ana, guess)
    assert doing(ana).drawing and doing(ana).result is None
    await type_answer(ana, "333")
    assert (doing(ana).stars, doing(ana).marks[0]) == (0, QuestionState.DONE) and doing(ana).result


async def test_stars_knowledge_and_misses_outlast_a_restart_and_a_lesson(world):
    lesson = await world.lesson("Ana", "Rui")
    ana = await attend(world, lesson, "Ana")
    await ana.practice.start_practice()
    await finish_round(ana)
    await ana.lobby.play_bot(Skill.EASY)
    table, person = ana._state.game, ana._state.people[0]
    for _ in range(3):
        await until(lambda: table.on_turn is person)
        await play_turn(table)
    await lesson.leave([person])
    await ana.practice.start_practice()
    missed = task(ana)
    await reply(ana, off_by=1)
    await reply(ana)
    before, work = await progress(ana), person.lesson_work
    assert [each.source for each in work].count(None) == 3

    await world.restart()
    (lesson,) = world.school.lessons.values()
    await until(lambda: lesson.people[0].lesson_work)
    assert sorted(map(str, lesson.people[0].lesson_work)) == sorted(map(str, work))
    await world.school.end_lesson(lesson)
    ana = await attend(world, await world.school.start_lesson(lesson.record.school_class), "Ana")
    assert (await progress(ana)).stars == before.stars > 10
    await ana.practice.start_practice()
    assert fact_of(task(ana)) == fact_of(missed)


async def test_a_local_player_is_known_by_name_in_practice_and_in_games(world):
    async def local(name):
        world.school = School(replace(world.school.services, local=True), world.school.shelf)
        return await arrive(world, name)

    ines = await local("Inês")
    await ines.practice.start_practice()
    stars = (await finish_round(ines)).stars
    lobby, client = (await local("Rui"))._state.lobby, world.connect()
    await start_or_resume(lobby, client, ["Inês", "Tó"], new=True)
    await play_turn(lobby.tables[0])
    assert (await progress(await local("ines"))).stars == stars + 1
    assert (await progress(await local("Rui"))).stars == 0


async def test_a_full_disk_shows_no_star_and_the_answer_can_be_given_again(world):
    lesson = await world.lesson("Ana")
    ana = await attend(world, lesson, "Ana")
    for start in (ana.practice.start_practice, ana.practice.start_puzzles):
        await ana.lobby.end_pastime()
        await start()
        world.disk.full, rows = True, stored(world, lesson)
        with refused("cannot_save"):
            await (ana.turn.give_up(0) if ana._state.puzzle else reply(ana))
        world.disk.full = False
        assert not ana._state.pastime.may_go_on
        await (ana.turn.give_up(0) if ana._state.puzzle else reply(ana))
        assert len(stored(world, lesson)["Ana"]) == len(rows["Ana"]) + 1


async def test_being_seated_ends_practice_at_once_and_keeps_the_miss(world):
    lesson = await world.lesson("Ana", "Rui")
    ana, _ = [await attend(world, lesson, name) for name in ("Ana", "Rui")]
    await ana.practice.start_practice()
    await reply(ana, off_by=1)
    await lesson.seat_everyone()
    assert isinstance(doing(ana), PlayView)
    with refused("stale_move"):
        await type_answer(ana, "56")
    with refused("already_seated"):
        await ana.practice.show_progress()
    await until(lambda: stored(world, lesson)["Ana"])
    (row,) = stored(world, lesson)["Ana"]
    assert row.work.mistakes and not row.work.solved


@pytest.mark.parametrize("how", ["the lesson ends", "she goes home"])
async def test_a_miss_is_kept_when_the_pupil_is_gone_before_putting_it_right(world, how):
    lesson = await world.lesson("Ana")
    ana = await attend(world, lesson, "Ana")
    await ana.practice.start_practice()
    await reply(ana, off_by=1)
    ends = how == "the lesson ends"
    await (world.school.end_lesson(lesson) if ends else lesson.go_home(list(lesson.people)))
    await until(lambda: stored(world, lesson)["Ana"])
    (row,) = stored(world, lesson)["Ana"]
    assert row.work.mistakes and row.lesson_id == lesson.record.id


async def test_the_grid_fills_in_and_is_closed_during_a_question(world):
    lesson = await world.lesson("Ana")
    await set_practice(world, lesson, "Ana", facts=[read_fact("7×8")], questions=2)
    ana = await attend(world, lesson, "Ana")
    cells = []
    for _ in range(2):
        await ana.practice.start_practice()
        with refused("finish_the_question"):
            await ana.practice.show_progress()
        await reply(ana)
        grid = (await progress(ana)).grid
        assert grid[5][6] == grid[6][5] and grid[0][0].mastery is MasteryLevel.UNSEEN
        cells.append((grid[5][6].mastery, grid[5][6].result))
    assert cells == [(MasteryLevel.TOO_FEW, None), (MasteryLevel.KNOWN, 56)]


async def test_at_a_shared_keyboard_it_asks_whose_work_it_is(world):
    lesson = await world.lesson("Ana", "Rui")
    both = await connect(world, await world.attend(lesson, "Ana", "Rui"))
    for turn, name in enumerate(["Rui", "Ana"]):
        await both.practice.start_practice()
        await both.practice.accept_invitation(doing(both).people[1 - turn].person_id)
        assert doing(both).title.values["name"] == name
        await finish_round(both)
        assert [*map(len, stored(world, lesson).values())] == [8 * turn, 8]


async def test_a_swap_of_names_moves_this_lessons_practice_only(world):
    lesson = await world.lesson("Ana", "Rui")
    for _ in range(2):
        await world.school.end_lesson(lesson)
        lesson = await world.school.start_lesson(lesson.record.school_class)
        child = await attend(world, lesson, "Ana")
        await child.practice.start_practice()
        await reply(child)
    await lesson.give_seat_to(child._state.people[0], lesson.roll_call[1])
    assert [*map(len, stored(world, lesson).values())] == [1, 1]
    mine = await progress(child)
    assert (mine.name, mine.stars) == ("Rui", 1)


async def test_set_practice_meets_a_pupil_at_login_and_is_counted(world):
    lesson = await world.lesson("Ana", "Rui")
    await set_practice(world, lesson, "Ana", topics=[TimesTable(7)], questions=10)
    ana, rui = [await attend(world, lesson, name) for name in ("Ana", "Rui")]
    await until(lambda: isinstance(doing(ana), InvitationView))
    assert isinstance(doing(rui), LobbyView)
    await ana.practice.accept_invitation(doing(ana).people[0].person_id)
    assert (await finish_round(ana)).remarks[-1].values == {"count": 2}
    await ana.practice.start_practice()
    summary = await finish_round(ana)
    assert (len(summary.marks), summary.remarks[-1].code) == (2, "practice.set.done")
    (done,) = world.disk.look(assignments.of_class, lesson.record.school_class.id)
    assert done.done_by == [lesson.roll_call[0].id]
    facts = [row.work.observations[0].subject for row in stored(world, lesson)["Ana"]]
    assert all(7 in (each.left, each.right) for each in facts)


async def test_set_practice_can_be_put_off_and_never_holds_up_the_seating(world):
    lesson = await world.lesson("Ana", "Rui")
    ana, rui = [await attend(world, lesson, name) for name in ("Ana", "Rui")]
    await set_practice(world, lesson, "Ana", "Rui", topics=[MathSkill.MAKING_A_SUM])
    await ana.lobby.end_pastime()
    assert doing(ana).what_next.code == "lobby.set_practice"
    assert isinstance(doing(rui), InvitationView)
    await lesson.seat_everyone()
    await a_while()
    assert isinstance(doing(ana), PlayView) and isinstance(doing(rui), PlayView)
    await ana._state.game.impose(Stop())
    assert doing(ana).what_next.code == "end.set_practice"
    await ana.lobby.leave_table()
    assert isinstance(doing(ana), InvitationView)


async def test_a_latecomer_who_is_seated_at_once_hears_of_set_practice(world):
    lesson = await world.lesson("Ana", "Rui", "Eva")
    await set_practice(world, lesson, "Eva")
    ana, _ = [await attend(world, lesson, name) for name in ("Ana", "Rui")]
    await lesson.seat_everyone()
    eva = await attend(world, lesson, "Eva")
    await until(lambda: isinstance(doing(eva), PlayView) and "practice set" in guidance(eva))
    assert "practice set" not in guidance(ana)


async def test_cancelled_practice_ends_after_the_question_in_hand(world):
    lesson = await world.lesson("Ana")
    id_ = await set_practice(world, lesson, "Ana")
    ana = await attend(world, lesson, "Ana")
    await ana.practice.start_practice()
    await world.disk.write(assignments.cancel, lesson.record.school_class.id, id_)
    await lesson.learners.reread_assignments()
    summary = await finish_round(ana)
    assert (summary.marks, summary.remarks) == ((QuestionState.STAR,), ())


async def test_work_done_while_the_past_is_being_read_counts_once(world):
    lesson = await world.lesson("Ana")
    ana = await attend(world, lesson, "Ana")
    await ana.practice.start_practice()
    for stars in range(1, 4):
        lesson.learners.load(lesson.people[0])
        await reply(ana)
        await lesson.learners.wait_for(lesson.people[0])
        assert len(lesson.people[0].lesson_work) == doing(ana).stars == stars
        await ana.practice.next_exercise()
