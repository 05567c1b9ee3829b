"""Whatever pupils do, no view at `calculate` or `free` holds a result that was not earned."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from random import Random

import pytest

from dados_server.coach.questions import latest_replies, next_question
from dados_server.problem import Problem
from dados_server.rules.board import Board
from dados_server.rules.calculations import Expression
from dados_server.rules.dice import expressions, results
from dados_server.rules.moves import SetLevel
from dados_server.rules.operators import PAPER_OPS
from dados_server.rules.options import Level
from dados_server.sessions.notes import Calculation
from dados_server.sessions.table_view import MoveView
from tests.sessions.pupils import arrive, doing, game
from tests.world import World, a_while

pytestmark = pytest.mark.slow

# These notes' numbers are prices and counts, or what the pupil has just typed.
NOT_RESULTS = {"euros", "figures", "cap", "count", "claimed", "die", "start", "more", "addend"}
VARIANTS = [{}, {}, {"ops": "+-"}, {"ops": "+-x:", "sides": 12}, {"rule": "any", "sum_cap": 2}]


def plain_values(value):
    """Everything in a view, but for the board and finished moves. Only frozen data may be there."""
    if isinstance(value, Board | MoveView):
        return
    assert not isinstance(value, Expression), "an expression knows its result"
    if is_dataclass(value):
        assert value.__dataclass_params__.frozen
        assert type(value).__name__ not in ("Turn", "Game", "Attempt", "Step", "Capture")
        for field in fields(value):
            yield from plain_values(getattr(value, field.name))
    elif isinstance(value, Mapping):
        assert not isinstance(value, dict)
        for each in value.values():
            yield from plain_values(each)
    elif isinstance(value, tuple | frozenset):
        for each in value:
            yield from plain_values(each)
    else:
        assert isinstance(value, str | int | Enum | None), type(value)
        yield value


def check(view, turn, *, own, ops=PAPER_OPS):
    """`own` says whether the reader is the one whose turn it is."""
    list(plain_values(view))
    table = getattr(view, "table", view)
    earned = {str(each): each.value for each in turn.worked_out} if own else {}
    assert all(row.result == earned.get(row.calculation) for row in table.menu)
    assert all(row.euros is None for row in table.menu if row.result is None)
    if draft := getattr(view, "draft", None):
        assert draft.given in (None, *earned.values())
        assert not draft.question.isdigit() or int(draft.question) in earned.values()
        check_question(draft, turn)
    else:
        assert not own
    typed = {attempt.claimed for attempt in turn.attempts} if own else set()
    typed |= {getattr(each, "claimed", None) for each in turn.replies} if own else set()
    typed |= {int(draft.text)} if draft and draft.text.isdigit() else set()
    secret = results(turn.dice, ops) - typed - set(turn.dice)
    for note in view.guidance.notes if hasattr(view, "guidance") else ():
        assert own or not note.code.startswith("coach")
        for name, value in note.values.items():
            assert name in NOT_RESULTS or value not in secret, note
            if isinstance(value, Calculation):
                whole = [each for each in expressions(turn.dice, ops) if str(each) not in earned]
                assert not any(f"{each}=" in value for each in whole), note


def check_question(draft, turn):
    """The second step holds the first one's result, so the pupil must have given that."""
    if draft.asked is None or draft.asked.options:
        return
    first, second = turn.attempts[-1].steps
    given = {each.claimed for each in latest_replies(turn) if getattr(each, "step", None) == first}
    assert draft.asked.calculation in (str(first), first.value in given and str(second))


def check_alongside(view, earned):
    """`earned` has the results that this pupil has typed for the roll."""
    if work := getattr(view, "alongside", None):
        assert all(row.result in (None, *earned) and row.euros is None for row in work.menu)
        assert work.draft.given is None


async def work_alongside(session, random, earned):
    if (work := doing(session).alongside) is None:
        return
    chosen = random.choice(expressions(work.dice))
    claimed = chosen.value + random.randrange(2)
    earned.add(claimed)
    await session.alongside.write(work.roll, random.choice([f"{chosen}={claimed}", str(claimed)]))
    await session.alongside.confirm(work.roll)


