"""A class list as it was read, to be corrected and then saved."""

from collections.abc import Awaitable
from functools import partial
from typing import Any

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from dados_server.i18n.import_rows import column_choice
from dados_server.i18n.imports import preview_summary, warnings
from dados_server.i18n.translator import Phrase, phrase
from dados_server.problem import Problem
from dados_server.sessions.teacher.imports import ImportSummary, ImportView
from dados_tui.screens.dialogs import Choice, ChoiceDialog, TextDialog
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.screens.teacher.import_table import ImportTable
from dados_tui.screens.teacher.menus import verbatim
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.text import Paragraph, ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar


class PreviewScreen(TeacherScreen[int]):
    """It gives the id of the class that was saved. Enter alone never saves, however often."""

    BINDINGS = [
        Binding("g,G", "save", "preview.key.save"),
        Binding("space", "toggle_row", "preview.key.toggle"),
        Binding("n,N", "rename_row", "preview.key.rename"),
        Binding("c,C", "choose_column", "preview.key.column"),
        Binding("t,T", "choose_group", "preview.key.group"),
        Binding("f,F", "choose_sheet", "preview.key.sheet"),
        Binding("enter,o,O", "options", show=False, priority=True),
        Binding("escape", "discard", "key.back"),
    ]

    table = getters.query_one(ImportTable)

    def __init__(self, class_name: str, view: ImportView, may_be_cut: bool) -> None:
        super().__init__()
        self._class_name, self._may_be_cut = class_name, may_be_cut
        self._view = view

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Container(id="preview"):
            yield Text(id="summary")
            yield ImportTable()
        yield ProblemLine()
        yield KeyBar()

    def on_mount(self) -> None:
        self.show()
        self.call_after_refresh(self.table.point_at_what_matters, self._view.proposal)

    def show(self) -> None:
        translator = self.translator
        self._view = view = self.session.imports.view() or self._view
        size = translator("teacher.class.size", count=len(view.proposal.taken))
        self.query_one(TitleBar).show(translator("preview.title", name=self._class_name), size)
        summary = preview_summary(view, translator, may_be_cut=self._may_be_cut)
        gap = "\n" if self.app.has_class("-large") else ""
        self.query_one("#summary", Text).show(
            *(Paragraph(text + gap, tone) for text, tone in summary)
        )
        self.table.show(view.proposal)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        proposal = self._view.proposal
        choices = {
            "choose_column": proposal.has_other_columns,
            "choose_group": len(proposal.groups) > 1,
            "choose_sheet": len(proposal.sheets) > 1,
        }
        return choices.get(action, True)

    async def action_discard(self) -> None:
        await self.session.imports.discard()
        self.close()

    def action_options(self) -> None:
        actions = {"g": "save", "": "toggle_row", "n": "rename_row", "c": "choose_column"}
        actions |= {"t": "choose_group", "f": "choose_sheet"}
        choices = [
            Choice(action, phrase(f"preview.menu.{action}"), key, self.check_action(action, ()))
            for key, action in actions.items()
        ]
        menu = ChoiceDialog(phrase("preview.menu.title"), [_keep_checking(), *choices])
        self.ask(menu, self.run_action)

    async def action_save(self) -> None:
        summary = self._view.summary
        if summary and self._view.needs_confirming:
            choices = [_keep_checking(), Choice(True, phrase("preview.save_anyway"))]
            self.ask(ChoiceDialog(_confirmation(summary), choices), self._save)
        elif summary:
            await self._save(False)
        else:
            self.refuse(Problem("import_in_doubt"))

    async def action_toggle_row(self) -> None:
        if (index := self.table.chosen) is not None:
            is_out = self._view.proposal.lines[index].left_out is not None
            await self.attempt(self.session.imports.set_row(index, is_out))

    def action_rename_row(self) -> None:
        if (index := self.table.chosen) is not None:
            line, rename = self._view.proposal.lines[index], self.session.imports.rename_row
            question = phrase("preview.which.name", line=line.line)
            name = line.name or line.full_name
            self.app.push_screen(TextDialog(question, partial(rename, index), name))

    async def on_data_table_row_selected(self) -> None:
        await self.action_toggle_row()

    def action_choose_column(self) -> None:
        def chosen(letter: str) -> Awaitable[None] | None:
            if not letter:
                return self._choose_surnames()
            return self._revise(self.session.imports.choose_columns((letter,)))

        has_names = bool(self._view.proposal.name_columns)
        surnames = Choice("", phrase("preview.add_surnames"), enabled=has_names)
        self.ask(ChoiceDialog(phrase("preview.which.column"), [*self._columns(), surnames]), chosen)

    def action_choose_group(self) -> None:
        choices = [Choice(each, verbatim(each)) for each in self._view.proposal.groups]
        dialog = ChoiceDialog(phrase("preview.which.group"), choices)
        self.ask(dialog, lambda group: self._revise(self.session.imports.choose_group(group)))

    def action_choose_sheet(self) -> None:
        choices = [Choice(each, verbatim(each)) for each in self._view.proposal.sheets]
        dialog = ChoiceDialog(phrase("preview.which.sheet"), choices)
        self.ask(dialog, lambda sheet: self._revise(self.session.imports.choose_sheet(sheet)))

    async def _choose_surnames(self) -> None:
        imports, given = self.session.imports, self._view.proposal.name_columns[0].letter
        choices = [each for each in self._columns() if each.value != given]
        dialog = ChoiceDialog(phrase("preview.which.surnames", column=given), choices)
        self.ask(dialog, lambda letter: self._revise(imports.choose_columns((given, letter))))

    def _columns(self) -> list[Choice[str]]:
        return [
            Choice(column.letter, verbatim(column_choice(column)))
            for column in self._view.proposal.columns
        ]

    async def _revise(self, intent: Awaitable[None]) -> None:
        await intent
        self.update()
        self.table.point_at_what_matters(self._view.proposal)

    async def _save(self, confirmed: bool) -> None:
        try:
            self.close(await self.session.imports.save(confirmed=confirmed))
        except Problem as problem:
            self.refuse(problem)


def _confirmation(summary: ImportSummary) -> Phrase:
    return lambda translator: "\n\n".join(warnings(summary, translator, in_brief=True))


def _keep_checking() -> Choice[Any]:
    return Choice(None, phrase("preview.keep_checking"))
