from enum import StrEnum
from typing import Literal

import pytest

from dados_server.i18n.translator import Language, Translator
from dados_server.web.arguments import (
    LONGEST_TEXT,
    MOST_ITEMS,
    Malformed,
    checked_arguments,
    checked_value,
    parameters_of,
)
from dados_server.web.page_kinds import PAGE_KINDS

ENGLISH = Translator(Language.EN)


class Way(StrEnum):
    UP = "up"


async def intent(
    translator: Translator,
    number: int,
    text: str = "",
    yes: bool | None = None,
    way: Way = Way.UP,
    step: Literal[1, -1] = 1,
    rows: list[int] | None = None,
    names: dict[str, str] | None = None,
):
    pass


def test_good_arguments_pass():
    given = {
        "number": 3,
        "text": "Inês 🎲",
        "yes": None,
        "step": -1,
        "rows": [1],
        "names": {"a": ""},
    }
    checked = checked_arguments(intent, given | {"way": "up"}, ENGLISH)
    assert checked.pop("way") is Way.UP
    assert checked == given | {"translator": ENGLISH}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("number", each) for each in (True, 1.0, "1", None, [1], 2**31, -(2**31))),
        *(("text", each) for each in (1, "a" * (LONGEST_TEXT + 1), "\ud800", ["a"])),
        *(("rows", each) for each in ("12", ["1"], [1] * (MOST_ITEMS + 1))),
        ("yes", 1),
        ("way", "UP"),
        ("step", True),
        ("step", 2),
        ("names", {"a": 1}),
        ("translator", "en"),
        ("self", 1),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_anything_else_is_malformed(name, value):
    with pytest.raises(Malformed):
        checked_arguments(intent, {"number": 1, name: value}, ENGLISH)


def test_a_missing_argument_is_malformed():
    with pytest.raises(Malformed):
        checked_arguments(intent, {}, ENGLISH)


@pytest.mark.parametrize("kind", PAGE_KINDS)
async def test_every_intent_of_every_page_takes_only_what_can_be_checked(world, kind):
    """A parameter such as a whole `Setup` would raise `TypeError` here."""
    for each in PAGE_KINDS[kind].make(world.school, world.connect()).intents.values():
        for name, (annotation, _) in parameters_of(each).items():
            if annotation is not Translator:
                with pytest.raises(Malformed):
                    checked_value(0.5, annotation)
                    pytest.fail(f"{each.__name__} takes any {name}")
