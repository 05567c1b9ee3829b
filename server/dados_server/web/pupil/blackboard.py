"""The coach's blackboard: a calculation, with its options or with a drawing of the fact."""

from itertools import accumulate

from dados_server.coach.drawings import DotRows, Drawing, NumberLine, SharedDots
from dados_server.i18n.coaching import describe_drawing
from dados_server.i18n.notation import spaced
from dados_server.i18n.translator import Translator
from dados_server.sessions.pupil.views import CoachQuestion
from dados_server.web.table_json import Json


def blackboard_json(
    translator: Translator, asked: CoachQuestion, drawing: Drawing | None, result: int | None = None
) -> Json:
    if asked.options:
        return {
            "calculation": spaced(asked.calculation, translator),
            "options": [spaced(each, translator) for each in asked.options],
            "caption": translator("coach.ask.what_first"),
        }
    return {
        "calculation": spaced(f"{asked.calculation}=", translator),
        "result": "?" if result is None else str(result),
        "drawing": drawing and _drawing(drawing),
        "caption": describe_drawing(translator, drawing) if drawing else "",
    }


def _drawing(drawing: Drawing) -> Json:
    """The browser counts out the dots and the jumps, so the result is never sent."""
    match drawing:
        case DotRows(rows, in_each):
            return {"rows": rows, "inEach": in_each}
        case SharedDots(dots, rows):
            return {"rows": rows, "dots": dots}
        case NumberLine(start, jumps):
            return {"starts": list(accumulate(jumps[:-1], initial=start)), "jumps": jumps}
