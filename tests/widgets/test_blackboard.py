"""The drawings of facts, in the board's place at 80×24."""

import pytest

from dados_server.coach.drawings import drawing_of
from dados_server.i18n.translator import Language
from dados_server.rules.calculations import Step
from dados_server.rules.operators import Operator
from dados_tui.widgets.blackboard import Writing, blackboard_lines

WIDTH, HEIGHT = 60, 18


def drawn(left, sign, right):
    step = Step(left, Operator(sign), right)
    lines = blackboard_lines(Writing(str(step), (), drawing_of(step)), Language.PT, WIDTH, HEIGHT)
    assert len(lines) <= HEIGHT
    return [line.text for line in lines]


@pytest.mark.parametrize(
    ("fact", "rows"),
    [
        ((7, "×", 3), [7] * 3),
        ((12, "×", 12), [12] * 12),
        ((40, "×", 4), [40] * 4),
        ((24, "÷", 6), [4] * 6),
    ],
)
def test_every_dot_is_there(fact, rows):
    assert [line.count("●") for line in drawn(*fact) if "●" in line] == rows


@pytest.mark.parametrize(
    ("fact", "jumps", "labels"),
    [((8, "+", 5), "+2 +3", "8 10 ?"), ((13, "-", 5), "-2 -3", "? 10 13")],
)
def test_the_number_line_goes_through_ten_and_does_not_name_its_end(fact, jumps, labels):
    lines = [" ".join(line.split()) for line in drawn(*fact)]
    assert jumps in lines and labels in lines
