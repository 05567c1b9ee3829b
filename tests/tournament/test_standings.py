import pytest

from dados_server.tournament.model import Result, System, Tournament
from dados_server.tournament.standings import standings
from tests.tournament.seasons import group_of, with_round

SWISS = Tournament(System.SWISS)


def table(tournament):
    return [(s.place, s.pupil_id, s.points, s.tie_break, s.euros) for s in standings(tournament)]


def test_swiss_ties_go_by_the_opponents_points_and_then_by_euros():
    first = with_round(SWISS, (1, 2, 5, 4), (3, 4, 9, 1), byes=[5])
    second = with_round(first, (1, 3, 6, 2), (5, 2, 7, 7), byes=[4])
    assert table(second) == [
        (1, 1, 6, 4, 11),
        (2, 5, 4, 1, 7),
        (3, 3, 3, 9, 11),
        (4, 4, 3, 3, 1),
        (5, 2, 1, 10, 11),
    ]
    assert [pupil for _, pupil, *_ in table(first)] == [3, 1, 5, 2, 4]


def test_in_all_against_all_their_own_match_beats_euros_and_a_bye_gives_nothing():
    tournament = with_round(group_of(4), (1, 2, 2, 1), (3, 4, 1, 1))
    tournament = with_round(tournament, (2, 4, 30, 0), byes=[1, 3])
    assert table(tournament)[:2] == [(1, 1, 3, 3, 2), (2, 2, 3, 0, 31)]


def test_pupils_who_are_level_in_everything_share_a_place():
    tournament = with_round(SWISS, (1, 2, 5, 3), (3, 4, 5, 2))
    assert [place for place, *_ in table(tournament)] == [1, 1, 3, 4]
    assert [each.on_podium for each in standings(tournament)] == [True, True, False, False]


def test_a_correction_beats_the_euros_and_an_erased_opponent_takes_no_win_away():
    tournament = with_round(SWISS, (1, 2, 9, 0, Result.SECOND_WON), (3, None, 4, 1))
    assert table(tournament) == [(1, 3, 3, 0, 4), (2, 2, 3, 0, 0), (3, 1, 0, 3, 9)]


def four_who_all_met(start, erased=()):
    a, b, c, d = (None if pupil in erased else pupil for pupil in (1, 2, 3, 4))
    tournament = with_round(start, (a, b, 5, 4), (c, d, 9, 1))
    tournament = with_round(tournament, (a, c, 2, 6), (b, d, 7, 3))
    return with_round(tournament, (a, d, 8, 2), (b, c, 4, 3))


@pytest.mark.parametrize("start", [SWISS, group_of(4)], ids=["swiss", "all against all"])
@pytest.mark.parametrize("erased", [1, 2, 3, 4])
def test_erasing_a_pupil_changes_no_other_place_or_tie_break(start, erased):
    others = [row for row in table(four_who_all_met(start)) if row[1] != erased]
    assert table(four_who_all_met(start, [erased])) == others


def test_the_points_of_two_erased_pupils_are_not_added_up_as_one_pupils():
    assert table(four_who_all_met(SWISS, [3, 4])) == [(1, 1, 6, 6, 15), (1, 2, 6, 6, 15)]
