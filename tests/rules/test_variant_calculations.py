"""Other operations and dice, checked against a solver that shares no code with the rules."""

import ast
import operator
from fractions import Fraction
from itertools import permutations, product

import pytest

from dados_server.exports.fonts import is_built_in
from dados_server.i18n.notation import compact, for_paper, spaced
from dados_server.i18n.translator import Language, Translator
from dados_server.problem import Problem
from dados_server.rules import Answer, Options, Roll
from dados_server.rules.attempts import judge_text, require_allowed
from dados_server.rules.calculations import Step
from dados_server.rules.dice import expressions, results, rollable, rolls
from dados_server.rules.operators import OPS, Operator
from dados_server.rules.options import SIDES
from tests.rules.games import play, refusal, rolled, start

ALL = "+-x:"
ARITHMETIC = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}


def work_out(calculation):
    """By Python's own precedence. None if a step is negative, a fraction or a division by zero."""

    def value(node):
        if isinstance(node, ast.Constant):
            return node.value
        left, right = value(node.left), value(node.right)
        if None in (left, right) or (isinstance(node.op, ast.Div) and right == 0):
            return None
        result = ARITHMETIC.get(type(node.op), Fraction)(left, right)
        return int(result) if result >= 0 and result == int(result) else None

    return value(ast.parse(calculation.translate(str.maketrans("x×:÷", "**//")), mode="eval").body)


def every_calculation(dice, ops):
    for (a, b, c), p, q in product(set(permutations(dice)), ops, ops):
        yield from (f"({a}{p}{b}){q}{c}", f"{a}{p}({b}{q}{c})")


@pytest.mark.slow
@pytest.mark.parametrize("ops", OPS)
def test_every_roll_of_every_die_gives_what_brute_force_gives(ops):
    expected = {
        dice: set(map(work_out, every_calculation(dice, ops))) - {None}
        for dice in rolls(max(SIDES))
    }
    for dice, values in expected.items():
        assert results(dice, ops) == values
        for each in expressions(dice, ops):
            assert work_out(str(each)) == each.value == each.steps[1].value
    for sides in SIDES:
        assert rollable(ops, sides) == set().union(*map(expected.get, rolls(sides)))


@pytest.mark.parametrize("dice", [(2, 3, 6), (1, 1, 1), (4, 4, 8), (2, 4, 12), (7, 9, 11)])
def test_every_way_of_writing_is_refused_or_is_one_of_the_rows(dice):
    rows = set()
    for calculation in every_calculation(dice, ALL):
        if (value := work_out(calculation)) is None:
            assert refusal(require_allowed, calculation, dice, None, ALL)
            continue
        (attempt,) = judge_text(f"{calculation}={value}", dice, None, ALL)
        assert attempt.right and attempt.steps[1].value == value
        rows.add(attempt.expression)
    assert rows == set(expressions(dice, ALL))
    assert len(set(map(str, rows))) == len(rows)


@pytest.mark.parametrize(
    ("dice", "ops", "expected"),
    [
        ((2, 3, 5), "+-", {0, 4, 6, 10}),
        ((2, 3, 6), ALL, {0, 1, 4, 5, 6, 7, 9, 11, 12, 15, 16, 18, 20, 24, 30, 36}),
        ((7, 8, 9), "+x", {24, 65, 71, 79, 119, 128, 135, 504}),
    ],
)
def test_known_results(dice, ops, expected):
    assert results(dice, ops) == expected


@pytest.mark.parametrize(
    ("row", "spellings"),
    [
        ("2+12-4", ["12-4+2", "2+(12-4)", "(12+2)-4", "12−4+2"]),
        ("12-2-4", ["12-4-2", "(12-2)-4"]),
        ("12-(2+4)", ["12-(4+2)"]),
        ("12-2×4", ["12-(4x2)"]),
        ("2×12÷4", ["12:4x2", "2x(12/4)", "12*2÷4", "12\\4x2"]),
        ("12÷4+2", ["2+12:4"]),
        ("12÷(4÷2)", ["12:(4:2)"]),
        ("(12-4)×2", ["2x(12-4)"]),
    ],
)
def test_the_orders_of_one_calculation_share_a_row_with_the_fewest_brackets(row, spellings):
    for text in spellings:
        (attempt,) = judge_text(f"{text}={work_out(row)}", (2, 4, 12), None, ALL)
        assert attempt.right and str(attempt.expression) == row


