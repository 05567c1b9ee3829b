import json

import pytest

from tests.shell import dados


def test_solve_lists_each_distinct_calculation_of_a_variant(tmp_path):
    run = dados("solve 2 3 5 --ops +- --rule any --sum-cap 2 --json", tmp_path)
    solution = json.loads(run.out)
    rows = {row["expression"]: row["value"] for row in solution["results"]}
    assert rows == {
        **dict.fromkeys(["2+3-5", "5-2-3", "5-(2+3)", "2-(5-3)", "3-(5-2)"], 0),
        **{"2+5-3": 4, "5-(3-2)": 4, "3+5-2": 6, "2+3+5": 10},
    }
    assert solution["best"] == {"kind": "sum", "numbers": [3, 1], "euros": 2, "expression": "2+5-3"}


@pytest.mark.parametrize(("flags", "shown"), [("--lang pt", ":"), ("", "÷"), ("--json", "÷")])
def test_solve_shows_the_readers_sign_for_division(tmp_path, flags, shown):
    assert f"12{shown}4+7" in dados(f"solve 4 7 12 --ops +-*/ --sides 12 {flags}", tmp_path).out


def test_simulate_plays_the_variant(tmp_path):
    def sums(flags):
        run = dados(f"simulate --games 2 --rounds 2 --seed 1 --json {flags}", tmp_path)
        return json.loads(run.out)["sum_captures"]

    assert sums("") < sums("--rule any --sum-cap 3 --ops +-x --sides 8")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("solve 1 2 3 --ops x", "+  +-  +x  +-x  +-x:"),
        ("simulate --sides 7", "6, 8, 10, 12"),
        ("solve 1 2 9 --sides 8", "from 1 to 8"),
        ("play --sides 10 --dice 1,2,11", "from 1 to 10"),
        ("play --sum-cap 1", "--sum-cap"),
    ],
)
def test_a_bad_variant_is_refused_with_the_choices(tmp_path, line, said):
    run = dados(line, tmp_path)
    assert run.status and said in run.err and not run.out
