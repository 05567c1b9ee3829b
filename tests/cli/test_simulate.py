import json

import pytest

from dados_server.rules import Ending
from tests.shell import dados


def summary(arguments, folder):
    return json.loads(dados(f"simulate --json --games 20 {arguments}", folder).out)


def test_the_json_adds_up_and_follows_the_order_of_the_players(tmp_path):
    found = summary("--players bot:easy,hard --seed 1", tmp_path)
    assert found["games"] == found["ties"] + sum(found["wins"]) == 20
    assert found["wins"][0] < found["wins"][1]
    assert found["median_turns"] == 30
    assert found["endings"] == dict.fromkeys(Ending, 0) | {"rounds_played": 20}


def test_a_seed_repeats_the_games(tmp_path):
    first, again, other = (summary(f"--seed {seed}", tmp_path) for seed in (1, 1, 2))
    assert first == again != other


def test_the_options_reach_the_games(tmp_path):
    assert summary("--rounds 2 --players easy,easy,easy", tmp_path)["most_turns"] == 6
    found = summary("--rounds full --board pequeno --rule pass --seed 1", tmp_path)
    assert found["sum_captures"] == 0 and "dry_rounds" in found["endings"]
    assert sum(found["mean_euros"]) <= 55


def test_the_report_for_a_person(tmp_path):
    run = dados("simulate --games 4 --seed 1 --lang pt", tmp_path)
    assert "4 jogos no tabuleiro Clássico" in run.out
    assert "100%  jogam-se as rondas todas" in run.out
    assert run.err == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--players hard", "2 or 3"),
        ("--players Ana,hard", "easy, medium and hard"),
        ("--rounds 0", "from 1 to 999"),
        ("--rounds many", '"many"'),
        ("--games 0", "games"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, arguments, cause):
    run = dados(f"simulate {arguments}", tmp_path)
    assert run.status and cause in run.err
