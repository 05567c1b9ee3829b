"""The commands that save the standings and certificates of each of a class's tournaments."""

from typing import Any

from dados_server.i18n.translator import Translator
from dados_server.reports.documents import Document, Request
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.commands import Command, CommandList
from dados_tui.screens.teacher.files_code import offer_files
from dados_tui.screens.teacher.report_files import document_columns, document_command


async def open_tournament_pdf(screen: DadosScreen[Any], class_id: int, latest: int) -> None:
    view = await session_of(screen).files.view(class_id)

    def command(translator: Translator, number: int) -> Command:
        request = Request(Document.TOURNAMENT, number=number if number < latest else None)
        made = document_command(translator, request, view.class_word or "")
        label = translator("tournament.earlier", number=number)
        return made._replace(cells=(made.cells[0], label)) if request.number else made

    def listing(translator: Translator) -> CommandList:
        return CommandList(
            translator("tournament.title", name=view.class_name),
            document_columns(translator),
            [command(translator, number) for number in range(latest, 0, -1)],
        )

    await offer_files(screen, class_id, listing)
