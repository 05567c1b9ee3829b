"""What each of a class's documents is called."""

from dados_server.i18n.translator import Translator
from dados_server.reports.documents import Document, Request


def document_label(
    translator: Translator, document: Document, pupil_name: str | None = None
) -> str:
    if pupil_name:
        return translator(f"report.document.{document}.alone", name=pupil_name)
    return translator(f"report.document.{document}.label")


def document_note(translator: Translator, document: Document) -> str:
    return translator(f"report.document.{document}.note")


def file_name(translator: Translator, request: Request, class_word: str) -> str:
    """It is never the class's bare name, which could overwrite her class list."""
    document = request.document
    stem = "dados" if document.is_report else translator(f"report.document.{document}.file")
    parts = (stem, class_word, request.pupil, request.number)
    return "-".join(str(part) for part in parts if part) + f".{document.ending}"
