"""The command that saves a tournament's standings and certificates."""

from typing import Any

from dados_server.i18n.translator import Translator
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.commands import Command, CommandList, CommandsScreen
from dados_tui.widgets.row_table import Column


def tournament_command(translator: Translator, class_word: str) -> Command:
    return Command(
        (translator("teacher.files.topic.print"), translator("teacher.files.tournament.label")),
        f"tournament {class_word}",
        translator("teacher.redirect.tournament", name=class_word),
        translator("teacher.files.tournament.note"),
    )


async def open_tournament_pdf(screen: DadosScreen[Any], class_id: int) -> None:
    view = await session_of(screen).files.view(class_id)

    def listing(translator: Translator) -> CommandList:
        return CommandList(
            translator("tournament.title", name=view.class_name),
            [Column(translator(f"teacher.files.heading.{each}")) for each in ("topic", "task")],
            [tournament_command(translator, view.class_word or "")],
        )

    screen.app.push_screen(CommandsScreen(listing))
