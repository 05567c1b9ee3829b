"""What a teacher would do: ask about a wrong answer, give a hint, and look back at a game."""

from dados_server.coach.hints import Hint, ladder
from dados_server.coach.reviews import Review, Tally, review

__all__ = ["Hint", "Review", "Tally", "ladder", "review"]
