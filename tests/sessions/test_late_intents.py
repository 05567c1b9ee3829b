"""Intents that come out of order or overlap, as a second front end may send them."""

import asyncio
from functools import partial

import pytest

from dados_server.accounts.teacher import Teacher
from dados_server.rules.moves import Skip
from dados_server.sessions.pupil.views import WayOn
from dados_server.sessions.teacher.session import TeacherSession
from dados_server.store import lessons
from dados_server.web.pupil.page import PupilPage
from tests.sessions.pupils import ENGLISH, arrive, attend, doing, game
from tests.sessions.teaching import FOUR, log_in
from tests.world import a_while, refused


async def test_a_name_sent_from_a_class_list_does_not_let_a_guest_into_the_lesson(world):
    lesson = await world.lesson(*FOUR)
    guest = await arrive(world, lesson.record.code)
    await guest.entry.enter("Zé")
    await guest.lobby.open_table(2)
    assert (lesson.people, lesson.rooms) == ([], [])
    assert len(world.lobby.rooms) == 1


async def test_a_classmate_who_does_not_fit_at_the_keyboard_is_not_marked_present(world):
    lesson = await world.lesson(*FOUR)
    keyboard = await attend(world, lesson, FOUR[0])
    *others, last = lesson.missing
    for pupil in others:
        await keyboard.entry.pick_name(pupil.id)
    with refused("table_full"):
        await keyboard.entry.pick_name(last.id)
    assert len(doing(keyboard).names) == 3
    assert last.id not in world.disk.look(lessons.attendance, lesson.record.id)


def answer_to(page, label):
    """Gives the intent that chooses this answer in the question that is open."""
    answers = page.render(ENGLISH)["panel"]["answers"]
    (chosen,) = (each for each in answers if each["label"] == label)
    return partial(page.intents["answer"], **chosen["args"])


async def test_only_the_pupil_who_was_named_leaves_a_shared_keyboard(world):
    table, shared, _ = await game(world, keyboards=("Ana+Rui", "Eva"))
    page = PupilPage(shared)
    await page.intents["ask_how_to_leave"]()
    choose = answer_to(page, "Only Ana leaves")
    await table.impose(Skip())
    with refused("stale_move"):
        await choose()
    assert len(table.people) == 3


@pytest.mark.parametrize("label", ["Skip Ana's turn", "Put a robot in Ana's seat"])
async def test_a_way_to_go_on_is_not_used_on_another_player(world, label):
    table, ana, rui, eva = await game(world, keyboards=("Ana", "Rui", "Eva"))
    await ana.close()
    page = PupilPage(eva)
    await page.intents["ask_how_to_go_on"]()
    choose = answer_to(page, label)
    await rui.game.go_on(WayOn.BOT)
    await table.impose(Skip())
    await rui.close()
    with refused("stale_move"):
        await choose()
    assert table.on_turn in table.people and table.on_turn.name == "Rui"


async def test_a_session_that_is_closed_while_it_opens_leaves_nothing_running(world):
    before = asyncio.all_tasks()
    teacher = TeacherSession(world.school, world.connect(), Teacher())
    await asyncio.gather(teacher.open(), teacher.close())
    await a_while()
    assert asyncio.all_tasks() == before


@pytest.mark.slow
async def test_a_list_that_is_discarded_while_it_is_read_does_not_come_back(world):
    teacher = await log_in(world)
    imports, data = teacher.imports, "\n".join(FOUR).encode()
    target = await imports.class_called("4B")

    async def discard_during(intent):
        running = asyncio.create_task(intent)
        await asyncio.sleep(0)
        await imports.discard()
        with refused("import_gone"):
            await running
        assert imports.view() is None

    await discard_during(imports.read(target, data))
    await imports.read(target, data)
    await discard_during(imports.set_row(0, False))
    await teacher.close()
