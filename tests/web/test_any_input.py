"""Generated input for the socket and for HTTP. `EXAMPLES=50` makes each test 50 times as long."""

import asyncio
import json
import logging
import os
from contextlib import suppress
from enum import Enum
from random import Random
from types import NoneType, UnionType
from typing import Literal, get_args, get_origin

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dados_server.bots import Skill
from dados_server.i18n.translator import Language, Translator
from dados_server.play.players import Bot, Client
from dados_server.rules.options import Level
from dados_server.sessions.pupil.session import PupilSession
from dados_server.store import games, practice
from dados_server.web.arguments import LARGEST_NUMBER, Malformed, parameters_of
from dados_server.web.conversation import Conversation
from dados_server.web.pupil.page import PupilPage
from tests.terminal import TIMEOUT
from tests.world import World, a_while, until

EXAMPLES = int(os.getenv("EXAMPLES", "1"))

ODD_TEXTS = ["", " ", "\x1b[2J", "A\nB", "\u202eanA", "\0", "٣", "²", "9" * 200, "[b]{0}", "=", "("]
TEXTS = [
    "Ana",
    "Rui",
    "Eva",
    "7",
    "12",
    "1+2",
    "3+4+5=12",
    "a",
    "5−2",
    "any",
    "ops",
    "board",
    *ODD_TEXTS,
]
NUMBERS = [*range(-1, 4), 0, 1, 1, 12, 18, LARGEST_NUMBER, -LARGEST_NUMBER]


class Browser:
    def __init__(self, conversation):
        self.conversation, self.view, self.id = conversation, {}, 0

    @classmethod
    async def open(cls, world):
        number = world.connect().id
        client = Client(number, "10.0.0.1", browser=f"browser {number}")
        await (session := PupilSession(world.school, client)).open()
        return cls(Conversation(PupilPage(session), Language.EN))

    def look(self):
        if message := self.conversation.changes():
            json.dumps(message, ensure_ascii=False).encode()
            kept = {name: part for name, part in self.view.items() if name not in message["gone"]}
            self.view, self.seen = kept | message["parts"], message["view"]

    async def ask(self, intent, args):
        self.look()
        self.id += 1
        message = {"id": self.id, "intent": intent, "args": args, "seen": self.seen}
        return await self.conversation.answer(json.dumps(message))

    def any_intent(self, random):
        """Its arguments have the right types, and nothing else about it need make sense."""
        name, intent = random.choice(list(self.conversation.page.intents.items()))
        kinds = {each: kind for each, (kind, _) in parameters_of(intent).items()}
        return name, {k: any_value(v, random) for k, v in kinds.items() if v is not Translator}

    def any_button(self, random):
        buttons = [each for each in dicts_in(self.view.get("panel", self.view)) if "intent" in each]
        onward = [each for each in buttons if each["key"] not in ("Escape", "F1", "f")]
        button = random.choice(onward or buttons)
        return button["intent"], button["args"]


def dicts_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from dicts_in(each)


def any_value(kind, random):
    if get_origin(kind) is UnionType:
        return any_value(random.choice(get_args(kind)), random)
    if get_origin(kind) is Literal:
        return random.choice(get_args(kind))
    if issubclass(kind, Enum):
        return random.choice(list(kind)).value
    return random.choice({str: TEXTS, int: NUMBERS, bool: [True, False], NoneType: [None]}[kind])


@pytest.mark.parametrize("seed", range(4 * EXAMPLES))
async def test_any_intent_at_any_time_is_carried_out_or_refused(world, seed, caplog):
    random = Random(seed)
    browsers = [await Browser.open(world) for _ in range(3)]
    lesson = await world.lesson("Ana", "Rui", "Eva") if seed % 2 else None
    setup = world.setup(level=list(Level)[seed % 3], ops=random.choice(["+x", "+-x/"]), rounds=2)
    lobby = lesson or world.lobby
    lobby.setup = setup
    for step in range(400):
        browser = random.choice(browsers)
        browser.look()
        screen, roll = browser.view["screen"], random.random()
        if roll < 0.5:
            request = browser.any_intent(random)
        elif screen["kind"] == "welcome":
            name = lesson.record.code if lesson else f"Aluno{step}"
            request = "enter", {"name_or_code": name}
        elif screen["kind"] == "names" and screen["names"] and "panel" not in browser.view:
            pupil_id = random.choice(screen["names"])["id"]
            request = "choose_name", {"pupil_id": pupil_id, "first_of_two": roll > 0.9}
        else:
            request = browser.any_button(random)
        with suppress(Malformed):
            assert (await browser.ask(*request)).keys() & {"result", "problem"}, request
        world.now += 10
    await a_while()
    assert not [each for each in caplog.records if each.levelno >= logging.ERROR]
    for table in lobby.tables:
        assert world.stored(table) == table.game


