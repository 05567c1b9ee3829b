"""A class list as it was read, to be corrected and then saved."""

from collections.abc import Iterable

from dados_server.i18n.import_rows import column_choice, row_text
from dados_server.i18n.imports import preview_summary, warnings
from dados_server.i18n.translator import Translator
from dados_server.roster.proposal import Proposal
from dados_server.sessions.teacher.imports import ImportView
from dados_server.web.table_json import Json

_COLUMNS = ("number", "name", "remark", "line")


def preview_json(translator: Translator, view: ImportView) -> Json:
    proposal, summary = view.proposal, view.summary
    sentences = preview_summary(view, translator, may_be_cut=False)
    to_confirm = warnings(summary, translator, in_brief=True) if summary else []
    return {
        "title": translator("preview.title", name=view.class_name),
        "name": view.class_name,
        "nameLabel": translator("files_page.class_name"),
        "summary": [{"text": text, "tone": tone} for text, tone in sentences],
        "warnings": to_confirm if view.needs_confirming else [],
        "canSave": summary is not None,
        "needsConfirming": view.needs_confirming,
        "save": translator("preview.save_anyway" if view.needs_confirming else "preview.menu.save"),
        "discard": translator("paste.discard.yes"),
        "rename": translator("preview.menu.rename_row"),
        "choices": _choices(translator, proposal),
        "headings": [
            translator("files_page.taken"),
            *(translator(f"preview.column.{each}") for each in _COLUMNS),
        ],
        "rows": [_row(translator, proposal, index) for index in proposal.order_to_show],
    }


def _row(translator: Translator, proposal: Proposal, index: int) -> Json:
    line = proposal.lines[index]
    text = row_text(line, translator)._asdict()
    text["question"] = translator("preview.which.name", line=line.line)
    return {"index": index, "taken": not line.left_out, "line": line.line, **text}


def _choices(translator: Translator, proposal: Proposal) -> list[Json]:
    """Each option holds its intent's arguments. There is a choice only where she has one."""
    choices = []
    for kind, chosen, names in (
        ("sheet", proposal.sheet, proposal.sheets),
        ("group", proposal.group, proposal.groups),
    ):
        if len(names) > 1:
            options = (_option(name, name == chosen, name=name) for name in names)
            choices.append(_choice(translator(f"preview.which.{kind}"), f"choose_{kind}", options))
    if proposal.has_other_columns:
        choices += _columns(translator, proposal)
    return choices


def _columns(translator: Translator, proposal: Proposal) -> list[Json]:
    letters = [column.letter for column in proposal.name_columns]
    given, surnames = letters[:1], letters[1:]
    names = (
        _option(column_choice(each), each.letter in given, letters=[each.letter])
        for each in proposal.columns
    )
    choices = [_choice(translator("preview.which.column"), "choose_columns", names)]
    if given:
        options = [_option(translator("files_page.no_surnames"), not surnames, letters=given)]
        options += (
            _option(column_choice(each), each.letter in surnames, letters=[*given, each.letter])
            for each in proposal.columns
            if each.letter not in given
        )
        choices.append(_choice(translator("files_page.surnames"), "choose_columns", options))
    return choices


def _choice(label: str, intent: str, options: Iterable[Json]) -> Json:
    return {"label": label, "intent": intent, "options": list(options)}


def _option(label: str, chosen: bool, **args: object) -> Json:
    return {"label": label, "chosen": chosen, "args": args}
