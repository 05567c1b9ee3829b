import pytest

from dados_server.bots import Skill
from dados_server.presets import Preset, preset_of
from dados_server.rules.dice import rollable
from dados_server.rules.options import Options
from dados_server.rules.setup import Setup
from dados_server.simulation import play_games, summarise
from dados_server.store.codec import read_setup, write_setup
from tests.rules.games import CLASSIC, board_of

NEW = [preset for preset in Preset if preset is not Preset.ANO3]


def simulated(setup, games=20):
    return summarise(play_games(setup.board, setup.options, [Skill.MEDIUM] * 2, games, seed=1))


def paying_most(preset):
    board = preset.setup.board
    return {each.number for each in board.figures if each.euros == max(board.prices.values())}


def test_the_third_year_plays_the_paper_game():
    assert Preset.ANO3.setup == Setup(CLASSIC, Options())


@pytest.mark.parametrize("preset", Preset)
def test_a_preset_meets_its_targets(preset):
    found = simulated(preset.setup)
    assert found.passes <= 0.15 * found.turns
    assert preset is not Preset.SOMAS or found.sum_captures >= 0.3 * found.turns
    share = found.biggest_is_best / found.paying_turns
    assert share > 0.9 if preset is Preset.ANO3 else share < 0.7


def test_the_biggest_result_is_always_best_where_bigger_numbers_pay_more():
    rising = simulated(Setup(board_of({n: n for n in range(1, 37)}), Options(rule="pass")), 3)
    assert rising.biggest_is_best == rising.paying_turns == rising.turns - rising.passes
    assert simulated(Setup(board_of(dict.fromkeys(range(1, 37), 0))), 1).paying_turns == 0


@pytest.mark.parametrize("preset", NEW)
def test_nearly_every_number_of_a_new_board_can_be_rolled(preset):
    numbers, options = preset.setup.board.by_number.keys(), preset.setup.options
    assert len(numbers & rollable(options.ops, options.sides)) >= 0.9 * len(numbers)


def test_each_board_pays_most_for_what_its_sentence_says():
    assert paying_most(Preset.ANO2) == set(range(5, 31, 5))
    assert paying_most(Preset.ANO4) == {a * b for a in range(6, 10) for b in range(6, 10)}
    assert paying_most(Preset.ANO5) == {n for n in range(2, 61) if all(n % d for d in range(2, n))}
    powers = {base**power for base in range(2, 10) for power in range(2, 7)}
    assert paying_most(Preset.ANO6) == powers & set(range(91))
    assert paying_most(Preset.SOMAS) == set(range(10, 51, 10))


@pytest.mark.parametrize("preset", Preset)
def test_a_stored_preset_is_recognised(preset):
    assert preset_of(read_setup(write_setup(preset.setup))) is preset
