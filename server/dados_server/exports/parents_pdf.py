"""One page for each pupil, to go home."""

from collections.abc import Sequence
from datetime import date

from dados_server.exports.pages import BOTTOM, GREY, INK, LEFT, RIGHT, TINT, WIDTH, Box, Pages
from dados_server.i18n.formats import short_date
from dados_server.i18n.notation import with_long_minus
from dados_server.i18n.parents import parents_page
from dados_server.i18n.reports import describe_period
from dados_server.i18n.translator import Translator
from dados_server.reports import ALWAYS, ClassReport, PupilReport

_INDENT = 6.0


def write(report: ClassReport, pupils: Sequence[PupilReport], translator: Translator) -> bytes:
    pages = Pages(translator("parents.title"))
    about = [translator("parents.class", name=report.school_class.name)]
    about += [] if report.period == ALWAYS else [describe_period(translator, report)]
    for pupil in pupils:
        y = pages.start(translator("parents.title"), short_date(date.today()))
        pages.box(Box(LEFT, y, WIDTH, 19), fill=TINT, radius=2)
        pages.text(LEFT + 4, y + 7, pupil.pupil.name, 17, bold=True, room=WIDTH - 8)
        note = "  ·  ".join([translator("parents.greeting"), *about])
        pages.text(LEFT + 4, y + 14.5, note, 10, colour=GREY, room=WIDTH - 8)
        _draw_sections(pages, y + 21, pupil, translator)
        end = pages.text(LEFT, BOTTOM - 2, translator("parents.signature"), 10, colour=GREY)
        pages.line(end + 3, BOTTOM, RIGHT, BOTTOM, GREY)
    return pages.output()


def _draw_sections(pages: Pages, y: float, pupil: PupilReport, translator: Translator) -> None:
    for heading, _, sentences in parents_page(translator, pupil):
        pages.text(LEFT, y + 7, heading, 13.5, bold=True)
        y += 11.5
        for sentence in sentences:
            pages.box(Box.around(LEFT + 2.5, y + 2.8, 1.3, 1.3), fill=INK)
            y = pages.paragraph(y, with_long_minus(sentence), 12, indent=_INDENT, colour=INK) + 1
