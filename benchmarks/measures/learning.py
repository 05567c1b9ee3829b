"""Whether Dados finds what simulated pupils do not know. It says nothing of real learning."""

import asyncio
import gc
from collections import Counter
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from typing import Any, TypeVar, TypeVarTuple, get_args

from benchmarks.figures import Scale, report
from benchmarks.pupils import kinds, trials
from benchmarks.pupils.mind import Kind
from benchmarks.pupils.trials import CLASS_SIZE, Verdict
from benchmarks.versions import Version
from dados_server.learning.advice import Habit, Subject
from dados_server.learning.topics import MathSkill, TimesTable
from dados_server.presets import Preset
from dados_server.rules.options import Level
from dados_server.rules.setup import Setup

Args = TypeVarTuple("Args")
T = TypeVar("T")

_PLANTED: dict[Kind, Subject] = {
    **{kind: TimesTable(table) for table, kind in kinds.WEAK_TABLES.items()},
    kinds.WEAK_CARRYING: MathSkill.CARRYING,
    kinds.WEAK_BRACKETS: MathSkill.ORDER,
    kinds.GIVING_UP: Habit.GIVING_UP,
    kinds.FIRST_CHOICE: Habit.FIRST_CALCULATION,
}
_BEYOND_SIX = (kinds.WEAK_TABLES[7], kinds.WEAK_TABLES[8])  # They play with ten-sided dice.


async def measure(scale: Scale, versions: list[Version]) -> None:
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for part in (_causes, _advice, _live_list, _effort):
            await part(scale, pool)


