"""A lesson from a pasted class list to its report, through sessions alone."""

import pytest

from dados_server.sessions.projector import ProjectorSession
from dados_server.sessions.pupil.views import EndView, PlayView, WelcomeView
from tests.sessions.pupils import answer, arrive, doing
from tests.sessions.teaching import leaves, log_in

NAMES = ["Ana Lopes", "Bruno Reis", "Carla Dias", "Duarte Sá", "Eva Cruz"]


async def take_turn(pupil, slips):
    """Works down the menu as a pupil would, knowing only the view."""
    await pupil.turn.roll()
    turn = doing(pupil).draft.turn_number
    for index, row in enumerate(doing(pupil).table.menu):
        result = eval(row.calculation.replace("×", "*"))
        await pupil.turn.choose_row(index)
        await answer(pupil, *([str(1000 + result)] if slips and not index else []), str(result))
        if not getattr(doing(pupil), "draft", None):
            return
    await pupil.turn.give_up(turn)


@pytest.mark.slow
async def test_a_lesson_from_the_class_list_to_the_report(world):
    teacher = await log_in(world)
    await teacher.imports.read(await teacher.imports.class_called("4B"), "\n".join(NAMES).encode())
    class_id = await teacher.imports.save()
    await teacher.lesson.start(class_id)
    lesson = teacher.view().lesson
    projector = ProjectorSession(world.school, world.connect())
    await projector.open()
    await projector.follow_lesson(lesson.code)

    pupils = {}
    for name in NAMES:
        pupil = pupils[name] = await arrive(world, lesson.code)
        await pupil.entry.search_names(name)
        await pupil.entry.pick_name(doing(pupil).names[0].pupil_id)
    await teacher.lesson.seat_those_not_playing(lesson.id)
    assert sorted(len(each.table.players) for each in teacher.tables.summaries()) == [2, 3]

    async def play_round(number):
        for name in NAMES * 3:
            view = doing(pupils[name])
            if isinstance(view, PlayView) and view.draft and view.table.round == number:
                await take_turn(pupils[name], slips=name == "Bruno Reis")

    await play_round(1)
    await teacher.projector.show_table(lesson.id, 1)
    assert any(name in leaves(projector.view()) for name in NAMES)
    await teacher.projector.set_names_hidden(lesson.id, True)
    assert not any(name in leaves(projector.view()) for name in NAMES)

    await teacher.lesson.set_paused(lesson.id, True)
    assert all(pupil.view().paused for pupil in pupils.values())
    await teacher.lesson.set_paused(lesson.id, False)
    await teacher.lesson.call_last_round(lesson.id)
    await play_round(2)
    assert {type(doing(pupil)) for pupil in pupils.values()} == {EndView}

    await teacher.lesson.end(lesson.id)
    assert {type(doing(pupil)) for pupil in pupils.values()} == {WelcomeView}
    report = await teacher.reports.make(class_id)
    right = {each.pupil.name: each.results.counts.right_first_time for each in report.pupils}
    assert {name: (tally.got, tally.out_of) for name, tally in right.items()} == {
        name: (0 if name == "Bruno Reis" else 2, 2) for name in NAMES
    }
    await teacher.close()
