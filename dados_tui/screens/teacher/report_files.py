"""The commands that fetch a class's documents."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from dados_server.i18n.documents import document_label, document_note, file_name
from dados_server.i18n.translator import Translator
from dados_server.reports import ClassReport, Order, PupilReport
from dados_server.reports.documents import Document, Request
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.commands import Command, CommandList
from dados_tui.screens.teacher.files_code import offer_files
from dados_tui.widgets.row_table import Column


def document_columns(translator: Translator) -> list[Column]:
    return [Column(translator(f"teacher.files.heading.{each}")) for each in ("topic", "task")]


def document_command(
    translator: Translator, request: Request, class_word: str, pupil_name: str | None = None
) -> Command:
    document = request.document
    topic = "report" if document.is_report else "print"
    cells = (
        translator(f"teacher.files.topic.{topic}"),
        document_label(translator, document, pupil_name),
    )
    redirect = f"> {file_name(translator, request, class_word)}"
    note = document_note(translator, document)
    return Command(cells, request.ssh_words(class_word), redirect, note)


async def open_documents(
    screen: DadosScreen[Any],
    report: ClassReport,
    order: Order,
    pupil: PupilReport | None,
    documents: Iterable[Document],
) -> None:
    """The commands keep the report's period and order. A highlighted pupil's own comes first."""
    view = await session_of(screen).files.view(report.school_class.id)
    word = view.class_word or ""

    def listing(translator: Translator) -> CommandList:
        commands = []
        for document in documents:
            request = Request(document, report.period, order)
            if pupil and document.is_for_each_pupil:
                alone = replace(request, pupil=str(pupil.pupil.number))
                commands.append(document_command(translator, alone, word, pupil.pupil.name))
            commands.append(document_command(translator, request, word))
        columns = document_columns(translator)
        return CommandList(translator("teacher.files.of", name=view.class_name), columns, commands)

    await offer_files(screen, report.school_class.id, listing)
