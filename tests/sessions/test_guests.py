"""The teacher switches the open lobby off, and renames a guest."""

from dados_server.rules.game import Ending
from dados_server.rules.moves import Stop
from dados_server.store import games
from tests.sessions.teaching import log_in
from tests.world import names_at, play_turn, refused


async def test_switching_off_ends_the_guests_games_and_tells_them_why(world):
    table, ana, rui = await world.game()
    await play_turn(table)
    waiting = await world.enter("Eva")
    await world.lobby.open_table(waiting, world.setup(), 2)
    await world.school.disconnect(rui)
    teacher = await log_in(world)
    assert (teacher.guests.view().here, teacher.guests.view().games) == (2, 1)
    await teacher.guests.set_welcome(False)
    assert world.stored(table).ending is Ending.STOPPED
    assert [(each.people, each.notice.code) for each in (ana, waiting)] == [([], "guests_off")] * 2
    assert (world.lobby.people, world.lobby.places) == ([], {})


async def test_it_stays_off_after_a_restart_and_a_lesson_goes_on(world):
    lesson = await world.lesson("Ana", "Rui")
    await world.attend(lesson, "Ana", address="10.1.1.1")
    await lesson.seat_everyone()
    await (await log_in(world)).guests.set_welcome(False)
    await world.restart()
    with refused("guests_off"):
        await world.enter("Zé")
    assert names_at(await world.enter("Ana", "10.1.1.1")) == ["Ana"]
    (lesson,) = world.school.lessons.values()
    assert names_at(await world.attend(lesson, "Rui")) == ["Rui"]
    await (await log_in(world)).guests.set_welcome(True)
    await world.restart()
    assert names_at(await world.enter("Zé")) == ["Zé"]


async def test_a_rude_name_also_goes_from_the_games_that_the_guest_has_finished(world):
    first, rude, rui = await world.game("Cocó", "Rui")
    await first.impose(Stop())
    second = await world.lobby.start_game([*rui.people, *rude.people], world.setup())
    await second.impose(Stop())
    await (await log_in(world)).people.rename(rude.people[0].id, "Zé")
    stored = [world.disk.look(games.seats_of, table.game_id) for table in (first, second)]
    assert [[seat.name for seat in seats] for seats in stored] == [["Zé", "Rui"], ["Rui", "Zé"]]
