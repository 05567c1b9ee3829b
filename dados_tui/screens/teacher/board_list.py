"""The school's boards, each drawn as the cursor reaches it, and the ways to make another."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from textual import events, getters, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical

from dados_server.i18n.descriptions import describe_note
from dados_server.i18n.translator import Translator, phrase
from dados_server.sessions.notes import Tone
from dados_server.sessions.teacher.board_editor import UnsavedRow
from dados_server.sessions.teacher.boards import BoardRow, Saved
from dados_server.text_files import printable
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.teacher.base import TeacherScreen, session_of
from dados_tui.screens.teacher.board_wish import WishScreen
from dados_tui.screens.teacher.commands import Command, CommandList
from dados_tui.screens.teacher.files_code import offer_files
from dados_tui.screens.teacher.menus import Action, ask_first, ask_for_text, open_menu, verbatim
from dados_tui.widgets.board import NO_BOARD, BoardWidget
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.prices import PriceList
from dados_tui.widgets.row_table import Column, RowTable
from dados_tui.widgets.text import Paragraph, ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar

_BLANK, _WISH = "/blank", "/wish"  # No file's name has a slash.


async def open_boards(screen: DadosScreen[Any], class_id: int | None = None) -> None:
    session = session_of(screen)
    await session.board_checks.assume_class(class_id)
    await session.boards.refresh()
    screen.app.push_screen(BoardListScreen(session.boards.last_saved()))


class BoardListScreen(TeacherScreen[None]):
    BINDINGS = [Binding("enter", "open", "teacher.key.open", priority=True)]

    table = getters.query_one(RowTable)

    def __init__(self, saved_before: Saved | None) -> None:
        super().__init__()
        self._saved_before = self._pointed_at = saved_before

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Container(id="shelf"):
            yield RowTable()
            with Vertical(id="preview"):
                yield BoardWidget()
                yield PriceList()
        yield Text(id="about")
        yield ProblemLine()
        yield KeyBar()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self._read_again()

    def show(self) -> None:
        translator, rows = self.translator, self._rows()
        broken = sum(row.board is None for row in rows.values())
        warning = translator("setup.broken", count=broken) if broken else ""
        self.query_one(TitleBar).show(translator("teacher.menu.boards"), warning)
        columns = [
            Column(translator("teacher.boards.board"), 30),
            Column(translator("teacher.boards.figures"), align="right"),
            Column(""),
        ]
        cells: dict[Hashable, tuple[str, str, str]] = {
            _BLANK: (translator("editor.list.blank"), "", ""),
            _WISH: (translator("editor.list.wish"), "", ""),
        }
        self.table.show(columns, cells | {key: self._cells(row) for key, row in rows.items()})
        if (saved := self.session.boards.last_saved()) and saved is not self._pointed_at:
            self._pointed_at = saved
            self.table.point_at(saved.id)
        row = rows.get(self.table.chosen)
        board = (row and row.board) or NO_BOARD
        self.query_one(BoardWidget).show(board, {})
        self.query_one(PriceList).show(board)
        self.query_one("#about", Text).show(self._about(row))

    async def action_open(self) -> None:
        editor, row = self.session.editor, self._rows().get(self.table.chosen)
        if isinstance(row, BoardRow):
            self._open_menu(row)
        elif row:
            await self.attempt(editor.resume(row.id))
        elif self.table.chosen == _BLANK:
            await self.attempt(editor.start_blank())
        elif self.table.chosen == _WISH:
            self.ask(WishScreen(), lambda board: editor.start_from(board, board.name))

    async def on_data_table_row_selected(self) -> None:
        await self.action_open()

    def on_data_table_row_highlighted(self) -> None:
        self.update()

    @work(exclusive=True)
    async def _read_again(self) -> None:
        await self.session.boards.refresh()

    def _rows(self) -> dict[Hashable, BoardRow | UnsavedRow]:
        rows: list[BoardRow | UnsavedRow] = [*self.session.editor.unsaved()]
        rows += self.session.boards.rows()
        return {row.id: row for row in rows}

    def _cells(self, row: BoardRow | UnsavedRow) -> tuple[str, str, str]:
        translator = self.translator
        if row.board is None:
            return printable(row.id), "", translator("teacher.boards.broken")
        name, size = row.board.name or translator("editor.no_name"), str(len(row.board.figures))
        if isinstance(row, UnsavedRow):
            return name, size, translator("editor.unsaved")
        return name, size, translator("editor.list.own") if row.is_the_schools else ""

    def _about(self, row: BoardRow | UnsavedRow | None) -> Paragraph:
        translator, saved = self.translator, self.session.boards.last_saved()
        if row is None:
            topic = "wish" if self.table.chosen == _WISH else "blank"
            return Paragraph(translator(f"editor.list.about_{topic}"))
        if isinstance(row, UnsavedRow):
            return Paragraph(translator("editor.list.about_unsaved"), Tone.TIP)
        if row.fault:
            return Paragraph(describe_note(translator, row.fault), Tone.TROUBLE)
        if saved and saved is not self._saved_before and saved.id == row.id:
            key = "editor.list.followed" if saved.classes else "editor.list.saved"
            classes, count = translator.listing(saved.classes), len(saved.classes)
            news = translator(key, name=saved.name, classes=classes, count=count)
            return Paragraph(news, Tone.GOOD)
        if row.is_the_schools and not row.may_change:
            return Paragraph(translator("account.board_of_colleague", word=row.word))
        topic = "own" if row.is_the_schools else "shipped"
        return Paragraph(translator(f"editor.list.about_{topic}", word=row.word))

    def _open_menu(self, row: BoardRow) -> None:
        boards, editor, board = self.session.boards, self.session.editor, row.board or NO_BOARD
        name, is_readable = board.name or printable(row.id), row.board is not None
        can_change = is_readable and row.may_change

        def item(label: str, action: Action, enabled: bool) -> Choice[Action]:
            return Choice(action, phrase(f"editor.list.{label}"), enabled=enabled)

        async def copy() -> None:
            await editor.start_from(board, self.translator("editor.copy_name", name=name))

        def rename() -> None:
            question = phrase("editor.list.new_name", name=name)
            ask_for_text(self, question, partial(boards.rename, row.id), name)

        async def print_() -> None:
            await offer_files(self, None, partial(_printing, name=name, word=row.word))

        def remove() -> None:
            ask_first(self, "editor.remove", partial(boards.remove, row.id), name=name)

        choices = [
            item("copy", copy, is_readable),
            item("edit", partial(editor.edit, row.id), can_change),
            item("rename", rename, can_change),
            item("print", print_, is_readable),
            item("remove", remove, row.may_change),
        ]
        open_menu(self, verbatim(name), choices)


def _printing(translator: Translator, name: str, word: str) -> CommandList:
    file, note = translator("teacher.redirect.blank"), translator("teacher.boards.note")
    command = Command((name, word), f"print {word}", file, note)
    columns = [Column(translator(f"teacher.boards.{each}")) for each in ("board", "name")]
    return CommandList(translator("editor.list.print"), columns, [command])
