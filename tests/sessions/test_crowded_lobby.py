"""What an onlooker costs must not grow with the lobby."""

from dados_server.play.lobby_state import LobbyState
from dados_server.sessions.pupil import lobby_views
from tests.sessions.pupils import arrive


async def test_only_so_many_tables_are_listed_and_those_with_a_free_seat_come_first(
    world, monkeypatch
):
    monkeypatch.setattr(lobby_views, "MOST_TABLES_LISTED", 3)
    for number in range(4):
        await world.game(f"Ana{number}", f"Rui{number}")
    await (await arrive(world, "Eva")).lobby.open_table(2)
    onlooker = await arrive(world, "Gil")
    assert [table.number for table in onlooker.view().place.tables] == [5, 1, 2]


async def test_a_move_does_not_make_each_onlooker_count_the_others(world, monkeypatch):
    table, *_ = await world.game()
    await arrive(world, "Gil")
    counts = []
    monkeypatch.setattr(LobbyState, "onlookers", property(lambda _: counts.append(1) or 1))
    table.changed.fire()
    assert not counts
