"""`dados worksheet`: writes a sheet of exercises for each pupil."""

from dados_server.reports.documents import Document, Request
from dados_tui.cli.class_documents import OneClass, OnePupil, PdfFile, write
from dados_tui.cli.common import DataDir, Lang


def command(
    class_name: OneClass,
    out: PdfFile,
    pupil: OnePupil = None,
    data_dir: DataDir = None,
    lang: Lang = None,
) -> None:
    """Write a named worksheet for each pupil on their own weak facts, with the answers apart."""
    write(Request(Document.WORKSHEET, pupil=pupil), out, class_name, data_dir, lang)
