"""Tournaments played out as values, with no games."""

from dataclasses import replace

from dados_server.tournament.model import Match, Result, Round, System, Tournament


def group_of(size):
    return Tournament(System.ALL_AGAINST_ALL, dict.fromkeys(range(1, size + 1), ""))


def with_round(tournament, *matches, byes=()):
    """Each match is two pupils and their euros, and may end with a result that overrides those."""

    def match(first, second, euros_1, euros_2, result=None):
        by_euros = Result.FIRST_WON if euros_1 > euros_2 else Result.SECOND_WON
        result = result or (Result.DRAW if euros_1 == euros_2 else by_euros)
        return Match(0, None, 1, (first, second), result, (euros_1, euros_2))

    played = Round(0, 0, tuple(match(*each) for each in matches), tuple(byes))
    return replace(tournament, rounds=(*tournament.rounds, played))


def played(tournament, pairing, chance):
    matches = [(*pair, chance.randrange(4), chance.randrange(4)) for pair in pairing.pairs]
    return with_round(tournament, *matches, byes=pairing.byes)


def all_pairings(pupils):
    """Every way to pair an even number of pupils."""
    if not pupils:
        yield []
    for other in pupils[1:]:
        for rest in all_pairings([each for each in pupils[1:] if each != other]):
            yield [(pupils[0], other), *rest]
