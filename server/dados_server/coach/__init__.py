"""What a teacher would notice: why an answer is wrong, what to hint, and how a game went."""

from dados_server.coach.diagnosis import Diagnosis, Slip, diagnose, steps_to_show
from dados_server.coach.hints import Hint, ladder
from dados_server.coach.reviews import Review, Tally, review

__all__ = [
    "Diagnosis",
    "Hint",
    "Review",
    "Slip",
    "Tally",
    "diagnose",
    "ladder",
    "review",
    "steps_to_show",
]
