import pytest

from dados_server.coach.drawings import DotRows, NumberLine, SharedDots, drawing_of
from dados_server.rules.calculations import Step
from dados_server.rules.operators import Operator


@pytest.mark.parametrize(
    ("left", "sign", "right", "drawing"),
    [
        (7, "×", 3, DotRows(3, 7)),
        (12, "÷", 3, SharedDots(12, 3)),
        (5, "+", 8, NumberLine(8, (2, 3))),
        (36, "+", 6, NumberLine(36, (4, 2))),
        (6, "+", 4, NumberLine(6, (4,))),
        (13, "-", 5, NumberLine(13, (-3, -2))),
        (20, "-", 5, NumberLine(20, (-5,))),
        (7, "×", 0, None),
        (144, "×", 12, None),
    ],
)
def test_a_fact_is_drawn_without_its_result(left, sign, right, drawing):
    assert drawing_of(Step(left, Operator(sign), right)) == drawing
