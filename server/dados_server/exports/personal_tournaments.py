"""What tournaments store about a pupil, a class or a period, for the export."""

from sqlite3 import Connection

from dados_server.store import tournaments
from dados_server.store.privacy import Before, Extent, Scope
from dados_server.tournament.model import Match, Round, Tournament
from dados_server.tournament.standings import POINTS


def stored(db: Connection, scope: Scope, found: Extent) -> list[dict[str, object]]:
    """The pupils' own matches and, for a period, every match of its lessons."""
    if not isinstance(scope, Before):
        found = Extent(pupils=found.pupils)  # A class's lessons may hold pupils who have moved on.
    ids = {each for pupil_id in found.pupils for each in tournaments.entered_by(db, pupil_id)}
    ids |= {each for lesson_id in found.lessons for each in tournaments.played_in(db, lesson_id)}
    return [_tournament(tournaments.load(db, each), found) for each in sorted(ids)]


def _tournament(tournament: Tournament, found: Extent) -> dict[str, object]:
    rounds = (_round(number, each, found) for number, each in enumerate(tournament.rounds, 1))
    return {
        "id": tournament.id,
        "system": tournament.system,
        "same_rolls": tournament.same_rolls,
        "finished_at": tournament.finished_at and tournament.finished_at.isoformat(),
        "entrants": [
            {"pupil": pupil, "dropped": pupil in tournament.dropped}
            for pupil in sorted(tournament.entrants.keys() & found.pupils)
        ],
        "rounds": [each for each in rounds if each["matches"] or each["byes"]],
    }


def _round(number: int, round_: Round, found: Extent) -> dict[str, object]:
    """One pupil's export holds nothing of their opponents."""

    def wanted(pupil: int | None) -> bool:
        return round_.lesson_id in found.lessons or pupil in found.pupils

    seats = {m: [seat for seat, p in enumerate(m.pupils) if wanted(p)] for m in round_.matches}
    return {
        "round": number,
        "lesson": round_.lesson_id,
        "matches": [_match(match, own) for match, own in seats.items() if own],
        "byes": list(filter(wanted, round_.byes)),
    }


def _match(match: Match, seats: list[int]) -> dict[str, object]:
    points = POINTS.get(match.result) if match.result else None
    return {
        "game": match.game_id,
        "corrected": match.corrected,
        "players": [
            {
                "pupil": match.pupils[seat],
                "started": seat == 0,
                "euros": match.euros[seat],
                "points": points and points[seat],
            }
            for seat in seats
        ],
    }
