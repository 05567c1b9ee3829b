import json
import subprocess
import sys

import pytest

from tests.shell import dados

SUM_DUE = "solve 5 6 6 --taken 17,36,41,60,66"


def test_the_json(tmp_path):
    found = json.loads(dados("solve 2 3 5 --json", tmp_path).out)
    assert (list(found), found["dice"]) == (["dice", "results", "best"], [2, 3, 5])
    assert [row["value"] for row in found["results"]] == [10, 11, 13, 16, 17, 21, 25, 30]
    assert {"expression": "(2+5)×3", "value": 21, "euros": 2, "free": True} in found["results"]
    assert found["best"] == {"kind": "single", "numbers": [21], "euros": 2, "expression": "(2+5)×3"}


def test_a_sum(tmp_path):
    found = json.loads(dados(f"{SUM_DUE} --json", tmp_path).out)
    best = found["best"]
    assert (best["kind"], sum(best["numbers"]), best["euros"]) == ("sum", 180, 19)
    assert {"expression": "5×6×6", "value": 180, "euros": None, "free": False} in found["results"]
    assert {"expression": "5+6+6", "value": 17, "euros": 1, "free": False} in found["results"]


@pytest.mark.parametrize("line", [f"{SUM_DUE} --rule pass", "solve 1,1,1 --taken 1-2 --taken 3"])
def test_a_pass(tmp_path, line):
    best = json.loads(dados(f"{line} --json", tmp_path).out)["best"]
    assert best == {"kind": "pass", "numbers": [], "euros": 0, "expression": None}


def test_the_table_for_a_person(tmp_path):
    assert "Best: (2+5)×3 = 21, for 2 €." in dados("solve 2 3 5", tmp_path).out
    shown = dados(f"{SUM_DUE} --lang pt", tmp_path).out
    assert "com dono" in shown and "não está no tabuleiro" in shown and "19 €" in shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("2 3", "three dice"),
        ("2 3 7", "from 1 to 6"),
        ("2 3 five", "three dice"),
        ("2 3 5 --taken 17,x", '"17,x"'),
        ("2 3 5 --taken 40 --board pequeno", "Pequeno: 40"),
        ("2 3 5 --board nowhere", "classico, pequeno"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, arguments, cause):
    run = dados(f"solve {arguments}", tmp_path)
    assert (run.status, run.out) == (1, "") and cause in run.err


def test_solving_loads_nothing_heavy(tmp_path):
    program = ["-X", "importtime", "-c", "from dados_tui.cli import main; main()"]
    arguments = ["solve", "2", "3", "5", "--data-dir", str(tmp_path)]
    run = subprocess.run([sys.executable, *program, *arguments], capture_output=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.decode().splitlines()}
    assert "typer" in loaded
    assert not loaded & {"textual", "asyncssh", "openpyxl", "fpdf", "sqlite3", "pydantic", "rich"}
