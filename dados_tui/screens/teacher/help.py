"""The page that F1 opens."""

from dados_server.i18n.translator import Translator, phrase
from dados_server.sessions.notes import Tone
from dados_server.sessions.teacher.people import Need
from dados_tui.screens.teacher.reading import ReadingScreen
from dados_tui.widgets.text import Paragraph


def help_screen() -> ReadingScreen:
    return ReadingScreen(phrase("teacher.help.title"), _paragraphs)


def _paragraphs(translator: Translator) -> list[str | Paragraph]:
    flags = (
        f"{translator(f'teacher.flag.{need}'):<9}{translator(f'teacher.help.{need}')}"
        for need in Need
    )
    heading = Paragraph(f"\n{translator('teacher.help.flags')}", Tone.TIP)
    return [translator("teacher.help.keys"), heading, *flags]
