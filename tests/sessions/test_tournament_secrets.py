"""The same rolls at every table, and what the class may see of a tournament."""

from dados_server.classroom.projection import ShowTable, TournamentPage
from dados_server.rules.moves import Skip
from dados_server.sessions.slides import JoinSlide
from dados_server.sessions.tournament_slides import PairingsSlide, PodiumSlide, StandingsSlide
from tests.sessions.teaching import MANY, leaves
from tests.sessions.tournaments import play_round, projector_for, session_of, started, win
from tests.world import play_turn, refused


def rolls(table):
    return {(turn.round, turn.seat): turn.dice for turn in table.game.history if turn.dice}


async def test_every_table_gets_the_same_rolls_after_a_skip_and_after_a_restart(world):
    room = await started(world, same_rolls=True)
    ahead, behind = room.lesson.tables
    await win(ahead)
    await behind.impose(Skip())
    await play_turn(behind)
    await world.restart()
    (behind,) = world.school.lessons[room.id].tables
    await win(behind)
    assert len(rolls(behind)) == 3
    assert rolls(behind).items() < rolls(ahead).items()
    assert not world.school.lessons[room.id].tournament.latest.in_play


async def test_each_round_has_new_rolls_and_without_the_option_so_has_each_table(world):
    room = await started(world, same_rolls=True)
    seen = []
    for then in (room.teacher.tournament.next_round, room.teacher.tournament.finish):
        await play_round(room.lesson)
        seen.append(rolls(room.lesson.tables[0]))
        await then(room.id)
    await room.teacher.tournament.start_swiss(room.id)
    await play_round(room.lesson)
    seen += map(rolls, room.lesson.tables)
    assert len({str(each) for each in seen}) == 4


async def test_until_the_round_is_over_nobody_in_the_class_sees_another_tables_rolls(world):
    room = await started(world, same_rolls=True)
    (done, playing), control = room.lesson.tables, room.teacher.projector
    projector, pupil = (
        await projector_for(world, room.lesson),
        await session_of(world, done.people[0]),
    )
    await win(done)
    await pupil.lobby.go_to_table(done.number)
    with refused("rolls_secret"):
        await pupil.lobby.go_to_table(playing.number)
    with refused("rolls_secret_on_projector"):
        await control.show_table(room.id, done.number)
    with refused("rolls_secret_on_projector"):
        await control.show_mistake(room.id, "2+3+5=11")
    seed = room.lesson.tournament.latest.rounds[0].dice_seed
    views = (pupil.view(), projector.view(), room.teacher.view(), room.teacher.tournament.view())
    assert not any(seed in str(leaf) for leaf in leaves(views))
    room.lesson.project(ShowTable(done.number))
    assert isinstance(projector.view().slide, JoinSlide)
    await win(playing)
    assert projector.view().slide.table.number == done.number


async def test_the_projector_follows_the_tournament_and_shows_only_the_top_places(world):
    room = await started(world, MANY[:13])
    projector, control = await projector_for(world, room.lesson), room.teacher.projector
    pairings = projector.view().slide
    assert isinstance(pairings, PairingsSlide)
    assert [list(row.names) for row in pairings.rows] == [room.names_at(n) for n in range(1, 7)]
    assert len(pairings.byes) == 1
    await play_round(room.lesson)
    top, everyone = projector.view().slide, room.teacher.tournament.view().standings
    assert isinstance(top, StandingsSlide)
    assert [row.name for row in top.rows] == [r.name for r in everyone if r.standing.place <= 5]
    assert 5 <= len(top.rows) <= 7
    await control.show_tournament(room.id, TournamentPage.ALL_PLACES)
    assert len(projector.view().slide.rows) == 13
    await room.teacher.tournament.finish(room.id)
    podium = projector.view().slide
    assert isinstance(podium, PodiumSlide)
    assert [row.name for row in podium.rows] == [r.name for r in everyone if r.standing.place <= 3]


async def test_hidden_names_are_on_no_page(world):
    room = await started(world, MANY[:5])
    projector = await projector_for(world, room.lesson)
    await play_round(room.lesson)
    for hidden in (False, True):
        await room.teacher.projector.set_names_hidden(room.id, hidden)
        for page in TournamentPage:
            await room.teacher.projector.show_tournament(room.id, page)
            assert set(MANY).isdisjoint(map(str, leaves(projector.view()))) is hidden
