from random import Random

import pytest

from dados_server.tournament.keyboards import each_has_a_keyboard, share_keyboards


@pytest.mark.parametrize("size", range(2, 41))
def test_with_up_to_two_at_a_computer_every_match_gets_its_own(size):
    chance = Random(size)
    for _ in range(10):
        computers = chance.randint((size + 1) // 2, size)
        keyboard_of = {pupil: pupil % computers for pupil in range(size)}
        drawn = chance.sample(range(size), size)
        pairs = list(zip(drawn[::2], drawn[1::2], strict=False))
        visits, without_keyboard = share_keyboards(pairs, keyboard_of)

        assert without_keyboard == []
        assert visits.keys().isdisjoint(visits.values())
        assert all(list(keyboard_of.values()).count(keyboard_of[each]) > 1 for each in visits)
        now = {pupil: keyboard_of[visits.get(pupil, pupil)] for pupil in drawn}
        table_of = {pupil: index // 2 for index, pupil in enumerate(drawn)}
        assert len({(now[pupil], table_of[pupil]) for pupil in drawn}) == computers


def test_two_who_are_drawn_against_each_other_stay_where_they_are():
    assert share_keyboards([(1, 2)], {1: 7, 2: 7}) == ({}, [])


def test_a_match_comes_before_a_pupil_who_has_none():
    assert share_keyboards([(1, 2)], {1: 7, 2: 7, 3: 7}) == ({}, [3])


def test_whoever_came_first_keeps_the_computer():
    assert share_keyboards([(2, 3), (4, 1)], {1: 7, 2: 7, 3: 8, 4: 9}) == ({2: 3}, [])
    assert share_keyboards([(2, 3), (4, 1)], {2: 7, 1: 7, 3: 8, 4: 9}) == ({1: 4}, [])


def test_with_up_to_two_at_a_computer_nobody_outside_a_group_is_left_without_one():
    for seed in range(300):
        chance = Random(seed)
        keyboard_of = {pupil: pupil % 7 for pupil in chance.sample(range(14), 12)}
        drawn = chance.sample(sorted(keyboard_of), 2 * chance.randint(1, 5))
        pairs = list(zip(drawn[::2], drawn[1::2], strict=True))
        assert share_keyboards(pairs, keyboard_of).without_keyboard == []


def test_a_spare_computer_helps_only_a_pair_that_has_someone_at_it():
    keyboard_of = dict(enumerate([1, 1, 1, 2, 2, 2, 3, 4]))
    assert not each_has_a_keyboard([(0, 3), (1, 4), (2, 5), (6, 7)], keyboard_of)
    assert each_has_a_keyboard([(0, 3), (1, 4), (2, 6), (5, 7)], keyboard_of)
