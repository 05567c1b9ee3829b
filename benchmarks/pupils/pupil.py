"""A mind at a keyboard. It sees only its session's views, and acts only by intents."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, islice

from benchmarks.pupils.arithmetic import Calculation, calculations, read, read_step
from benchmarks.pupils.mind import Answer, Error, Mind
from benchmarks.pupils.timeline import Activity
from dados_server.problem import Problem
from dados_server.rules.options import Rule
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.pupil.views import Aim, DraftView, PlayView

# These are medians. Each time is drawn from a log-normal distribution.
_TO_ROLL, _TO_CALCULATE, _TO_TYPE, _TO_REPLY = 3, 7, 4, 5
_SPREAD = 0.5
_JOINS_IN, _GOES_ON = 0.8, 2 / 3  # with an opponent's roll, and after each calculation on it
_COMPARED = 4  # calculations, before the dearest is chosen
_MOST_LOOKED_AT = 8
_MOST_MISSES = 4  # in a turn, before giving up


@dataclass
class WrongAnswer:
    numbers: tuple[int, ...]
    claimed: int
    errors: tuple[Error, ...]
    unasked: bool = False  # The questions about it were skipped, or cut short.


@dataclass
class Diary:
    """What really happened."""

    wrong_answers: list[WrongAnswer] = field(default_factory=list)
    calculations: int = 0  # Each that was typed in counts once in a turn.
    right_first_time: int = 0
    turns: int = 0
    cut_short: int = 0


class Pupil:
    session: PupilSession

    def __init__(self, name: str, mind: Mind) -> None:
        self.name = name
        self.mind = mind
        self.diary = Diary()
        self._roll: int | None = None  # It is the opponent's, while the pupil works alongside.

    def sit_at(self, session: PupilSession) -> None:
        self.session = session
        session.changed.watch(self._forget_view)

    def _forget_view(self) -> None:
        vars(self).pop("play", None)

    @cached_property
    def play(self) -> PlayView | None:
        place = self.session.view().place
        return place if isinstance(place, PlayView) else None

    async def roll(self) -> Activity:
        self._roll = None
        yield self._about(_TO_ROLL)
        await self.session.turn.roll()
        if self.play and not self.play.table.dice:  # It was taken for part of a cut-short answer.
            yield 1
            await self.session.turn.roll()

    async def take_turn(self) -> Activity:
        play, missed_before = self.play, len(self.diary.wrong_answers)
        assert play and play.draft
        self.diary.turns += 1
        if not self.mind.gives_up():
            async for seconds in self._try_to_capture(play):
                yield seconds
                if len(self.diary.wrong_answers) - missed_before >= _MOST_MISSES:
                    break
        if self._draft:
            yield self._about(_TO_REPLY)
            await self.session.turn.give_up(play.draft.turn_number)

    async def work_alongside(self) -> Activity:
        play, chance = self.play, self.mind.chance
        if not (play and play.alongside and chance.random() < _JOINS_IN):
            return
        self._roll = play.alongside.roll
        self.diary.cut_short += 1
        for calculation in self._calculations(play):
            yield self._about(_TO_CALCULATE)
            async for seconds in self._enter(calculation, self.mind.work(calculation), play):
                yield seconds
            if chance.random() > _GOES_ON:
                break
        self.diary.cut_short -= 1

    async def _try_to_capture(self, play: PlayView) -> Activity:
        board, kind = play.table.board.by_number, self.mind.kind
        free = {number: board[number].euros for number in board if number not in play.table.owners}
        results: dict[Calculation, Answer] = {}
        for calculation in self._calculations(play):
            yield self._about(_TO_CALCULATE)
            results[calculation] = self.mind.work(calculation)
            compared = kind.takes_first or len(results) >= _COMPARED
            if compared and any(each.value in free for each in results.values()):
                break
        dearest_first = sorted(results, key=lambda each: -free.get(results[each].value, -1))
        if play.table.options.rule is Rule.ANY or results[dearest_first[0]].value not in free:
            async for seconds in self._try_a_sum(results, list(free), play):
                yield seconds
        for calculation in dearest_first:
            if not self._draft:
                return
            if calculation not in results:
                continue  # It has been worked out already, as the target of a sum.
            async for seconds in self._enter(calculation, results[calculation], play):
                yield seconds

    async def _try_a_sum(
        self, results: dict[Calculation, Answer], free: list[int], play: PlayView
    ) -> Activity:
        """It passes if it finds no two figures to add, unless the table says to look again."""
        assert play.draft
        turn = self.session.turn
        calculation = next((c for c in results if any(self._pairs(free, results[c].value))), None)
        try:
            await (turn.start_sum() if calculation else turn.pass_turn(play.draft.turn_number))
        except Problem as refusal:
            if refusal.code == "result_still_free":
                return
            raise
        if calculation is None:
            return
        async for seconds in self._enter(calculation, results.pop(calculation), play):
            yield seconds
        if (draft := self._draft) and draft.aim is Aim.ADDENDS:
            target = int(draft.question)
            for pair, total in islice(self._pairs(free, target), _MOST_MISSES):
                yield self._about(_TO_CALCULATE + _TO_TYPE)
                if sum(pair) == target:
                    await self._type("+".join(map(str, pair)))
                    return
                self.diary.wrong_answers.append(WrongAnswer(pair, target, total.errors))
                try:
                    await self._type("+".join(map(str, pair)))
                except Problem as refusal:
                    if refusal.code != "sum_misses_target":
                        raise
        while (draft := self._draft) and draft.aim is not Aim.FIGURE:
            await turn.undo()

    def _pairs(self, free: list[int], target: int) -> Iterator[tuple[tuple[int, int], Answer]]:
        """The figures that the pupil believes to make the target."""
        pairs = list(combinations([each for each in free if each < target], 2))
        near = [pair for pair in pairs if abs(sum(pair) - target) <= 10]
        self.mind.chance.shuffle(near)
        totals = ((pair, self.mind.add_figures(pair)) for pair in near)
        return ((pair, total) for pair, total in totals if total.value == target)

    async def _enter(self, calculation: Calculation, answer: Answer, play: PlayView) -> Activity:
        """After a miss it answers the coach, and tries once more unless a step has beaten it."""
        menu = self._menu(play)
        for is_first in (True, False):
            if menu:
                await self._choose_row(menu.index(calculation))
            yield self._about(_TO_TYPE)
            written = self.mind.write(answer)
            right = written.value == calculation.value
            self.diary.calculations += is_first
            self.diary.right_first_time += is_first and right
            if not right:
                wrong = WrongAnswer(calculation.numbers, written.value, written.errors, True)
                self.diary.wrong_answers.append(wrong)
            await self._type(str(written.value) if menu else f"{calculation}={written.value}")
            if right:
                return
            skips, beaten = self.mind.skips_questions(), False
            while (draft := self._draft) and (asked := draft.asked):
                yield 1 if skips else self._about(_TO_REPLY)
                if skips:
                    await self._undo()
                elif asked.options:
                    example = read(asked.calculation)
                    first = example.opening(self.mind.starts_at(example))
                    await self._type("AB"[list(map(read_step, asked.options)).index(first)])
                else:
                    step = read_step(asked.calculation)
                    reply = self.mind.write(self.mind.work_step(step)).value
                    beaten = reply != step.value
                    await self._type(str(reply))
            wrong.unasked = skips
            if beaten or not draft or draft.aim is Aim.ADDENDS or self._was_solved():
                return
            # A pupil who has just been through both steps has the result in front of them.
            assert calculation.value is not None
            answer = self.mind.work(calculation) if skips else Answer(calculation.value)

    def _was_solved(self) -> bool:
        """A reply that happens to be the whole result is taken as that."""
        play = self.play
        notes = play.guidance.notes if play else ()
        return any(note.code.startswith(("alongside.right", "play.right_but")) for note in notes)

    def _calculations(self, play: PlayView) -> list[Calculation]:
        """In the order in which the pupil looks at them."""
        assert play.table.dice
        if not (found := self._menu(play)):
            spellings = list(calculations(play.table.dice, self.mind.kind.signs))
            self.mind.chance.shuffle(spellings)
            found = list({each.value: each for each in spellings}.values())
        if not self.mind.kind.takes_first:
            self.mind.chance.shuffle(found)
        return found[:_MOST_LOOKED_AT]

    def _menu(self, play: PlayView) -> list[Calculation]:
        rows = play.alongside.menu if play.alongside else play.table.menu
        return [read(row.calculation) for row in rows]

    @property
    def _draft(self) -> DraftView | None:
        if (play := self.play) is None or self._roll is None:
            return play.draft if play else None
        return play.alongside.draft if play.alongside else None

    async def _choose_row(self, row: int) -> None:
        if self._roll is None:
            await self.session.turn.choose_row(row)
        else:
            await self.session.alongside.choose_row(self._roll, row)

    async def _type(self, text: str) -> None:
        if self._roll is None:
            await self.session.turn.write(text)
            await self.session.turn.confirm()
        else:
            await self.session.alongside.write(self._roll, text)
            await self.session.alongside.confirm(self._roll)

    async def _undo(self) -> None:
        session = self.session
        await (session.turn.undo() if self._roll is None else session.alongside.undo(self._roll))

    def _about(self, seconds: float) -> float:
        return seconds * self.mind.chance.lognormvariate(0, _SPREAD)
