"""A button may be pressed after its screen has gone, so any intent may come at any time."""

import json
from enum import Enum
from random import Random
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

from dados_server.i18n.touch import TouchTranslator
from dados_server.i18n.translator import Language, Translator
from dados_server.problem import Problem
from dados_server.rules.moves import Stop
from dados_server.web.pupil.page import PupilPage
from tests.sessions.pupils import connect

TEXTS = ["", "Ana", "Rui", "Eva", "7", "12", "2+3+5=10", "rounds", "preset", "level", "<b>"]


def any_value(kind, random, translator, texts):
    if kind is Translator:
        return translator
    if get_origin(kind) is Literal:
        return random.choice(get_args(kind))
    if isinstance(kind, type) and issubclass(kind, Enum):
        return random.choice(list(kind))
    return random.choice({str: texts, bool: [False, True]}.get(kind, [-1, 0, 0, 1, 1, 2, 3, 21]))


def buttons_in(value):
    if isinstance(value, dict) and "intent" in value:
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from buttons_in(each)


@pytest.mark.parametrize("language", Language)
async def test_each_is_carried_out_or_refused_in_words_and_the_page_still_renders(world, language):
    random, translator, kinds = Random(language), TouchTranslator(language), set()
    lesson = await world.lesson("Ana", "Rui", "Eva")
    texts = [*TEXTS, lesson.record.code]
    pages = [PupilPage(await connect(world)) for _ in range(3)]
    for step in range(2000):
        if step % 100 == 0:
            for table in [each for each in world.lobby.tables if each.running]:
                await table.impose(Stop())
        page = random.choice(pages)
        view = json.loads(json.dumps(page.render(translator)))
        kinds |= {view[part]["kind"] for part in ("screen", "panel") if part in view}
        if random.random() < 0.4:
            button = random.choice(list(buttons_in(view)))
            intent, given = page.intents[button["intent"]], button["args"]
        else:
            intent, given = random.choice(list(page.intents.values())), {}
        hints = get_type_hints(intent)
        args = {n: any_value(hints[n], random, translator, texts) for n in hints if n != "return"}
        try:
            await intent(**args | given)
        except Problem as problem:
            assert translator.explain(problem)
    assert len(kinds) >= 10 and "table" in kinds
