import doctest
import re
from pathlib import Path

from dados_server import rules

MANUAL = Path(__file__).parents[2] / "docs/contributors/public-surface.md"


def test_the_manuals_example_runs():
    (example,) = re.findall(r"```pycon\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    test = doctest.DocTestParser().get_doctest(example, {}, MANUAL.name, None, 0)
    outcome = doctest.DocTestRunner().run(test)
    assert outcome.attempted and not outcome.failed


def test_every_public_name_exists_and_is_in_the_manual():
    manual = MANUAL.read_text("utf-8")
    for name in rules.__all__:
        assert getattr(rules, name).__name__ == name
        assert f"`{name}" in manual


def test_options_take_a_rule_by_its_name():
    assert rules.Options(rule="pass").rule is rules.Rule.PASS
