"""Whether a pupil took the first free figure of the menu when a dearer one followed."""

import pytest

from dados_server.learning.evidence import work_of
from dados_server.rules.moves import Answer, AskHint
from tests.rules.games import board_of, play, rolled

CHEAP_FIRST = {10: 1, 11: 1, 21: 3}


@pytest.mark.parametrize(
    ("figures", "options", "moves", "took_first"),
    [
        (CHEAP_FIRST, {}, [Answer("2+3+5=10")], True),
        (CHEAP_FIRST, {"level": "guided"}, [Answer("2+3+5=10")], True),
        (CHEAP_FIRST, {"ops": "+-x"}, [Answer("2+3+5=10")], True),
        ({11: 1, 21: 3}, {}, [Answer("2x3+5=11")], True),
        (CHEAP_FIRST, {}, [Answer("2x3+5=11")], False),
        (CHEAP_FIRST, {}, [Answer("(2+5)x3=21")], False),
        ({10: 3, 21: 3}, {}, [Answer("2+3+5=10")], None),
        ({11: 1, 21: 3}, {"ops": "+-x"}, [Answer("2x3+5=11")], None),
        (CHEAP_FIRST, {"level": "free"}, [Answer("2+3+5=10")], None),
        (CHEAP_FIRST, {}, [AskHint(), Answer("2+3+5=10")], None),
    ],
)
def test_the_first_choice(figures, options, moves, took_first):
    (turn,) = play(rolled((2, 3, 5), board=board_of(figures), **options), *moves).history
    assert work_of(turn).took_first is took_first
