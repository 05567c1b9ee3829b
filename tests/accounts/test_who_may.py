"""Runs every line of `who_may.py` as owner, colleague, stranger and the school's login."""

import ast
import inspect
import shutil
import textwrap
from contextlib import ExitStack, suppress
from operator import attrgetter

import pytest

from dados_server import board_trials
from dados_server.boards.wishes import Topic, Wish
from dados_server.problem import Problem
from dados_server.rules.board import Shape
from dados_server.rules.options import Level, Options
from dados_server.sessions.base import Part
from dados_server.sessions.teacher.imports import ImportTarget
from dados_server.sessions.teacher.lesson import lesson_view
from dados_server.ssh import commands
from dados_server.tournament.model import Result
from tests.accounts.staffroom import (
    ANA,
    BOARD,
    CLASS_1A,
    CLASS_4B,
    EVA,
    PASSWORD,
    PUPILS_3C,
    PUPILS_4B,
    RUI,
    SCHOOL,
    command,
    session_of,
)
from tests.accounts.who_may import COMMANDS, METHODS
from tests.world import World

pytestmark = pytest.mark.slow

ROLES = {EVA: "a stranger", RUI: "a colleague", ANA: "the owner", SCHOOL: "the school's login"}
SECRETS = [name.split()[1] for name in PUPILS_4B + PUPILS_3C]
# A teacher may change these without touching anyone's class.
NOBODYS_TABLES = {"sqlite_sequence", "setups"}


class Scene:
    """Class 4B is playing, one of its pupils asks for a seat back, and Ana has made a board."""

    async def set_up(self, world):
        self.world = world
        await command(world, ANA, "board meu", BOARD)
        ana = await session_of(world, ANA)
        await ana.lesson.start(CLASS_4B)
        self.lesson = lesson = world.school.lessons[ana.view().lesson.id]
        for name in PUPILS_4B[:4]:
            await world.attend(lesson, name)
        await ana.lesson.seat_those_not_playing(lesson.record.id)
        table, away = lesson.tables[0], lesson.tables[1].people[0]
        await world.school.disconnect(away.client)
        await world.attend(lesson, away.name)
        (claim,) = ana.claims.waiting()
        await ana.close()
        self.arguments = {
            **{"class_id": CLASS_4B, "lesson_id": lesson.record.id, "game_id": table.game_id},
            **{"pupil_id": 1, "other_id": 2, "pupil_ids": (1, 2, 3), "person_id": table.on_turn.id},
            **{"claim_id": claim.id, "claim_ids": [claim.id], "yes": True, "number": table.number},
            **{"account_id": EVA, "present": PASSWORD, "name": "Zita Nova", "level": Level.FREE},
            **{"board_id": "meu.toml", "board": world.school.shelf.load("meu")},
            **{"setup": world.setup(rounds=3), "options": Options(), "shape": Shape.OVAL},
            **{"target": ImportTarget("3C"), "data": b"Rui Lopes\nRita Lima\n"},
            **{"wish": Wish(Topic.TABLES, frozenset({3, 4})), "result": Result.DRAW},
        }

    def state(self):
        """The database row by row, the boards' files, and the lesson as it is in memory."""

        def rows(db):
            names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            tables = {name for (name,) in names} - NOBODYS_TABLES
            return {(each, *row) for each in tables for row in db.execute(f"SELECT * FROM {each}")}

        lesson, folder = self.lesson, self.world.folder
        files = {(path.name, path.read_bytes()) for path in (folder / "boards").iterdir()}
        live = lesson_view(lesson), lesson.slide, len(self.world.recovery.open_claims())
        return self.world.disk.look(rows) | files | {("lesson", repr(live))}

    @staticmethod
    def evas_own(state):
        return {row for row in state if row[:2] in (("teachers", EVA), ("classes", CLASS_1A))}

    async def call(self, session, name):
        method = session
        for word in name.split("."):
            method = getattr(method, word)
        known, arguments = self.arguments | METHODS[name].arguments, {}
        for each in inspect.signature(method).parameters.values() if callable(method) else ():
            if each.name in known:
                arguments[each.name] = known[each.name]
            elif each.default is each.empty:
                pytest.fail(f"In who_may.py, give {name} its argument: SHARED({each.name}=...)")
        result = method(**arguments) if callable(method) else method
        return await result if inspect.isawaitable(result) else result

    async def let_ana_use(self, names):
        ana = await session_of(self.world, ANA)
        for name in names:
            await self.call(ana, name)
        await ana.close()

    async def use_method(self, account_id, name):
        """Gives the refusal's code if there was one, all that she was shown, and what changed."""
        session, refusal = await session_of(self.world, account_id), None
        for earlier in METHODS[name].first:
            with suppress(Problem):
                await self.call(session, earlier)
        before = self.state()
        try:
            shown = await self.call(session, name)
        except Problem as problem:
            refusal, shown = problem.code, problem.values
        view, after = session.view(), self.state()
        await session.close()
        return refusal, repr(shown), repr(view), before, after

    async def use_command(self, account_id, line):
        before = self.state()
        result = await command(self.world, account_id, line, **COMMANDS[line].arguments)
        refusal = result.stderr if result.status else None
        return refusal, result.stdout.decode(errors="replace"), result.stderr, before, self.state()