@pytest.mark.parametrize(
    ("lines", "row"),
    [
        (["7-2=5", "10:5=2"], "10÷(7-2)"),
        (["7-2=5", "10-5=5"], "10-(7-2)"),
        (["10-2=8", "8-7=1"], "10-2-7"),
        (["10:2=5 7-5=2"], "7-10÷2"),
        (["10+2=12-7=5"], "2+10-7"),
        (["7-10:2=7-5=2"], "7-10÷2"),
        (["4=(7x2)-10"], "2×7-10"),
    ],
)
def test_answers_in_two_steps(lines, row):
    (turn,) = play(rolled((7, 2, 10), ops=ALL, sides=10), *map(Answer, lines)).history
    assert str(turn.capture.expression) == row and not turn.mistakes


@pytest.mark.parametrize(
    ("ops", "lines", "code"),
    [
        (ALL, ["3-5+3=1"], "negative_step"),
        (ALL, ["3-5=2"], "negative_step"),
        (ALL, ["3-5=-2"], "negative_step"),
        (ALL, ["3+3=6", "5-6=1"], "negative_step"),
        (ALL, ["5:3x3=5"], "inexact_division"),
        (ALL, ["3+3=6", "6:5=1"], "inexact_division"),
        (ALL, ["5:(3-3)=0"], "division_by_zero"),
        (ALL, ["3-3=0", "5:0=0"], "division_by_zero"),
        (ALL, ["2+3=5"], "show_first_step"),
        ("+-", ["3x3+5=14"], "sign_not_used"),
        ("+-x", ["3:3+5=6"], "sign_not_used"),
        ("+", ["5-3+3=5"], "sign_not_used"),
    ],
)
def test_what_breaks_a_rule_is_explained_and_is_no_mistake(ops, lines, code):
    game = play(rolled((3, 3, 5), ops=ops), *map(Answer, lines[:-1]))
    with pytest.raises(Problem) as raised:
        play(game, Answer(lines[-1]))
    assert raised.value.code == code
    assert len({Translator(language).explain(raised.value) for language in Language}) == 2


def test_zero_is_right_and_captures_nothing():
    game = play(rolled((2, 3, 5), ops="+-"), Answer("2+3-5=0"))
    assert game.turn.attempts[-1].right and not game.history


def test_a_calculation_can_be_checked_before_it_is_worked_out():
    dice, five = (7, 2, 10), Step(7, Operator.MINUS, 2)
    require_allowed("7-2", dice, None, ALL)
    require_allowed("10:5", dice, five, ALL)
    assert refusal(require_allowed, "5:10", dice, five, ALL) == "inexact_division"
    assert refusal(require_allowed, "7+7", dice, None, ALL) == "wrong_dice"


def test_the_dice_must_fit_the_table():
    assert play(start(sides=8), Roll((8, 8, 1))).turn.dice == (8, 8, 1)
    assert refusal(play, start(sides=8), Roll((9, 1, 1))) == "not_dice"


def test_options_take_the_signs_in_any_order_and_spelling():
    assert Options(ops="x+") == Options(ops="+*") == Options()
    assert Options(ops="+-*/").ops == Options(ops="÷, ×, −, +").ops == ALL
    assert {refusal(Options, ops=ops) for ops in ("", "x", "+:", "+x?")} == {"unknown_ops"}
    assert {refusal(Options, sides=sides) for sides in (0, 7, 20, 6.0)} == {"unknown_sides"}


def test_each_language_has_its_own_sign_for_division():
    portuguese, english = Translator(Language.PT), Translator(Language.EN)
    assert spaced("7-6÷2=4", portuguese) == "7 - 6 : 2 = 4"
    assert spaced("7-6÷2=4", english) == "7 - 6 ÷ 2 = 4"
    assert compact("7-6÷2", portuguese) == "7-6:2"
    assert for_paper("7-6÷2", portuguese) == "7 \N{EN DASH} 6 : 2"
    assert is_built_in(for_paper("7-6÷2×1", english))
