"""How one player did, over the turns of one game or of many."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from dados_server.rules.captures import Kind
from dados_server.rules.options import Level
from dados_server.rules.turn import Outcome, Turn

_TURNS_TO_LOOK_AT = 3


@dataclass(frozen=True, slots=True)
class Tally:
    got: int = 0
    out_of: int = 0

    @property
    def share(self) -> float | None:
        return self.got / self.out_of if self.out_of else None

    @property
    def percent(self) -> int:
        """A half is rounded up, as at school and in a spreadsheet. With nothing counted it is 0."""
        return (200 * self.got + self.out_of) // (2 * self.out_of) if self.out_of else 0


@dataclass(frozen=True, slots=True)
class Review:
    turns: int
    right_first_time: Tally  # It counts the turns with a calculation, except at the guided level.
    singles: Tally  # The euros taken, of those available, where one figure was best.
    sums: Tally  # The same count, for the turns where a sum was best.
    hints: int
    gave_up: int
    mistakes: int
    left_behind: tuple[Turn, ...]  # The turns where most euros were missed, the worst first.


def review(turns: Iterable[Turn]) -> Review:
    own = own_turns(turns)
    calculated = [turn for turn in own if was_calculated(turn)]
    mistakes = [attempt for turn in own for attempt in turn.wrong_tries]
    missed = sorted((turn for turn in own if turn.euros_missed), key=lambda t: -t.euros_missed)
    return Review(
        turns=len(own),
        right_first_time=Tally(sum(not turn.wrong_tries for turn in calculated), len(calculated)),
        singles=_euros(own, Kind.SINGLE),
        sums=_euros(own, Kind.SUM),
        hints=sum(turn.hints for turn in own),
        gave_up=sum(turn.outcome is Outcome.GAVE_UP for turn in own),
        mistakes=len(mistakes),
        left_behind=tuple(missed[:_TURNS_TO_LOOK_AT]),
    )


def own_turns(turns: Iterable[Turn]) -> list[Turn]:
    """The finished turns that say something about the pupil: not skipped, not a substitute's."""
    return [
        turn
        for turn in turns
        if turn.outcome not in (None, Outcome.SKIPPED) and not turn.by_substitute
    ]


def was_calculated(turn: Turn) -> bool:
    """Whether the pupil worked out a whole result, or went wrong on the way to one."""
    tried = any(attempt.expression or not attempt.right for attempt in turn.attempts)
    return tried and turn.level is not Level.GUIDED


def _euros(turns: Sequence[Turn], kind: Kind) -> Tally:
    due = [turn for turn in turns if turn.fair_best.kind is kind]
    return Tally(sum(turn.capture.euros for turn in due), sum(turn.euros_available for turn in due))