@pytest.fixture
async def new_scene(staffed_folder, tmp_path, monkeypatch):
    monkeypatch.setattr(board_trials, "_GAMES", 2)

    with ExitStack() as worlds:

        async def new_scene(account_id):
            folder = shutil.copytree(staffed_folder, tmp_path / str(account_id))
            await (scene := Scene()).set_up(worlds.enter_context(World(folder)))
            return scene

        yield new_scene


async def check(rule, use, what, new_scene):
    outcomes, scene, untouched, after = {}, None, None, None
    for account_id, role in ROLES.items():
        if scene is None or after != untouched:
            scene = await new_scene(account_id)
            await scene.let_ana_use(rule.given)
            untouched = scene.state()
        refusal, shown, also_shown, before, after = await use(scene, account_id, what)
        outcomes[account_id] = refusal, shown, before == after
        if account_id in rule.allowed:
            assert refusal == rule.gets, f"{what} must work for {role}: {shown}"
        else:
            assert before == after, f"{what} let {role} change something"
        if account_id == EVA:
            leaked = [each for each in SECRETS if each in shown + also_shown]
            assert not leaked, f"{what} showed a colleague's pupils to a stranger"
            others = before - after - scene.evas_own(before)
            assert not others, f"{what} let a stranger change what is not hers"
    for account_id in ROLES.keys() - set(rule.allowed):
        # A view need not refuse, but if all get the same, the line has tested nothing.
        is_refused = outcomes[account_id][0] is not None
        is_different = outcomes[account_id] != outcomes[rule.allowed[0]]
        assert is_refused or is_different, f"{what} did the same for {ROLES[account_id]}"


@pytest.mark.parametrize("name", METHODS)
async def test_method(new_scene, name):
    await check(METHODS[name], Scene.use_method, name, new_scene)


@pytest.mark.parametrize("line", COMMANDS)
async def test_command(new_scene, line):
    await check(COMMANDS[line], Scene.use_command, line, new_scene)


async def test_every_method_has_a_line(world):
    session = await session_of(world, SCHOOL)
    parts = {f"{name}.": part for name, part in vars(session).items() if isinstance(part, Part)}
    public = {
        prefix + name
        for prefix, owner in {"": session, **parts}.items()
        for name, member in inspect.getmembers(type(owner))
        if not name.startswith("_") and (callable(member) or isinstance(member, property))
    }
    await session.close()
    missing = "".join(f'\n    "{name}": SHARED,' for name in sorted(public - METHODS.keys()))
    assert not missing, f"Say who may use these, in METHODS of tests/accounts/who_may.py:{missing}"


def forms_of(case):
    """A form lists the spellings of each fixed word. A guard may name a table of commands."""
    words = [
        [node.value for node in ast.walk(pattern) if isinstance(node, ast.Constant)]
        for pattern in case.pattern.patterns
    ]
    if words[0]:
        return [list(filter(None, words))]
    (table,) = (
        node.comparators[0] for node in ast.walk(case.guard) if isinstance(node, ast.Compare)
    )
    return [[[name]] for name in attrgetter(ast.unparse(table))(commands)]


def test_every_command_has_a_line():
    run = ast.parse(textwrap.dedent(inspect.getsource(commands._Commands.run)))
    cases = [node for node in ast.walk(run) if isinstance(node, ast.match_case)]
    assert len(cases) >= 10
    missing = [
        " ".join(spellings[0] for spellings in form)
        for case in cases
        for form in forms_of(case)
        if not any(
            len(words) >= len(form) and all(map(list.__contains__, form, words))
            for words in map(str.split, COMMANDS)
        )
    ]
    assert not missing, f"Say who may use {missing}, in COMMANDS of tests/accounts/who_may.py"
