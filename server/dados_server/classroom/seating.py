"""Divides a class into tables."""

from collections.abc import Callable, Iterable, Sequence
from itertools import permutations
from sqlite3 import Connection

from dados_server.coach import review
from dados_server.play.players import Person
from dados_server.play.services import Services
from dados_server.rules.options import PLAYER_COUNTS
from dados_server.store import history
from dados_server.store.preparations import Preparation


def parties_of(people: Iterable[Person]) -> list[list[Person]]:
    """Those who are connected, grouped by the keyboard that they share."""
    clients = dict.fromkeys(person.client for person in people)
    return [list(client.people) for client in clients if client]


def accuracies(db: Connection, pupil_ids: Iterable[int]) -> dict[int, float]:
    """How often each pupil is right first time. A pupil with no record yet counts as middling."""
    tallies = {each: review(history.recent_turns(db, each)).right_first_time for each in pupil_ids}
    return {each: (tally.got + 1) / (tally.out_of + 2) for each, tally in tallies.items()}


async def lined_up(
    parties: Sequence[list[Person]], services: Services, *, by_accuracy: bool
) -> list[list[Person]]:
    """Puts the parties in the order in which neighbours will be paired."""
    line = list(parties)
    services.randomness.lots.shuffle(line)
    if by_accuracy:
        accuracy = await services.store.read(accuracies, [_id(party[0]) for party in line])
        line.sort(key=lambda party: accuracy[_id(party[0])])
    return line


def tables_for(parties: Sequence[list[Person]], preparation: Preparation) -> list[list[Person]]:
    people = {_id(person): person for party in parties for person in party}
    ids = [[_id(person) for person in party] for party in parties]
    return [[people[each] for each in table] for table in into_tables(ids, preparation)]


def tables_for_latecomers(
    late: Sequence[list[Person]], free: Sequence[list[Person]], preparation: Preparation
) -> list[list[Person]]:
    """Latecomers play each other. One who is alone plays someone `free`, at best their partner."""
    if [len(party) for party in late] != [1]:
        return tables_for(late, preparation)
    alone = late[0][0]
    partners = next((table for table in preparation.tables if _id(alone) in table), ())
    others = [party[0] for party in free if len(party) == 1 and party[0] is not alone]
    allowed = [each for each in others if {_id(alone), _id(each)} not in preparation.apart]
    allowed.sort(key=lambda each: _id(each) not in partners)
    return [[alone, *allowed[:1]]]


def into_tables(parties: Sequence[Sequence[int]], preparation: Preparation) -> list[list[int]]:
    """Seats pupils by their ids: at their prepared tables, or else with a neighbour in the list.

    A party shares a keyboard, so it stays together whatever was prepared. The odd one out makes
    a trio, and someone with nobody to join is left alone.
    """

    def may_meet(one: int, other: int) -> bool:
        return {one, other} not in preparation.apart

    def may_join(table: Sequence[int], party: Sequence[int]) -> bool:
        has_room = len(table) + len(party) <= max(PLAYER_COUNTS)
        return has_room and all(may_meet(one, other) for one in table for other in party)

    tables = []
    for prepared in preparation.tables:
        table: list[int] = []
        for party in parties:
            if set(party) <= set(prepared) and may_join(table, party):
                table += party
        if len(table) > 1:
            tables.append(table)
    seated = {each for table in tables for each in table}
    others = [party for party in parties if party[0] not in seated]
    pairs, left_over = _paired([party[0] for party in others if len(party) == 1], may_meet)
    tables += [*(list(party) for party in others if len(party) > 1), *pairs]
    for pupil in left_over:
        if with_room := [table for table in tables if may_join(table, [pupil])]:
            with_room[-1].append(pupil)
        else:
            tables.append([pupil])
    return tables


def _paired(
    line: Sequence[int], may_meet: Callable[[int, int], bool]
) -> tuple[list[list[int]], list[int]]:
    """Gives the pairs, and those who are left over. Each takes the nearest whom they may meet."""
    waiting, pairs, left_over = list(line), [], []
    while waiting:
        first = waiting.pop(0)
        if partners := [each for each in waiting if may_meet(first, each)]:
            waiting.remove(partners[0])
            pairs.append([first, partners[0]])
        else:
            left_over.append(first)
    # Two who may not meet each other can still split a pair between them.
    for one, other in permutations(list(left_over), 2):
        splittable = [pair for pair in pairs if may_meet(one, pair[0]) and may_meet(other, pair[1])]
        if splittable and one in left_over and other in left_over:
            pairs.remove(pair := splittable[-1])
            pairs += [[pair[0], one], [pair[1], other]]
            left_over = [each for each in left_over if each not in (one, other)]
    return pairs, left_over


def _id(person: Person) -> int:
    return person.pupil_id or 0
