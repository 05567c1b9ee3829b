"""Many games between bots, to see how a board and its rules will go in a lesson."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from dados_server.bots import Skill, plan
from dados_server.rules.board import Board
from dados_server.rules.captures import Kind
from dados_server.rules.dice import faces, results
from dados_server.rules.game import Ending, Game, apply
from dados_server.rules.moves import Roll
from dados_server.rules.options import Options


@dataclass(frozen=True, slots=True)
class Played:
    game: Game
    players: tuple[int, ...]  # For each seat, it has that player's index in the list of skills.


@dataclass(frozen=True, slots=True)
class SimulationResult:
    """Lists are in the order of the players as given, whoever started."""

    games: int
    ties: int
    wins: list[int]  # Ties are not counted.
    mean_euros: list[float]
    median_turns: float
    fewest_turns: int
    most_turns: int
    turns: int
    passes: int
    sum_captures: int
    endings: dict[Ending, int]  # The commonest comes first.
    paying_turns: int  # Those in which some result is a free figure that pays.
    biggest_is_best: int  # Those of them in which no move pays more than the biggest such result.


def play_games(
    board: Board, options: Options, skills: Sequence[Skill], games: int, seed: int | None = None
) -> Iterator[Played]:
    """Each player starts in turn."""
    rng = random.Random(seed)
    for index in range(games):
        players = tuple((index + seat) % len(skills) for seat in range(len(skills)))
        yield Played(_play(board, options, [skills[each] for each in players], rng), players)


def _play(board: Board, options: Options, skills: Sequence[Skill], rng: random.Random) -> Game:
    game = Game.start(board, len(skills), options)
    while not game.ending:
        seat = game.turn.seat
        a, b, c = rng.choices(faces(options.sides), k=3)
        game = apply(game, seat, Roll((a, b, c)))
        for move in plan(game, skills[seat], rng):
            game = apply(game, seat, move)
    return game


def summarise(played: Iterable[Played]) -> SimulationResult:
    """Sums up one game or more, without keeping them in memory."""
    lengths: list[int] = []
    wins: Counter[int] = Counter()
    euros: Counter[int] = Counter()
    kinds: Counter[Kind] = Counter()
    endings: Counter[Ending] = Counter()
    biggest_is_best: Counter[bool] = Counter()
    for each in played:
        game = each.game
        lengths.append(len(game.history))
        kinds.update(turn.capture.kind for turn in game.history)
        euros.update({player: game.score(seat) for seat, player in enumerate(each.players)})
        biggest_is_best.update(_whether_biggest_is_best(game))
        if game.ending:
            endings[game.ending] += 1
        if len(winners := game.winners) == 1:
            wins[each.players[winners[0]]] += 1
    return SimulationResult(
        games=len(lengths),
        ties=len(lengths) - wins.total(),
        wins=[wins[player] for player in sorted(euros)],
        mean_euros=[round(euros[player] / len(lengths), 1) for player in sorted(euros)],
        median_turns=float(median(lengths)),
        fewest_turns=min(lengths),
        most_turns=max(lengths),
        turns=sum(lengths),
        passes=kinds[Kind.PASS],
        sum_captures=kinds[Kind.SUM],
        endings={
            ending: endings[ending] for ending in sorted(Ending, key=lambda each: -endings[each])
        },
        paying_turns=biggest_is_best.total(),
        biggest_is_best=biggest_is_best[True],
    )


def _whether_biggest_is_best(game: Game) -> Iterator[bool]:
    """For each turn with a paying result. Where this is nearly always so, nobody has to think."""
    paying = {figure.number: figure.euros for figure in game.board.figures if figure.euros}
    for turn in game.history:
        if turn.dice and (free := paying.keys() & results(turn.dice, game.options.ops)):
            yield paying[max(free)] == turn.best.euros
        for number in turn.capture.numbers:
            paying.pop(number, None)
