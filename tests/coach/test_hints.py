import re

import pytest

from dados_server.i18n.descriptions import describe_notes
from dados_server.i18n.translator import Language, Translator
from dados_server.rules import Answer, Rule
from dados_server.rules.dice import results, rolls
from dados_server.rules.moves import AskHint
from dados_server.sessions.pupil.coaching import hint
from tests.rules.games import RESULTS_OF_566, board_of, play, rolled


def hints(game, language=Language.EN):
    asked = [play(game, *[AskHint()] * rung) for rung in (1, 2, 3)]
    notes = (hint(each.position, each.turn).notes for each in asked)
    return [" ".join(describe_notes(Translator(language), each).split()) for each in notes]


def test_the_ladder_for_a_figure():
    assert hints(rolled((2, 3, 5))) == [
        "You can capture a figure worth 2 €.",
        "Look for an oval: one of your results is on it.",
        "Work out (2 + 5) × 3.",
    ]


def test_the_ladder_for_a_sum_leads_to_a_short_one():
    first, second, third = hints(rolled((5, 6, 6), taken=RESULTS_OF_566))
    assert "the S key" in first and "8 €" in first
    assert "3 figures" in second and "a triangle" in second
    assert "5 × 6 × 6" in third and "Start with the" in third


def test_a_sum_hint_keeps_to_the_pupils_target():
    game = rolled((2, 2, 2), board=board_of(dict.fromkeys((2, 3, 4, 5), 1)))
    assert "2 + 2 + 2" in hints(game)[2]
    assert "2 × 2 × 2" in hints(play(game, Answer("2x2x2=8", for_sum=True)))[2]


@pytest.mark.parametrize("rule", Rule)
def test_the_ladder_for_a_pass(rule):
    ladder = hints(rolled((1, 1, 1), taken=(1, 2, 3), rule=rule))
    assert len(set(ladder)) == 3 and "Press P" in ladder[2]


@pytest.mark.slow
@pytest.mark.parametrize("language", Language)
def test_hints_are_short_and_give_no_result(language):
    worthless = board_of(dict.fromkeys(range(1, 40), 0))
    for dice in rolls():
        for setup in ({}, {"board": worthless}):
            for taken in ((), results(dice)):
                for text in hints(rolled(dice, taken=taken, **setup), language):
                    shown = set(map(int, re.findall(r"\d+(?! €| figur|\d)", text))) - set(dice)
                    assert len(text) <= 150 and not shown & results(dice), text
