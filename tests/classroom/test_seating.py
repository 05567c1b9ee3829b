"""Seating as a property, over classes of 1 to 40 with absentees and shared keyboards."""

from itertools import combinations
from random import Random

import pytest

from dados_server.classroom.seating import into_tables
from dados_server.store.preparations import Preparation


def in_groups(rng, pupils, sizes):
    waiting, groups = rng.sample(pupils, len(pupils)), []
    while waiting:
        size = rng.choice(sizes)
        groups.append(waiting[:size])
        waiting = waiting[size:]
    return groups


def cases(size):
    rng, pupils = Random(size), list(range(1, size + 1))
    for _ in range(40):
        prepared = [tuple(each) for each in in_groups(rng, pupils, [1, 2, 2, 2, 3]) if each[1:]]
        share = rng.choice([0, 0.02, 0.1, 0.5, 1])
        apart = {frozenset(two) for two in combinations(pupils, 2) if rng.random() < share}
        here = [each for each in pupils if rng.random() < 0.85]
        parties = in_groups(rng, here, rng.choice([[1], [1, 1, 1, 1, 2, 3]]))
        yield parties, Preparation(tuple(prepared), apart=frozenset(apart))


@pytest.mark.parametrize("size", range(1, 41))
def test_any_class_is_seated_as_she_wished(size):
    for parties, preparation in cases(size):
        tables = [set(table) for table in into_tables(parties, preparation)]
        here = sorted(each for party in parties for each in party)
        alone = {party[0] for party in parties if len(party) == 1}

        def together(group, tables=tables):
            return any(set(group) <= table for table in tables)

        assert sorted(each for table in tables for each in table) == here
        assert all(1 <= len(table) <= 3 for table in tables)
        assert all(map(together, parties))
        for two in filter(together, preparation.apart):
            assert any(two <= set(party) for party in parties), "only a keyboard brings them close"
        for prepared in preparation.tables:
            came = set(prepared) & alone
            unhindered = not any(two <= set(prepared) for two in preparation.apart)
            if came and unhindered and came == set(prepared) & set(here):
                assert together(came)
        for (lonely,) in (table for table in tables if len(table) == 1):
            for table in (each for each in tables if len(each) < 3 and lonely not in each):
                assert any({lonely, other} in preparation.apart for other in table)


@pytest.mark.parametrize("size", range(4, 41, 2))
def test_keeping_some_apart_costs_nobody_a_partner(size):
    rng, pupils = Random(size), list(range(size))
    for _ in range(30):
        foes = [pair for _ in range(size // 2 - 1) for pair in in_groups(rng, pupils, [2])]
        preparation = Preparation(apart=frozenset(map(frozenset, foes)))
        tables = into_tables(in_groups(rng, pupils, [1]), preparation)
        assert {len(table) for table in tables} == {2}


def test_the_odd_one_out_leaves_prepared_pairs_alone_when_another_pair_has_room():
    tables = into_tables([[1], [2], [3], [4], [5]], Preparation(((4, 5),)))
    assert tables == [[4, 5], [1, 2, 3]]
