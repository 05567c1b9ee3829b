"""Every move at every table redraws the whole lobby, so a crowded one is redrawn less often."""

from dados_server.play.lobby import Lobby
from dados_server.play.table import Table

_REDRAWS_A_SECOND = 60  # for all who look at one lobby, together


def pace_in(lobby: Lobby, quickest: float) -> float:
    here = (person for person in lobby.people if not person.away)
    onlookers = sum(not isinstance(lobby.place_of(person), Table) for person in here)
    return max(quickest, onlookers / _REDRAWS_A_SECOND)
