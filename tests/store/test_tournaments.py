"""A tournament on the disk: through a kill, an export and an erasure."""

import asyncio
import json
import shutil
from datetime import date
from itertools import count

import pytest

from dados_server.exports import documents
from dados_server.store import erasing, games, tournaments
from dados_server.store.privacy import Before, OnePupil, WholeClass
from dados_server.tournament.results import counted_euros, result_of
from tests.sessions.teaching import FOUR, log_in
from tests.sessions.tournaments import gathered, play_round, points, started
from tests.store.crashing import killed_at, transaction_steps
from tests.stored_school import enrol
from tests.world import World, play_out, refused

TABLES = ("tournaments", "entrants", "rounds", "matches", "byes")
FIVE = [*FOUR, "Eva Melo"]


def rows_left(world):
    counts = (f"SELECT count(*) FROM {table}" for table in TABLES)
    return [world.disk.look(lambda db, q=query: db.execute(q).fetchone()[0]) for query in counts]


async def two_short_rounds(folder, ready):
    with World(folder) as world:
        room = await gathered(world, FIVE)
        await room.lesson.change_setup(world.setup(rounds=1))
        ready()
        await room.teacher.tournament.start_swiss(room.id, same_rolls=True)
        await play_round(room.lesson)
        await room.teacher.tournament.next_round(room.id)
        await room.teacher.tournament.finish(room.id)


async def check_and_go_on(folder):
    """Gives how many rounds and results the disk had."""
    with World(folder) as world:
        await world.school.restore()
        (lesson,) = world.school.lessons.values()
        stored = lesson.tournament.latest
        rounds = stored.rounds if stored else ()
        assert [(len(each.matches), len(each.byes)) for each in rounds] == [(2, 1)] * len(rounds)
        matches = [match for each in rounds for match in each.matches]
        all_games = world.disk.look(lambda db: db.execute("SELECT id FROM games").fetchall())
        assert [match.game_id for match in matches] == [row[0] for row in all_games]
        for match in matches:
            game = world.disk.look(games.load, match.game_id).replayed()
            ended = (result_of(game), counted_euros(game)) if game.ending else (None, (0, 0))
            assert (match.result, match.euros) == ended
        for table in lesson.tables:
            await play_out(table)
        assert not (stored and lesson.tournament.latest.in_play)
        return len(rounds), sum(match.result is not None for match in matches)


@pytest.mark.slow
def test_a_kill_at_any_step_leaves_whole_rounds_and_results_that_match_their_games(tmp_path):
    import networkx  # noqa: F401  Otherwise each child would import it.

    seen, folder = set(), tmp_path / "school"
    for step in count(1):
        folder.mkdir()
        armed = []
        killed = killed_at(
            step,
            lambda armed=armed: asyncio.run(two_short_rounds(folder, lambda: armed.append(True))),
            lambda kill, armed=armed: transaction_steps(lambda: armed and kill()),
        )
        seen.add(asyncio.run(check_and_go_on(folder)))
        shutil.rmtree(folder)
        if not killed:
            break
    assert sorted(seen) == [(0, 0), (1, 0), (1, 1), (1, 2), (2, 2), (2, 3), (2, 4)]


async def test_a_game_too_damaged_to_restore_does_not_block_the_tournament(world):
    room = await started(world)
    damaged = room.lesson.tables[0].game_id
    await world.disk.write(
        lambda db: db.execute("INSERT INTO events VALUES (?, 7, 0, '')", (damaged,))
    )
    await world.restart()
    teacher = await log_in(world)
    await teacher.lesson.enter(room.id)
    await teacher.tournament.end_round(room.id)
    assert teacher.tournament.view().playing == 0


