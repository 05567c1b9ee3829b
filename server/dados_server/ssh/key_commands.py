"""The `keys` command, with which a teacher lists, adds and removes the keys of her own account."""

from sqlite3 import Connection

from dados_server.i18n.translator import Translator
from dados_server.problem import Problem
from dados_server.sessions.teacher.access import TeacherAccess
from dados_server.ssh.login import ReadStdin
from dados_server.ssh.teacher_keys import checked_lines, describe_key, fingerprint
from dados_server.store import accounts

MOST_KEYS = 10
_MOST_KB = 32


async def run_keys(
    words: list[str], access: TeacherAccess, translator: Translator, read_stdin: ReadStdin
) -> bytes:
    if access.teacher.is_school:  # The technician's limits on those keys must not be undone.
        raise Problem("keys_of_the_school")
    match words:
        case []:
            pass
        case ["--add"]:
            if len(data := await read_stdin(_MOST_KB * 1024)) > _MOST_KB * 1024:
                raise Problem("key_file_too_big", limit=_MOST_KB)
            added = checked_lines(data)
            await access.accounts.change_own(access.teacher, _add, added)
            access.log_action("add-keys", count=len(added))
        case ["--remove", number]:
            await access.accounts.change_own(access.teacher, _remove, number)
            access.log_action("remove-key")
        case _:
            raise Problem("keys_usage")
    keys = await access.store.read(accounts.keys_of, access.teacher.id)
    lines = [f"{number}  {describe_key(key)}" for number, key in enumerate(keys, 1)]
    return "".join(f"{line}\n" for line in lines or [translator("account.no_keys")]).encode()


def _add(db: Connection, account_id: int, added: list[str]) -> None:
    """A key that she already has takes its new options and comment."""
    keys = {fingerprint(line): line for line in (*accounts.keys_of(db, account_id), *added)}
    if len(keys) > MOST_KEYS:
        raise Problem("too_many_keys", limit=MOST_KEYS)
    accounts.set_keys(db, account_id, tuple(keys.values()))


def _remove(db: Connection, account_id: int, number: str) -> None:
    keys = {str(n): key for n, key in enumerate(accounts.keys_of(db, account_id), 1)}
    if keys.pop(number, None) is None:
        raise Problem("key_unknown")
    accounts.set_keys(db, account_id, tuple(keys.values()))
