"""`dados erase`: removes a pupil, a class or a period for good."""

import sys
from contextlib import suppress

from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_tui.cli.common import DataDir, shell_translator
from dados_tui.cli.privacy import ClassName, Day, PupilName, subject


def command(
    class_name: ClassName = None,
    pupil: PupilName = None,
    before: Day = None,
    data_dir: DataDir = None,
) -> None:
    """Erase one pupil, one class, or everything before a date, after a typed confirmation."""
    from dados_server.i18n.erasing import ask_to_confirm, describe_extent
    from dados_server.names import folded, plain
    from dados_server.store import erasing
    from dados_server.store.database import Database
    from dados_server.store.privacy import checked_extent
    from dados_server.text_files import decode

    translator, folder = shell_translator(), DataFolder.at(data_dir)
    with Database.open_existing(folder.database) as database:
        with suppress(Problem):  # A failure here is not about what is being asked now.
            erasing.finish(database)  # Someone whose erase was cut off is likely to run it again.
        with database.transaction(write=False) as db:
            scope, what, phrase = subject(db, class_name, pupil, before)
            found = checked_extent(db, scope)
        extent = describe_extent(translator, what, found)
        question = ask_to_confirm(translator, extent, phrase, of_pupil=pupil is not None)
        print(*question, sep="\n", end="\n> ", flush=True)
        if folded(plain(decode(sys.stdin.buffer.readline(200)))) != folded(phrase):
            raise Problem("erase_not_confirmed", phrase=phrase)
        erasing.erase(database, scope)
    print(translator("privacy.erased"))
    for path in folder.old_copies():
        print(translator("backup.old_copy", path=path))
