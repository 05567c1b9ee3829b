"""What a teacher learns from a class's work, measured so that lucky rolls do not count."""

from dados_server.reports.figures import ClassReport, Order, PupilReport, Results
from dados_server.reports.gathering import class_report
from dados_server.reports.periods import ALWAYS, Period

__all__ = ["ALWAYS", "ClassReport", "Order", "Period", "PupilReport", "Results", "class_report"]
