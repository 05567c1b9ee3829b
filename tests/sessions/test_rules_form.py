from dataclasses import replace
from itertools import product

import pytest

from dados_server.boards import Shelf
from dados_server.i18n.rules_form import describe_setup, describe_value, explain_line
from dados_server.i18n.translator import Language, Translator
from dados_server.presets import Preset
from dados_server.rules.operators import OPS
from dados_server.rules.options import SIDES, Options, Rule
from dados_server.rules.setup import Setup
from dados_server.sessions.boards import BoardChoices
from dados_server.sessions.rules_form import RulesForm
from tests.rules.games import CLASSIC

BOARDS = BoardChoices(tuple(Shelf().scan().boards.values()), 0)


def form_of(**options):
    return RulesForm.open(Setup(CLASSIC, Options(**options)), BOARDS, (2, 3))


@pytest.mark.parametrize("preset", Preset)
def test_a_preset_sets_every_rule_and_any_of_them_can_then_change(preset):
    odd = form_of(rounds=None, dry_rounds=3, hints=False, level="free", rule="pass", sum_cap=4)
    form = odd.step("players", 1).choose("preset", preset)
    assert (form.setup, form.players, form.lines["preset"].value) == (preset.setup, 3, preset)
    assert list(form.lines) == list(odd.lines)
    for name, line in form.lines.items():
        if line.applies and name not in ("preset", "players"):
            changed = form.step(name, 1)
            assert changed.lines["preset"].value is None
            assert changed.step(name, -1).setup == preset.setup


def test_ones_own_rules_survive_a_look_through_the_presets():
    form = first = form_of(rounds=7)
    for expected in (*Preset, None):
        form = form.step("preset", 1)
        assert form.lines["preset"].value is expected
    assert form.setup == first.setup
    assert 7 in form.step("rounds", 1).lines["rounds"].choices


def test_sums_on_any_turn_set_the_other_rule_aside_and_give_it_back():
    form = form_of(rule="pass").step("any", 1)
    assert form.setup.options.rule is Rule.ANY
    assert not form.lines["rule"].applies and form.lines["sum_cap"].applies
    assert form.step("any", 1).setup.options.rule is Rule.PASS


def test_only_a_board_that_is_mostly_out_of_reach_is_remarked_on():
    assert form_of(ops="+").out_of_reach == 90 - len(range(3, 19))
    assert {form_of().choose("preset", each).out_of_reach for each in Preset} == {0}


@pytest.mark.parametrize("language", Language)
def test_every_choice_has_words_of_its_own(language):
    translator, form = Translator(language), form_of(rounds=7)
    for name, line in form.lines.items():
        lines = [form.choose(name, each).lines[name] for each in line.choices]
        assert len({describe_value(translator, each) for each in lines}) == len(lines)
        assert all(explain_line(translator, each).endswith(".") for each in lines)


@pytest.mark.parametrize(("language", "room"), list(product(Language, (76, 60))))
def test_one_line_tells_the_preset_or_the_whole_variant(language, room):
    translator, board = Translator(language), replace(CLASSIC, name="x" * 30)
    variants = [
        Setup(board, Options(ops=ops, sides=sides, rule=rule, level="free", rounds=None))
        for ops, sides, rule in product(OPS, SIDES, (Rule.SUM, Rule.ANY))
    ]
    setups = [*variants, *(preset.setup for preset in Preset)]
    lines = {describe_setup(translator, setup, room) for setup in setups}
    assert len(lines) == len(setups) and max(map(len, lines)) <= room
