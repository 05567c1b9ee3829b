"""What a teacher learns from a class's games: skill, told apart from luck."""

from dados_server.reports.figures import (
    ClassReport,
    CommonSlip,
    LessonResult,
    PupilReport,
    Results,
    WrongAnswer,
    strength,
)
from dados_server.reports.gathering import class_report

__all__ = [
    "ClassReport",
    "CommonSlip",
    "LessonResult",
    "PupilReport",
    "Results",
    "WrongAnswer",
    "class_report",
    "strength",
]
