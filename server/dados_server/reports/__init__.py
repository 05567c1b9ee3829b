"""What a teacher learns from a class's games, measured so that lucky rolls do not count."""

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
