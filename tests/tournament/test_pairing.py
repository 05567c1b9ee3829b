from collections import Counter
from itertools import combinations
from random import Random

import pytest

from dados_server.tournament.model import GROUP_SIZES, Result, System, Tournament
from dados_server.tournament.pairing import pair_round
from dados_server.tournament.standings import standings
from tests.tournament.seasons import all_pairings, group_of, played, with_round

SWISS = Tournament(System.SWISS)


def some_of(size, chance):
    """About one pupil in seven is missing."""
    present = [pupil for pupil in range(1, size + 1) if pupil <= 2 or chance.random() > 0.15]
    return chance.sample(present, len(present))


def kept_apart(size, chance):
    return {frozenset(chance.sample(range(1, size + 1), 2)) for _ in range(size // 4)}


def starts(tournament):
    balance = Counter()
    for match in tournament.results:
        balance.update({match.pupils[0]: 1, match.pupils[1]: -1})
    return balance


@pytest.mark.parametrize("size", range(2, 41))
def test_swiss_rounds_with_absences_keep_every_promise(size):
    chance = Random(size)
    tournament, apart = SWISS, kept_apart(size, chance)
    for _ in range(6):
        present = some_of(size, chance)
        pairs, byes = pairing = pair_round(tournament, present, apart)

        assert sorted([*byes, *(pupil for pair in pairs for pupil in pair)]) == sorted(present)
        assert len(byes) == len(present) % 2
        assert all(
            tournament.byes[bye] == min(map(tournament.byes.__getitem__, present)) for bye in byes
        )
        assert all(
            starts(tournament)[first] <= starts(tournament)[second] for first, second in pairs
        )
        # If each may still meet half of the others, a pairing with no repeat exists (Dirac).
        barred = apart | tournament.meetings.keys()
        playing = set(present) - set(byes)
        if all(
            sum(frozenset((a, b)) not in barred for b in playing - {a}) >= len(playing) / 2
            for a in playing
        ):
            assert barred.isdisjoint(map(frozenset, pairs))
        else:
            assert size < 20
        tournament = played(tournament, pairing, chance)


@pytest.mark.parametrize("size", range(2, 10))
@pytest.mark.parametrize("seed", range(3))
def test_no_other_pairing_has_fewer_repeats(size, seed):
    chance = Random(f"{size}/{seed}")
    tournament, apart = SWISS, kept_apart(size, chance)
    for _ in range(size + 2):
        present, meetings, byes = some_of(size, chance), tournament.meetings, tournament.byes

        def faults(pairs, meetings=meetings):
            sets = list(map(frozenset, pairs))
            return sum(pair in apart for pair in sets), sum(meetings[pair] for pair in sets)

        fewest = min(byes[pupil] for pupil in present)
        may_rest = [p for p in present if byes[p] == fewest] if len(present) % 2 else [None]
        best = min(
            faults(pairs)
            for bye in may_rest
            for pairs in all_pairings([pupil for pupil in present if pupil != bye])
        )
        pairing = pair_round(tournament, present, apart)
        assert faults(pairing.pairs) == best
        tournament = played(tournament, pairing, chance)


@pytest.mark.parametrize("size", [8, 16, 32])
def test_winners_meet_winners_until_one_is_left(size):
    chance, tournament = Random(size), SWISS
    for _ in range(size.bit_length() - 1):
        pairs, _ = pair_round(tournament, chance.sample(range(1, size + 1), size))
        tournament = with_round(
            tournament, *((*pair, *chance.sample(range(9), 2)) for pair in pairs)
        )
    assert [each.losses for each in standings(tournament)].count(0) == 1


def test_two_pupils_take_turns_to_start():
    tournament, starters = SWISS, []
    for _ in range(4):
        pairing = pair_round(tournament, [1, 2])
        starters.append(pairing.pairs[0][0])
        tournament = played(tournament, pairing, Random(0))
    assert starters == [1, 2, 1, 2]


def test_the_bye_goes_to_a_loser_and_not_to_a_latecomer():
    tournament = with_round(SWISS, (1, 2, 5, 0), (3, 4, 5, 0))
    for seed in range(5):
        assert pair_round(tournament, Random(seed).sample(range(1, 6), 5)).byes in ([2], [4])


def test_a_void_match_is_played_again():
    tournament = with_round(group_of(3), (1, 2, 0, 0, Result.VOID), byes=[3])
    assert (len(tournament.pairs_to_meet), tournament.byes, tournament.rounds_played) == (3, {}, 0)


@pytest.mark.parametrize("size", GROUP_SIZES)
def test_all_against_all_takes_the_fewest_rounds_and_one_bye_each(size):
    chance, tournament = Random(size), group_of(size)
    for _ in range(size - 1 + size % 2):
        pairing = pair_round(tournament, chance.sample(range(1, size + 1), size))
        tournament = played(tournament, pairing, chance)
    assert tournament.meetings == dict.fromkeys(
        map(frozenset, combinations(tournament.entrants, 2)), 1
    )
    assert list(tournament.byes.values()) == [1] * size * (size % 2)
    assert max(map(abs, starts(tournament).values())) <= 3


@pytest.mark.parametrize("size", GROUP_SIZES)
def test_all_against_all_makes_up_for_absences_and_repeats_nothing(size):
    chance, tournament = Random(size), group_of(size)
    for _ in range(3 * size):
        pairing = pair_round(tournament, some_of(size, chance))
        assert not tournament.pairs_to_meet & set(map(frozenset, combinations(pairing.byes, 2)))
        tournament = played(tournament, pairing, chance)
    assert tournament.all_have_met
    assert set(tournament.meetings.values()) == {1}
