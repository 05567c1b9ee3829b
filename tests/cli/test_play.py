"""What `dados play` refuses. Games are played in tests/e2e."""

import subprocess

import pytest

from tests.terminal import DADOS, Terminal

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--players", "Ana"], "2 or 3"),
        (["--players", "Ana,ANA"], "are the same"),
        (["--players", "Ana, "], "at least one letter"),
        (["--players", "Ana," + "x" * 21], "at most 20"),
        (["--players", "Ana,bot:genius"], "genius"),
        (["--players", "bot:easy,bot:hard"], "needs a person"),
        (["--players", "Ana,Rui"], "needs a terminal"),
    ],
)
def test_a_refusal_is_one_line_and_makes_no_folder(tmp_path, flags, message):
    command = [DADOS, "play", *flags, "--data-dir", tmp_path / "data"]
    result = subprocess.run(command, capture_output=True, text=True, env={"LANG": "C"})
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert message in result.stderr
    assert not (tmp_path / "data").exists()


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "dados.db").write_text(junk := "not a database" * 100)
    with Terminal([DADOS, "play", "--data-dir", tmp_path], env={"LC_ALL": "C"}) as terminal:
        assert terminal.wait_exit() == 1
        assert b"dados.db is damaged" in terminal.raw and b"Traceback" not in terminal.raw
    assert (tmp_path / "dados.db").read_text() == junk
