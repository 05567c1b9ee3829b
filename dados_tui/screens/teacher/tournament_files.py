"""The command that saves a tournament's standings and certificates."""

from typing import Any

from dados_server.i18n.translator import Translator
from dados_server.reports.documents import Document, Request
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.commands import CommandList, CommandsScreen
from dados_tui.screens.teacher.report_files import document_command
from dados_tui.widgets.row_table import Column


async def open_tournament_pdf(screen: DadosScreen[Any], class_id: int) -> None:
    view = await session_of(screen).files.view(class_id)

    def listing(translator: Translator) -> CommandList:
        return CommandList(
            translator("tournament.title", name=view.class_name),
            [Column(translator(f"teacher.files.heading.{each}")) for each in ("topic", "task")],
            [document_command(translator, Request(Document.TOURNAMENT), view.class_word or "")],
        )

    screen.app.push_screen(CommandsScreen(listing))