async def do_anything(session, table, random):
    turn, own = table.game.turn, session.turn
    if turn.dice is None:
        await own.roll()
        return
    chosen = random.choice(table.game.position.expressions(turn.dice))
    first, second = chosen.steps
    texts = [f"{chosen}={chosen.value}", f"{chosen}={chosen.value + 1}", str(chosen.value)]
    texts += [f"{first}={first.value}", f"{second}={second.value + 2}", str(chosen), "", "7"]
    texts += ["+".join(map(str, turn.best.numbers))]
    if asked := next_question(turn):
        texts += [str(asked.step.value) if hasattr(asked, "step") else "a"] * 6
    match random.randrange(10):
        case 0:
            await own.choose_row(random.randrange(8))
            await own.build(random.randrange(3), random.randrange(6))
        case 1:
            await own.ask_hint()
        case 2:
            await own.start_sum()
        case 3:
            await random.choice([own.undo, own.offer_pass])()
        case 4 if random.random() < 0.2:
            await own.give_up(len(table.game.history))
        case _:
            await own.write(random.choice(texts))
            await own.confirm()


@pytest.mark.parametrize("level", [Level.CALCULATE, Level.FREE])
@pytest.mark.parametrize(("seed", "rules"), list(enumerate(VARIANTS)))
async def test_in_a_game_as_player_opponent_or_watcher(tmp_path, level, seed, rules):
    """The third player is at `guided`, whose results must not reach the others either."""
    random = Random(seed)
    with World(tmp_path, seed) as world:
        world.lobby.setup = replace(world.setup(), board=world.school.shelf.load("pequeno"))
        table, *players = await game(
            world, keyboards=("Ana", "Rui", "Eva"), level=level, rounds=12, **rules
        )
        await table.impose(SetLevel(Level.GUIDED), table.players[2])
        watcher = await arrive(world, "Zé")
        await watcher.lobby.go_to_table(table.number)
        checked = 0
        while table.running:
            with suppress(Problem):
                await do_anything(players[table.game.turn.seat], table, random)
            if table.running and (turn := table.game.turn).dice:
                checked += 1
                for seat, reader in ((0, players[0]), (1, players[1]), (None, watcher)):
                    check(doing(reader), turn, own=seat == turn.seat, ops=table.game.options.ops)
        assert checked > 100


@pytest.mark.parametrize("level", [Level.CALCULATE, Level.FREE])
async def test_on_an_opponents_roll(world, level):
    random = Random(1)
    table, *players = await game(world, level=level, rounds=4)
    while table.running:
        mover, waiting, earned = (
            players[table.game.turn.seat],
            players[1 - table.game.turn.seat],
            set(),
        )
        await mover.turn.roll()
        if not table.game.turn.dice:  # That space was taken for part of a half-typed calculation.
            await mover.turn.roll()
        await a_while()
        for _ in range(12):
            with suppress(Problem):
                await work_alongside(waiting, random, earned)
            list(plain_values(doing(waiting)))
            check_alongside(doing(waiting), earned)
            check(doing(mover), table.game.turn, own=True)
            assert not any(each.code.startswith("coach") for each in doing(mover).guidance.notes)
        await mover.turn.give_up(len(table.game.history))
    assert all(person.learner.stars.total for person in table.players)


@pytest.mark.parametrize("level", [Level.CALCULATE, Level.FREE])
async def test_in_practice(world, level):
    random = Random(1)
    world.lobby.setup = world.setup(level=level)
    ana = await arrive(world, "Ana")
    for _ in range(200):
        if not ana._state.puzzle:
            await ana.practice.start_puzzles()
        table = ana._state.puzzle.turn.table
        check(doing(ana), table.game.turn, own=True)
        with suppress(Problem):
            await do_anything(ana, table, random)
        await ana.practice.next_exercise()
    assert len(ana._state.people[0].lesson_work) > 2


async def test_the_check_fails_for_a_view_with_results(world):
    table, ana, _ = await game(world, (2, 3, 5), level=Level.GUIDED)
    await ana.turn.roll()
    with pytest.raises(AssertionError):
        check(doing(ana), table.game.turn, own=True)