async def test_a_pupils_export_has_their_own_side_of_each_match_and_no_seed(world):
    room = await started(world, FIVE, same_rolls=True)
    await play_round(room.lesson)
    table, stored = room.lesson.tables[0], room.lesson.tournament.latest
    winner = table.people[0].pupil_id
    text = world.disk.look(documents.stored_data, OnePupil(winner)).decode()
    (own,) = json.loads(text)["tournaments"]
    player = {"pupil": winner, "started": True, "euros": table.game.score(0), "points": 3}
    match = {"game": table.game_id, "corrected": False, "players": [player]}
    assert own["entrants"] == [{"pupil": winner, "dropped": False}]
    assert own["rounds"] == [{"round": 1, "lesson": room.id, "matches": [match], "byes": []}]
    assert stored.rounds[0].dice_seed not in text

    everyone = world.disk.look(
        documents.stored_data, WholeClass(room.lesson.record.school_class.id)
    )
    (round_,) = json.loads(everyone)["tournaments"][0]["rounds"]
    assert ([len(m["players"]) for m in round_["matches"]], len(round_["byes"])) == ([2, 2], 1)


async def test_an_erased_pupil_leaves_the_tournament_and_the_others_keep_their_points(world):
    room = await started(world, FIVE)
    class_id, loser = room.lesson.record.school_class.id, room.lesson.tables[0].people[1]
    with refused("erase_during_lesson"):
        await erasing.erase_while_serving(world.disk, OnePupil(loser.pupil_id))
    await play_round(room.lesson)
    before = points(room.teacher)
    await room.teacher.lesson.end(room.id)
    await erasing.erase_while_serving(world.disk, OnePupil(loser.pupil_id))
    await room.teacher.lesson.start(class_id)
    del before[loser.name]
    assert points(room.teacher) == before
    assert room.teacher.tournament.view().rounds[0].matches[0].names[1] == ""
    assert world.disk.look(tournaments.latest, class_id).rounds[0].matches[0].pupils[1] is None


@pytest.mark.parametrize("whole_class", [True, False])
async def test_erasing_its_class_or_its_lessons_leaves_nothing_of_it(world, whole_class):
    room = await started(world, FIVE)
    await play_round(room.lesson)
    await room.teacher.lesson.end(room.id)
    assert rows_left(world) == [1, 5, 1, 2, 1]
    class_id = room.lesson.record.school_class.id
    if not whole_class:
        await room.teacher.lesson.start(class_id)  # A class that is in use is spared.
        await world.disk.write(
            lambda db: db.execute(
                "UPDATE lessons SET started_at = '2020-01-01' WHERE id = ?", (room.id,)
            )
        )
        await world.disk.write(lambda db: db.execute("UPDATE games SET started_at = '2020-01-01'"))
        await room.teacher.lesson.end(room.teacher.view().lesson.id)
    scope = WholeClass(class_id) if whole_class else Before(date(2021, 1, 1))
    await erasing.erase_while_serving(world.disk, scope)
    assert rows_left(world) == [0] * len(TABLES)


@pytest.mark.parametrize("whole_class", [True, False])
async def test_a_pupil_who_moved_is_not_erased_while_their_old_class_can_show_their_name(
    world, whole_class
):
    room = await started(world, FIVE)
    class_id, mover = room.lesson.record.school_class.id, room.lesson.tables[0].people[0]
    await play_round(room.lesson)
    await room.teacher.lesson.end(room.id)
    other, _ = await world.disk.write(enrol, "Xana", "6Z")
    await room.teacher.transfers.move(mover.pupil_id, other.id)
    await room.teacher.lesson.start(class_id)
    assert mover.name in points(room.teacher)

    scope = WholeClass(other.id) if whole_class else OnePupil(mover.pupil_id)
    with refused("erase_during_lesson"):
        await erasing.erase_while_serving(world.disk, scope)
    await room.teacher.lesson.end(room.teacher.view().lesson.id)
    await erasing.erase_while_serving(world.disk, scope)
    await room.teacher.lesson.start(class_id)
    assert mover.name not in points(room.teacher)
