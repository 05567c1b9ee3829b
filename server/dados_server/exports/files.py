"""What the commands that export share: reading the data folder, and writing the file."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection

from dados_server.folder import DataFolder
from dados_server.i18n.translator import Language, Translator
from dados_server.problem import Problem
from dados_server.settings import load_settings
from dados_server.store.database import Database
from dados_server.whole_files import write_whole


@contextmanager
def reading(data_dir: Path | None) -> Iterator[Connection]:
    with (
        Database.open_to_read(DataFolder.at(data_dir).database) as database,
        database.transaction(write=False) as db,
    ):
        yield db


def school_translator(data_dir: Path | None, lang: Language | None) -> Translator:
    """A file is for the school, so it is in the server's language and not in the shell's."""
    return Translator(lang or Language(load_settings(DataFolder.at(data_dir)).lang))


def ending_of(file: Path, allowed: Iterable[str]) -> str:
    endings = [f".{ending}" for ending in allowed]
    if file.suffix.lower() not in endings:
        raise Problem("export_bad_ending", file=file, endings=", ".join(endings))
    return file.suffix.lower().removeprefix(".")


def save(file: Path, pieces: Iterable[bytes]) -> None:
    try:
        write_whole(file, pieces)
    except OSError as error:
        raise Problem("export_not_saved", file=file, cause=error.strerror) from error
