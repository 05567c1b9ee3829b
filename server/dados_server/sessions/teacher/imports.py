"""Importing a class list: the proposal, the teacher's corrections, and saving it."""

import asyncio
from dataclasses import dataclass, replace

from dados_server.names import checked_name
from dados_server.problem import Problem
from dados_server.roster import Choices, Proposal, propose, read_sheets
from dados_server.roster.grid import Sheet
from dados_server.sessions.base import intent
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.store import classes, importing
from dados_server.store.importing import ImportSummary

__all__ = ["ImportSummary", "ImportTarget", "ImportView", "ImportsPart"]

_MOST_CELLS_IN_A_THREAD = 400  # One class takes less time than starting a worker would.


@dataclass(frozen=True, slots=True)
class ImportTarget:
    name: str
    class_id: int | None = None  # None for a class that the import will make.


@dataclass(frozen=True, slots=True)
class ImportView:
    class_name: str
    proposal: Proposal
    summary: ImportSummary | None  # What saving would do. None while there is a doubt.
    doubt: Problem | None

    @property
    def needs_confirming(self) -> bool:
        return bool(self.summary and (self.summary.removes_most or self.summary.during_lesson))


@dataclass(frozen=True)
class _Draft:
    target: ImportTarget
    sheets: list[Sheet]
    choices: Choices
    view: ImportView


class ImportsPart(TeacherPart):
    """Full names live only in the draft, which goes when it is saved or discarded."""

    _draft: _Draft | None = None
    _drafts_dropped = 0  # It lets slow work see that its draft is no longer wanted.

    def view(self) -> ImportView | None:
        return self._draft.view if self._draft else None

    def existing_class(self, class_id: int) -> ImportTarget:
        return ImportTarget(self._access.school_class(class_id).name, class_id)

    async def class_called(self, name: str) -> ImportTarget:
        """A new class, or the one that already has this name in any spelling."""
        if found := await self._access.class_to_import(name):
            return ImportTarget(found.name, found.id)
        return ImportTarget(classes.checked_class_name(name))

    @intent
    async def read(self, target: ImportTarget, data: bytes) -> None:
        """Makes a proposal from a file or from pasted text. Nothing is saved yet."""
        self._drop_draft()
        dropped = self._drafts_dropped
        sheets = await self._access.workers.run(read_sheets, data)
        if not sheets:
            raise Problem("roster_empty")
        self._keep(await self._propose(target, sheets, Choices()), dropped)

    @intent
    async def choose_sheet(self, name: str) -> None:
        await self._revise(Choices(sheet=name))

    @intent
    async def choose_group(self, group: str) -> None:
        """Chooses one of the classes that the sheet holds."""
        await self._revise(replace(self._current.choices, group=group, rows={}, names={}))

    @intent
    async def choose_columns(self, letters: tuple[str, ...]) -> None:
        """Chooses the column of names, or one of given names and one of surnames."""
        draft = self._current
        await self._revise(Choices(draft.view.proposal.sheet, draft.choices.group, letters))

    @intent
    async def choose_name(self, name: str) -> None:
        """Chooses another class to save. Her ticks go if its name picks another sheet or group."""
        draft, dropped = self._current, self._drafts_dropped
        target, before = await self.class_called(name), draft.view.proposal
        unticked = replace(draft.choices, rows={}, names={})
        renamed = await self._propose(target, draft.sheets, unticked)
        after = renamed.view.proposal
        if draft.choices.rows and (after.sheet, after.group) == (before.sheet, before.group):
            renamed = await self._propose(target, draft.sheets, draft.choices)
        self._keep(renamed, dropped)

    @intent
    async def set_row(self, index: int, taken: bool) -> None:
        """Puts one of the proposal's lines in, or leaves it out."""
        await self._revise(self._with_row(index, taken))

    @intent
    async def rename_row(self, index: int, name: str) -> None:
        """Puts one of the proposal's lines in, under exactly this short name."""
        choices = self._with_row(index, True)
        await self._revise(replace(choices, names={**choices.names, index: checked_name(name)}))

    @intent
    async def discard(self) -> None:
        self._drop_draft()

    @intent
    async def save(self, *, confirmed: bool = False) -> int:
        """Gives the class's id. If the class changed since the preview, it is shown again."""
        draft = self._current
        if draft.view.summary is None:
            raise draft.view.doubt or Problem("import_gone")
        if draft.view.needs_confirming and not confirmed:
            raise Problem("import_not_confirmed")
        name, entries = await self._present_name(draft.target), draft.view.proposal.entries()
        rehearsed = draft.view.summary
        try:
            summary = await self._access.import_class(
                name, lambda db: importing.import_as_rehearsed(db, name, entries, rehearsed)
            )
        except Problem as problem:
            if problem.code == "import_changed":
                await self._revise(draft.choices)
            raise
        self._drop_draft()
        await self._access.directory.try_to_refresh()
        return summary.school_class.id

    @property
    def _current(self) -> _Draft:
        if self._draft is None:
            raise Problem("import_gone")
        return self._draft

    def _with_row(self, index: int, taken: bool) -> Choices:
        draft = self._current
        if not 0 <= index < len(draft.view.proposal.lines):
            raise Problem("import_gone")
        return replace(draft.choices, rows={**draft.choices.rows, index: taken})

    def _drop_draft(self) -> None:
        self._draft = None
        self._drafts_dropped += 1

    def _keep(self, draft: _Draft, dropped_before: int) -> None:
        if dropped_before != self._drafts_dropped:
            raise Problem("import_gone")
        self._draft = draft

    async def _revise(self, choices: Choices) -> None:
        draft, dropped = self._current, self._drafts_dropped
        self._keep(await self._propose(draft.target, draft.sheets, choices), dropped)

    async def _propose(self, target: ImportTarget, sheets: list[Sheet], choices: Choices) -> _Draft:
        name = await self._present_name(target)
        if sum(len(row.cells) for sheet in sheets for row in sheet.rows) > _MOST_CELLS_IN_A_THREAD:
            proposal = await self._access.workers.run(propose, sheets, name, choices)
        else:
            proposal = await asyncio.to_thread(propose, sheets, name, choices)
        view = ImportView(name, proposal, None, proposal.doubt)
        if not proposal.doubt:
            try:
                entries = proposal.entries()
                summary = await self._access.import_class(
                    name, lambda db: importing.rehearse_import(db, name, entries), rehearsal=True
                )
                view = ImportView(name, proposal, summary, None)
            except Problem as problem:
                if problem.code != "pupil_in_doubt":
                    raise
                view = ImportView(name, proposal, None, problem)
        return _Draft(target, sheets, choices, view)

    async def _present_name(self, target: ImportTarget) -> str:
        """The class may have been renamed, erased or made in another window."""
        if target.class_id is None:
            return (await self.class_called(target.name)).name
        return (await self._access.stored_class(target.class_id)).name