async def test_a_control_character_does_not_reach_a_games_log(world):
    browser = await Browser.open(world)
    await browser.ask("enter", {"name_or_code": "Ana"})
    table = await world.lobby.start_game([*world.lobby.people, Bot(Skill.EASY)], world.setup())
    await browser.ask("roll", {})
    await browser.ask("write", {"text": "{}\n+{}\x1c+{}\x85=99".format(*table.game.turn.dice)})
    await browser.ask("confirm", {})
    *_, (_, answer) = world.disk.look(games.load, table.game_id).events
    assert answer.text == "{} +{} +{} =99".format(*table.game.turn.dice)


@pytest.mark.parametrize("way_out", ["start_first_game", "leave_name_list"])
async def test_a_miss_in_practice_counts_whichever_intent_leaves_it(world, way_out):
    lesson, browser = await world.lesson("Ana"), await Browser.open(world)
    await browser.ask("enter", {"name_or_code": lesson.record.code})
    await browser.conversation.page.session.entry.pick_name(pupil := lesson.roll_call[0].id)
    await browser.ask("start_practice", {})
    await browser.ask("write_answer", {"text": "999"})
    await browser.ask("confirm_answer", {})
    await browser.ask(way_out, {})
    await until(lambda: world.disk.look(practice.of_pupil, pupil))


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text()
JSON = st.recursive(
    SCALARS | st.sampled_from(["pt", "enter", "write", "go_on", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
ARGUMENTS = st.sampled_from(["text", "name_or_code", "way", "translator", "self", "number"])
MESSAGES = st.fixed_dictionaries(
    {
        "id": st.just(1) | JSON,
        "intent": st.sampled_from(["enter", "write", "go_on", "describe_figure"]) | JSON,
        "args": st.dictionaries(ARGUMENTS, JSON, max_size=2) | JSON,
    },
    optional={"language": JSON, "seen": JSON},
)


def test_any_text_is_answered_or_is_malformed(tmp_path):
    async def answer(message):
        browser = await Browser.open(world)
        browser.look()
        text = message if isinstance(message, str) else json.dumps({"seen": browser.seen} | message)
        with suppress(Malformed):
            json.dumps(await browser.conversation.answer(text), ensure_ascii=False).encode()
        browser.look()
        await browser.conversation.page.session.close()

    @settings(max_examples=50 * EXAMPLES, suppress_health_check=list(HealthCheck))
    @given(MESSAGES | JSON.map(json.dumps) | st.text())
    def check(message):
        runner.run(answer(message))

    with asyncio.Runner() as runner, World(tmp_path) as world:
        check()


REQUEST_LINES = [
    b"%s %s HTTP/1.1" % (method, path)
    for method in (b"GET", b"GET", b"POST", b"HEAD", b"OPTIONS", b"CONNECT")
    for path in b"/ /ws /ws?away=1&page=%ff /static/%00 * //x http://[/ http://a:b/ a:99999".split()
]
HEADERS = [
    b"Origin: http://localhost",
    b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    b"Origin: http://localhost\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
    b"Sec-WebSocket-Protocol: Ana",
    b"Sec-WebSocket-Extensions: permessage-deflate",
    b'Cookie: dados="Ana; a=b; $x; [=1',
    b"Content-Length: 5",
    b"Transfer-Encoding: chunked",
    b"Content-Encoding: gzip",
    b'If-None-Match: W/"',
]
INSERTIONS = [b"\xff", "é".encode(), b"\0", b"\r\n", b" ", b":", b"%", b"[", b"9" * 30, b"A" * 9000]


def any_request(random):
    lines = [random.choice(REQUEST_LINES), b"Host: localhost", *random.sample(HEADERS, 2)]
    request = b"\r\n".join(lines)
    for _ in range(random.randrange(3)):
        at = random.randrange(len(request) + 1)
        request = request[:at] + random.choice(INSERTIONS) + request[at + random.randrange(2) :]
    return request + b"\r\n\r\n" + random.randbytes(random.choice([0, 0, 20]))


async def test_any_request_is_no_fault_of_ours(site, caplog):
    """A technician reads the log for our faults, so a stranger's mistakes must not fill it."""
    random, ana = Random(1), await site.tab(name="Ana")
    for _ in range(300 * EXAMPLES):
        reader, writer = await site.tcp(request := any_request(random))
        with suppress(OSError):
            async with asyncio.timeout(TIMEOUT):
                assert not (await reader.read(12)).startswith(b"HTTP/1.1 5"), request
        writer.close()
        assert not [each for each in caplog.records if each.levelno > logging.INFO], request
    await ana.is_served()
