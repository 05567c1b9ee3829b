"""Boards and `dados.toml` are the only TOML that someone else writes."""

import subprocess
import sys
import tomllib

import pytest

from dados_server import shallow_toml

KEY = "a." * 30_000 + "a"
DEEP = {
    "key": f"{KEY}=1",
    "spaced and quoted key": "\"a\" . 'a' . " * 5_000 + "a = 1",
    "table": f"[{KEY}]",
    "list of tables": f"[[{KEY}]]",
    "key in an inline table": f"x = {{{KEY} = 1}}",
    "inline tables": "x = " + "{a=" * 15_000 + "1" + "}" * 15_000,
    "lists": "x = " + "[\n" * 20_000 + "]" * 20_000,
    "after a string that ends in quotes": f'x = {{y = """a"""", {KEY} = "b"}}',
    "after an escaped backslash": f'x = {{y = "\\\\", {KEY} = "b"}}',
    "after a hash in a string": f"x = {{y = '#', {KEY} = 1}}",
    "after quotes in a comment": f'# """\n{KEY}=1',
    "after a line that needs mending": f"nome: Pares\n{KEY}=1",
}
# The system stops it at 200 MB, or after 5 s of CPU time.
CAPPED_DADOS = """
import resource
resource.setrlimit(resource.RLIMIT_DATA, (200_000_000, 200_000_000))
resource.setrlimit(resource.RLIMIT_CPU, (5, 5))
from dados_tui.cli import main
main()
"""


@pytest.mark.parametrize("text", DEEP.values(), ids=DEEP)
def test_deep_nesting_of_every_kind_is_refused_unread(text, monkeypatch):
    monkeypatch.delattr(tomllib, "loads")
    with pytest.raises(shallow_toml.TooDeep):
        shallow_toml.loads(text)


@pytest.mark.parametrize("quotes", ['"', "'", '"""', "'''"])
def test_dots_and_brackets_in_strings_and_comments_do_not_count(quotes):
    noise = "a.[{" * 50
    text = f"# {noise}\na.b = {quotes}{noise}{quotes}\nc = [{'1.5, ' * 50}]"
    assert shallow_toml.loads(text) == {"a": {"b": noise}, "c": [1.5] * 50}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce the cap")
@pytest.mark.parametrize("file", ["board.toml", "dados.toml"])
@pytest.mark.parametrize(
    ("text", "told"),
    [
        (DEEP["key"], "line 1 has far more dots"),
        (DEEP["table"], "line 1 has far more dots"),
        ("".join(f"k{n}{'.a' * shallow_toml.DEEPEST}=1\n" for n in range(2500)), "k0"),
    ],
    ids=["key", "table", "as deep as allowed"],
)
def test_a_60_kb_file_is_refused_under_a_memory_cap(tmp_path, file, text, told):
    (tmp_path / file).write_text(text)
    command = ["board", "check", tmp_path / file, "--data-dir", tmp_path, "--lang", "en"]
    result = subprocess.run(
        [sys.executable, "-c", CAPPED_DADOS, *command], capture_output=True, text=True
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert file in result.stderr and told in result.stderr