async def _causes(scale: Scale, pool: ProcessPoolExecutor) -> None:
    tables = [(kind, setup) for kind in kinds.ERRING for setup in _tables_for(kind, scale)]
    classes = _classes(tables, (scale.pupils + 1) // 2, scale.seed)
    found = await asyncio.gather(*(_start(pool, trials.causes, *each) for each in classes))
    verdicts = sum(found, Counter())

    def shares(group: Sequence[Kind]) -> list[float]:
        counts = [sum(verdicts[kind.name, each] for kind in group) for each in get_args(Verdict)]
        return [sum(counts), *(100 * each / (sum(counts) or 1) for each in counts)]

    total, right, wrong, unsettled, unasked = shares(kinds.ERRING)
    report(f"of {total} wrong answers, given the right cause", [right], "%", at_least=90)
    report("given a wrong cause", [wrong], "%", at_most=3)
    report("given none: the replies did not settle it", [unsettled], "%")
    report("given none: the questions were skipped or cut short", [unasked], "%")
    print(f"{'answers':>48}{'right':>8}{'wrong':>8}{'unsettled':>11}{'unasked':>9}")
    steady = [kind for kind in kinds.ERRING if kind.often == 1 and kind.slips == Kind.slips]
    groups = {
        "all steady faults": steady,
        "all occasional faults": [kind for kind in kinds.ERRING if kind not in steady],
        **{kind.name: [kind] for kind in kinds.ERRING},
    }
    for name, group in groups.items():
        print("    {:<36}{:>8}{:>7.0f}%{:>7.1f}%{:>10.0f}%{:>8.0f}%".format(name, *shares(group)))


async def _advice(scale: Scale, pool: ProcessPoolExecutor) -> None:
    tables = [
        (kind, _setup(Preset.ANO4 if kind in _BEYOND_SIX else Preset.ANO3, scale))
        for kind in _PLANTED
    ]
    tables += [(kinds.SLIPPING, _setup(preset, scale)) for preset in (Preset.ANO3, Preset.ANO4)]
    classes = _classes(tables, scale.pupils, scale.seed)
    found = await asyncio.gather(*(_start(pool, trials.advice, *each) for each in classes))

    def given_to(kind: Kind) -> list[set[Subject]]:
        return [advice for pupils in found for name, advice in pupils if name == kind.name]

    named = {kind: [due in each for each in given_to(kind)] for kind, due in _PLANTED.items()}
    everyone = [each for pupils in named.values() for each in pupils]
    _report_share("a planted weakness named in two lessons", everyone, at_least=90)
    for kind, pupils in named.items():
        _report_share(f"  {kind.name}", pupils, at_least=90)
    extra = [bool(each - {due}) for kind, due in _PLANTED.items() for each in given_to(kind)]
    _report_share("advice on something else too", extra)
    slipping = list(map(bool, given_to(kinds.SLIPPING)))
    _report_share("advice for a pupil with 5% slips", slipping, at_most=10)


async def _live_list(scale: Scale, pool: ProcessPoolExecutor) -> None:
    setup = _setup(Preset.ANO3, scale, rounds=scale.rounds or 10)
    seeds = (1000 * scale.seed + each for each in range((3 * scale.pupils + 3) // 4))
    found = await asyncio.gather(*(_start(pool, trials.live_list, setup, each) for each in seeds))
    pupils = [pupil for each in found for pupil in each]
    weak = [each for each in pupils if each.under_half]
    _report_share("under half right: on top within 10 turns", [p.was_on_top for p in weak], 90)
    _report_share("  on top just after the tenth", [each.on_top for each in weak])
    ordinary = [each.flagged for each in pupils if each.ordinary and not each.under_half]
    _report_share("  ordinary pupils flagged just then", ordinary)


async def _effort(scale: Scale, pool: ProcessPoolExecutor) -> None:
    size, setup = min(2 * scale.pupils, 40), _setup(Preset.ANO3, scale)
    waiting, working = await asyncio.gather(
        *(_start(pool, trials.effort, size, setup, scale.seed, on) for on in (False, True))
    )
    report("a pupil's calculations in a game, only waiting", [waiting.calculations], "")
    report("  working alongside", [working.calculations], "")
    report("  the ratio", [working.calculations / waiting.calculations], "×", at_least=2)
    report("  rolls on which the mover cut the pupil short", [working.cut_short], "")
    report("  the class's longest game", [working.minutes], "min")


def _tables_for(kind: Kind, scale: Scale) -> tuple[Setup, Setup]:
    """Half of a kind play at each. At `free` they write calculations in their own order."""
    if kind.misadds_figures:
        return _setup(Preset.ANO3, scale), _setup(Preset.SOMAS, scale)
    if kind.signs == Kind.signs:
        return _setup(Preset.ANO3, scale), _setup(Preset.ANO4, scale, level=Level.FREE)
    return _setup(Preset.ANO5, scale), _setup(Preset.ANO6, scale)


def _setup(preset: Preset, scale: Scale, **changes: Any) -> Setup:
    options = preset.setup.options
    changes = {"rounds": scale.rounds or options.rounds, **changes}
    return Setup(preset.setup.board, replace(options, **changes))


def _classes(
    tables: list[tuple[Kind, Setup]], of_each: int, seed: int
) -> Iterator[tuple[list[Kind], Setup, int]]:
    """Mixed classes of an even size, so that everyone plays in a pair."""
    seeds = iter(range(1000 * seed, 1000 * (seed + 1)))
    for setup in dict.fromkeys(setup for _, setup in tables):
        pupils = [kind for kind, played in tables if played == setup] * of_each
        pupils += pupils[: len(pupils) % 2]
        for start in range(0, len(pupils), CLASS_SIZE):
            yield pupils[start : start + CLASS_SIZE], setup, next(seeds)


def _start(
    pool: ProcessPoolExecutor, trial: Callable[[*Args], Coroutine[Any, Any, T]], *args: *Args
) -> asyncio.Future[T]:
    return asyncio.wrap_future(pool.submit(_run, partial(trial, *args)))


def _run(trial: Callable[[], Coroutine[Any, Any, T]]) -> T:
    gc.set_threshold(50_000)  # Looking for garbage as often as usual takes much of the time.
    return asyncio.run(trial())


def _report_share(
    name: str, pupils: Sequence[bool], at_least: float | None = None, at_most: float | None = None
) -> None:
    share = 100 * sum(pupils) / (len(pupils) or 1)
    report(f"{name}, of {len(pupils)}", [share], "%", at_least=at_least, at_most=at_most)
