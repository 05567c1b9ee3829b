"""A backup of the whole data folder, as one zip file. This also says what such a file may hold."""

import os
import re
import zipfile
from pathlib import Path

from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_server.store.database import Database, new_backup

DATABASE = "dados.db"
BOARDS = "boards"
SMALL_FILES = (
    "dados.toml",
    "teacher_password",
    "teacher_keys",
    "ssh_host_ed25519_key",
    "ssh_host_rsa_key",
)
LARGEST_SMALL_FILE_MB = 10
MOST_BOARDS = 5000

_BOARD = re.compile(rf"{BOARDS}/[^./\\:][^/\\:]*")


def belongs_in_backup(name: str) -> bool:
    """No such name can lead out of the folder, on any system."""
    is_board = name.isprintable() and _BOARD.fullmatch(name)
    return name == DATABASE or name in SMALL_FILES or bool(is_board)


def back_up_all(folder: DataFolder, target: Path) -> list[Path]:
    """Gives the files that were left out because a restore would refuse them."""
    with (
        Database.open_as_it_is(folder.database) as database,
        new_backup(target) as unfinished,
        unfinished.open("wb") as file,
    ):
        copy = unfinished.with_name(DATABASE)
        try:
            database.copy_to(copy)
        except Problem as problem:
            if problem.code == "backup_failed":  # It names the scratch file, and not the target.
                problem.values["path"] = target
            raise
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.write(copy, DATABASE)
            left_out = _add_small_files(archive, folder)
        file.flush()
        os.fsync(file.fileno())
    return left_out


def _add_small_files(archive: zipfile.ZipFile, folder: DataFolder) -> list[Path]:
    left_out: list[Path] = []
    try:
        boards = sorted(folder.boards.iterdir()) if folder.boards.is_dir() else []
        boards = [path for path in boards if not path.name.startswith(".")]
        others = [folder.path / name for name in SMALL_FILES]
        for path in filter(os.path.lexists, others + boards[:MOST_BOARDS]):
            name = path.relative_to(folder.path).as_posix()
            small = path.is_file() and path.stat().st_size <= LARGEST_SMALL_FILE_MB * 2**20
            if small and belongs_in_backup(name):
                archive.write(path, name)
            else:
                left_out.append(path)
    except PermissionError as error:
        raise Problem("backup_unreadable", path=error.filename, cause=error.strerror) from error
    return left_out + boards[MOST_BOARDS:]
