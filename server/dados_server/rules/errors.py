"""The two ways in which the rules refuse a move. Neither changes the game."""

from dados_server.problem import Problem


class Unreadable(Problem):
    """What was typed is not a calculation."""


class Illegal(Problem):
    """The move is clear, and a rule forbids it."""
