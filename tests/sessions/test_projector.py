"""What the projector's view holds, and what it must never hold."""

import pytest

from dados_server.rules.moves import AskHint
from dados_server.rules.options import Level
from dados_server.sessions.projector import AskingForCode, ProjectorSession
from dados_server.sessions.slides import JoinSlide
from tests.sessions.teaching import Classroom, answer, leaves
from tests.world import refused


async def projector_for(world, lesson):
    projector = ProjectorSession(world.school, world.connect())
    await projector.open()
    await projector.follow_lesson(lesson.record.code)
    return projector


@pytest.fixture
async def room(world):
    return await Classroom.open(world, ["Quim Lopes", "Walter Reis", "Zita Paz"], absent=1)


@pytest.fixture
async def projector(world, room):
    return await projector_for(world, room.lesson)


async def test_it_needs_the_code_and_asks_again_when_the_lesson_ends(room, projector):
    assert projector.view().slide == JoinSlide("4B", here=2, class_size=3)
    await projector.leave_lesson()
    with refused("no_such_lesson"):
        await projector.follow_lesson("0000")
    assert projector.view() == AskingForCode(lesson_ended=False)
    await projector.follow_lesson(room.lesson.record.code)
    await room.teacher.lesson.end(room.id)
    assert projector.view() == AskingForCode(lesson_ended=True)


async def test_a_live_turn_looks_the_same_whatever_help_and_mistakes_it_has(room, projector):
    (table,) = room.lesson.tables
    await room.teacher.projector.show_table(room.id, 1)
    await answer(table, (5, 6, 6))
    plain, person = projector.view(), table.on_turn
    menu = plain.slide.table.menu
    assert "(5+6)×6" in [row.calculation for row in menu]
    assert {(row.result, row.euros) for row in menu} == {(None, None)}

    await answer(table, (5, 6, 6), "5x6+6=1", "5x6+6=2", "5x6+6=3", "5x6x6=180")
    await table.submit(person, table.version, AskHint())
    room.lesson.raise_hand(person)
    await room.teacher.classes.set_level(person.pupil_id, Level.GUIDED)
    table.working = ("5+6=11", "11×6=66")
    assert len(table.game.turn.attempts) == 4
    assert projector.view() == plain


async def test_hidden_names_take_their_initials_with_them_even_after_a_restart(
    world, room, projector
):
    def traces(view):
        texts = [leaf for leaf in leaves(view) if isinstance(leaf, str)]
        return {text for text in texts if text[:1] in ("Q", "W")}

    await room.teacher.projector.show_table(room.id, 1)
    assert traces(projector.view()) == {"Quim Lopes", "Q", "Walter Reis", "W"}
    await room.teacher.projector.set_names_hidden(room.id, True)
    assert traces(projector.view()) == set()

    await world.restart()
    (lesson,) = world.school.lessons.values()
    lesson.project(room.lesson.slide)
    view = (await projector_for(world, lesson)).view()
    assert (len(view.slide.table.players), traces(view)) == (2, set())


async def test_the_calculations_of_her_dice_come_one_at_a_time(room, projector):
    control = room.teacher.projector
    await control.show_dice(room.id, "2 3 5")
    assert len(control.view().whole_slide.revealed) == 8
    for count in (0, 1, 2, 3, 4, 5, 6, 7, 8, 8):
        assert sum("=" in str(leaf) for leaf in leaves(projector.view())) == count
        await control.reveal(room.id, 1)
    await control.reveal(room.id, -1)
    assert projector.view().slide.revealed[-1] == "(3+5)×2=16"


@pytest.mark.parametrize("text", ["2 3 7", "23", "2345", "dois", "0 1 2"])
async def test_only_three_faces_are_dice(room, text):
    with refused("three_dice"):
        await room.teacher.projector.show_dice(room.id, text)


async def test_with_no_dice_given_they_are_rolled(room, projector):
    await room.teacher.projector.show_dice(room.id, " ")
    assert len(projector.view().slide.dice) == 3


async def test_a_mistake_shows_only_after_its_turn_and_is_explained_on_her_word(room, projector):
    (table,), control = room.lesson.tables, room.teacher.projector
    await answer(table, (2, 3, 5), "(2+5)x3=17")
    assert control.mistakes(room.id) == ()
    with refused("lesson_moved_on"):
        await control.show_mistake(room.id, "(2+5)×3=17")

    await answer(table, (2, 3, 5), "(2+5)x3=21")
    (mistake,) = control.mistakes(room.id)
    await control.show_mistake(room.id, mistake.written)
    assert leaves(projector.view().slide) == [2, 3, 5, 6, "(2+5)×3=17", None]
    await control.reveal(room.id, 1)
    explanation = projector.view().slide.explanation
    assert (explanation.steps, explanation.corrected) == (("2+5=7", "7×3=21"), "(2+5)×3=21")
