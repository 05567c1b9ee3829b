import pytest

from tests.shell import dados


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("--data-dir X board list", "board list --data-dir X"),
        ("--data-dir=X --lang en class show 4B", "class show 4B --data-dir=X --lang en"),
        ("--data-dir backup backup copy.db", "backup copy.db --data-dir backup"),
        ("--json solve 2 3 5", "solve 2 3 5 --json"),
        ("--port 22 serve", "serve --port 22"),
        ("--new play", "play --new"),
        ("board --data-dir X list", "board list --data-dir X"),
        ("teacher --data-dir X set-password", "teacher set-password --data-dir X"),
    ],
)
def test_an_option_before_its_command_is_told_where_to_go(tmp_path, line, meant):
    assert dados(line, tmp_path) == (2, "", f"dados: Options go after the command: dados {meant}\n")


@pytest.mark.parametrize("line", ["--players Ana,Rui", "--data-dir X", "--data-dir backup --new"])
def test_options_with_no_command_still_play(tmp_path, line):
    assert "needs a terminal" in dados(line, tmp_path).err
