"""The coach at tables with other operations, other dice, and sums on any turn."""

import re

import pytest

from dados_server.bots import moves_for
from dados_server.coach import Tally, review
from dados_server.i18n.descriptions import describe_notes
from dados_server.i18n.translator import Language, Translator
from dados_server.rules import Answer, GiveUp, Rule
from dados_server.rules.attempts import judge_text
from dados_server.rules.dice import expressions, rolls
from dados_server.rules.operators import OPS
from dados_server.rules.options import Level
from dados_server.rules.turn import Turn
from dados_server.sessions.pupil import coaching
from dados_server.sessions.pupil.draft import Draft
from dados_server.sessions.table_view import move_view
from tests.coach.test_hints import hints
from tests.rules.games import board_of, play, rolled

ALL_FOUR = "+-x:"
PT, EN = Translator(Language.PT), Translator(Language.EN)


def attempt_at(line, dice, ops=ALL_FOUR):
    return judge_text(line, dice, None, ops)[-1]


def after_two_misses(attempt, translator=EN):
    notes = coaching.explain_mistake(Turn(0, 1, Level.FREE, attempts=(attempt, attempt))).notes
    return " ".join(describe_notes(translator, notes).split())


@pytest.mark.parametrize(
    ("line", "dice", "way"),
    [
        ("9-2=6", (9, 2, 1), "Começa no 9 e conta 2 para trás."),
        ("9-7=3", (9, 7, 1), "Quanto falta ao 7 para chegar a 9?"),
        ("8:2=7", (8, 2, 1), "Que número vezes 2 dá 8?"),
        ("7x8=50", (7, 8, 1), "É o mesmo que 8 × 5 + 8 × 2."),
        ("12x11=50", (12, 11, 1), "É o mesmo que 12 × 10 + 12 × 1."),
        ("7x10=50", (7, 10, 1), "São 7 dezenas."),
        ("2-2=0 0x4=4", (2, 2, 4), "Imagina 4 caixas vazias. Quantos rebuçados há lá dentro?"),
        ("12:(5-2)=1", (12, 5, 2), "Começa por 5 - 2."),
    ],
)
def test_the_way_shown_fits_the_operation(line, dice, way):
    assert after_two_misses(attempt_at(line, dice), PT).endswith(way)


def wrong_answers(dice, ops):
    """Every expression and every step, with the wrong results that the likeliest slips give."""
    for expression in expressions(dice, ops):
        first, last = expression.steps
        ways = {str(expression): last, str(first): first, f"{first}={first.value} {last}": last}
        for written, step in ways.items():
            left, right = step.left, step.right
            for claimed in {left + right, abs(left - right), step.value + 1} - {step.value}:
                yield attempt_at(f"{written}={claimed}", dice, ops)


@pytest.mark.slow
@pytest.mark.parametrize("ops", OPS)
def test_no_explanation_holds_the_result_or_names_a_sign_that_is_not_there(ops):
    """Twelve-sided dice with four operations give every calculation of every other table."""
    for index, dice in enumerate(rolls(12 if ops == ALL_FOUR else 6)):
        for attempt in wrong_answers(dice, ops):
            text = after_two_misses(attempt, (PT, EN)[index % 2])
            shown = set(map(int, re.findall(r"\d+", text))) - set(attempt.numbers)
            assert len(text) <= 150 and "None" not in text, text
            assert attempt.steps[-1].value not in shown, (str(attempt), text)
            assert "×" in attempt.written or "×" not in text, (str(attempt), text)


def test_under_any_a_hint_leads_to_a_short_sum_and_does_not_deny_the_free_results():
    game = rolled((5, 6, 6), rule="any")
    first, second, _ = hints(game)
    assert len(game.turn.best.numbers) > 10
    assert first == "By adding up figures (the S key) you can win 8 €."
    assert "3 figures" in second


def test_under_any_a_hint_leads_to_one_figure_when_that_pays_most():
    game = rolled((2, 3, 5), rule="any", board=board_of({3: 1, 7: 1, 21: 5}))
    assert hints(game)[0] == "You can capture a figure worth 5 €."
    assert "2 + 3 + 5" in hints(play(game, Answer("2+3+5=10", for_sum=True)))[2]


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("ops", OPS)
def test_nobody_is_told_that_no_result_is_free_when_one_is(ops, rule):
    for dice in rolls(12)[::13]:
        game = rolled(dice, ops=ops, sides=12, rule=rule)
        advice = coaching.next_step(game.position, game.turn, Level.GUIDED, Draft(game.turn, ops))
        denials = {"None of" in hints(game)[0], advice.notes[0].code.startswith("play.due")}
        assert denials == {not game.position.has_single(dice)}


def test_under_any_a_pupil_is_measured_against_a_short_sum():
    game = rolled((5, 6, 6), rule="any")
    single, gave_up = (play(game, move).history[0] for move in (Answer("(5+6)x6=66"), GiveUp()))
    assert (review([single]).sums, single.euros_missed) == (Tally(3, 8), 5)
    assert len(move_view(gave_up).revealed.numbers) == 3


def test_a_longer_sum_than_was_asked_for_is_full_marks():
    game = rolled((5, 6, 6), rule="any")
    (turn,) = play(game, *moves_for(game.turn.best)).history
    assert (review([turn]).sums, turn.euros_missed) == (Tally(*[turn.best.euros] * 2), 0)
