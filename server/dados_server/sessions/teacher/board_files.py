"""Every change that a teacher makes to the shelf. It asks her rights, and notes who made what."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from dados_server.boards import saving
from dados_server.boards.shelf import Entry
from dados_server.names import folded
from dados_server.rules.board import Board
from dados_server.sessions.teacher.access import TeacherAccess
from dados_server.store import accounts
from dados_server.store.accounts import SCHOOL_ID
from dados_server.tasks import to_its_end

T = TypeVar("T")


async def save_board(
    access: TeacherAccess, board: Board, original: Entry | None, overwrite: bool
) -> Entry:
    name = original.name if original else None
    return await _change(
        access, name, lambda: saving.save(access.shelf, board, original, even_if_changed=overwrite)
    )


async def remove_entry(access: TeacherAccess, entry: Entry) -> None:
    await _change(access, entry.name, lambda: saving.remove(access.shelf, entry))


async def add_board_file(access: TeacherAccess, name: str, data: bytes) -> Board:
    return await _change(access, saving.word_for(name), lambda: access.shelf.add(name, data))


async def remove_board_file(access: TeacherAccess, name: str) -> str:
    return await _change(access, saving.word_for(name), lambda: access.shelf.remove(name))


async def _change(access: TeacherAccess, name: str | None, change: Callable[[], T]) -> T:
    """`name` is that of the file which may be replaced or removed. A file that appears is hers."""

    async def names() -> set[str]:
        entries = await asyncio.to_thread(saving.entries, access.shelf)
        return {folded(entry.name) for entry in entries if entry.file}

    async def run() -> T:
        async with access.accounts.changing_boards:
            before = await names()
            access.require_login()
            if name is not None and folded(name) in before:
                access.require_board(name)
            result = await asyncio.to_thread(change)
            after, known = await names(), access.accounts.rights.board_makers
            makers = dict.fromkeys(known.keys() - after, SCHOOL_ID)
            makers |= dict.fromkeys(after - before, access.teacher.id)
            for board, maker in makers.items():
                if known.get(board, SCHOOL_ID) != maker:
                    await access.store.write(accounts.set_board_maker, board, maker)
                    await access.accounts.try_to_refresh()
            return result

    return await to_its_end(run())
