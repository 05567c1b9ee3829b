"""What the board editor says about a draft's mistakes, a wish and a simulation."""

from collections.abc import Sequence

from dados_server.board_trials import Trial
from dados_server.boards.number_lists import write_numbers
from dados_server.boards.reader import LONGEST_NAME
from dados_server.boards.wishes import Topic, Wish
from dados_server.i18n.formats import capitalised
from dados_server.i18n.translator import Translator
from dados_server.sessions.notes import Note
from dados_server.sessions.teacher.board_checks import AssumedRules
from dados_server.text_files import excerpt


def describe_mistake(translator: Translator, mistake: Note) -> str:
    """The sentence that a board file would get, naming the field in place of the file and key."""
    values = {"file": "", **mistake.values}
    for name in values.keys() & {"key", "other"}:
        values[name] = _field_name(translator, str(values[name]))
    if "text" in values:
        values["text"] = excerpt(str(values["text"]), 20)
    return capitalised(translator(mistake.code, **values).removeprefix(": "))


def _field_name(translator: Translator, field: str) -> str:
    shape, _, key = field.rpartition(".")
    shape = shape and translator(f"shape.{shape}").capitalize()
    return translator(f"editor.field.{key}", shape=shape)


def describe_assumed(translator: Translator, rules: AssumedRules) -> str:
    if rules.class_name is None:
        return translator("editor.rules.chosen")
    return translator("editor.rules.of_class", name=rules.class_name)


def describe_reach(translator: Translator, out_of_reach: Sequence[int]) -> str:
    if not out_of_reach:
        return translator("board_facts.all_rollable")
    numbers = write_numbers(out_of_reach)
    return translator("editor.check.out_of_reach", count=len(out_of_reach), numbers=numbers)


def describe_trial(translator: Translator, trial: Trial) -> list[str]:
    ending = translator(f"simulate.ending.{trial.ending}")
    passes, sums = f"{trial.pass_share:.0%}", f"{trial.sum_share:.0%}"
    lines = [
        translator("editor.check.length", count=trial.turns, ending=ending),
        translator("editor.check.passes", passes=passes, sums=sums),
    ]
    if trial.top_price:
        share = f"{trial.top_price_share:.0%}"
        lines.append(translator("editor.check.dearest", euros=trial.top_price, share=share))
    return lines


def name_for_wish(translator: Translator, wish: Wish) -> str:
    if wish.topic is Topic.TABLES:
        tables = translator.listing(sorted(wish.tables))
        name = translator("editor.wish.name_with_tables", count=len(wish.tables), tables=tables)
        if len(name) <= LONGEST_NAME:
            return name
    return translator(f"editor.wish.name.{wish.topic}")
