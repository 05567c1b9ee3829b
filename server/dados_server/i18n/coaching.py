"""The names of the slips that the coach knows."""

from dados_server.coach import Slip
from dados_server.coach.drawings import DotRows, Drawing, NumberLine, SharedDots
from dados_server.i18n.translator import Translator


def slip_name(translator: Translator, slip: Slip) -> str:
    return translator(f"coach.slip.{slip}")


def describe_drawing(translator: Translator, drawing: Drawing) -> str:
    match drawing:
        case DotRows(rows, in_each):
            return translator("coach.drawing.rows", count=rows, in_each=in_each)
        case SharedDots(dots, rows):
            return translator("coach.drawing.shared", count=rows, dots=dots)
        case NumberLine(start):
            return translator("coach.drawing.line", start=start)
