"""An import of a class list in words, for the commands and for any front end."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from dados_server.i18n.translator import Translator
from dados_server.problem import Problem
from dados_server.roster.proposal import Column, LeftOut, Line, Proposal
from dados_server.sessions.notes import Tone
from dados_server.sessions.teacher.imports import ImportView
from dados_server.store.importing import ImportSummary
from dados_server.text_files import printable

_OPTION_THAT_SETTLES = {
    "roster_two_name_columns": "column",
    "roster_only_adults": "column",
    "roster_many_sheets": "sheet",
    "roster_many_classes": "name",
    "roster_lost_letters": "encoding",
}
_MOST_ROWS_QUOTED = 40
_MOST_NAMES_IN_BRIEF = 6
_LONGEST_QUOTE = 60


def command_refusal(problem: Problem, source: str, translator: Translator) -> Problem:
    """The same refusal with the file's name, and with the option that would settle it."""
    cause = translator.explain(problem)
    if not cause.startswith("Dados"):
        cause = cause[0].lower() + cause[1:]  # It follows the file's name and a colon.
    if option := _OPTION_THAT_SETTLES.get(problem.code):
        cause += " " + translator(f"import.option.{option}", **problem.values)
    return Problem("roster_refused", file=printable(source), cause=printable(cause))


def command_report(
    proposal: Proposal, summary: ImportSummary, translator: Translator, *, dry_run: bool
) -> str:
    lines = [translator("classes.size", name=summary.school_class.name, count=summary.pupils)]
    if summary.added:
        lines.append(translator("classes.added", names=translator.listing(summary.added)))
    lines += [translator("classes.renamed", old=old, new=new) for old, new in summary.renamed]
    if summary.unlisted:
        lines.append(translator("classes.unlisted", names=translator.listing(summary.unlisted)))
    lines += warnings(summary, translator)
    if proposal.is_of_another_class:
        lines.append(translator("import.another_class", group=proposal.group))
    if dry_run or _had_choices(proposal):
        lines.append(what_was_taken(proposal, translator))
    lines += _left_out(proposal, translator)
    if odd := [line for line in proposal.taken if line.oddity]:
        lines.append(translator("import.odd_heading"))
        lines += [_row(line, why_odd(line, translator), translator) for line in odd]
    if dry_run:
        lines += [f"{line.number:3}  {line.name}" for line in proposal.taken]
        lines.append(translator("import.dry_run"))
    return "\n".join(lines)


def preview_summary(
    view: ImportView, translator: Translator, *, may_be_cut: bool
) -> Iterator[tuple[str, Tone]]:
    """What stands beside the rows of a list that is yet to be saved."""
    proposal = view.proposal
    if view.doubt:
        yield translator.explain(view.doubt), Tone.TROUBLE
        on_a_row = any(line.doubt is view.doubt for line in proposal.lines)
        if choice := "row" if on_a_row else _OPTION_THAT_SETTLES.get(view.doubt.code):
            yield translator(f"preview.settle.{choice}"), Tone.TIP
    else:
        yield translator("preview.found", count=len(proposal.taken)), Tone.TIP
    if proposal.is_of_another_class:
        yield translator("import.another_class", group=proposal.group), Tone.TROUBLE
    if may_be_cut:
        yield translator("preview.may_be_cut"), Tone.TROUBLE
    if odd := [line.name for line in proposal.taken if line.oddity]:
        yield translator("preview.odd", names=_in_brief(odd, translator, 2)), Tone.TROUBLE
    if view.summary:
        yield from _changes(view.summary, translator)
    reasons = [
        line.left_out for line in proposal.lines if line.left_out and line.left_out.is_person
    ]
    if count := len(reasons) - reasons.count(LeftOut.OTHER_CLASS):
        yield translator("preview.left_out", count=count), Tone.PLAIN
    if _had_choices(proposal) or proposal.number_column:
        yield what_was_taken(proposal, translator), Tone.QUIET


def _changes(summary: ImportSummary, translator: Translator) -> Iterator[tuple[str, Tone]]:
    if summary.during_lesson:
        yield translator("import.during_lesson", name=summary.school_class.name), Tone.TROUBLE
    if summary.unlisted:
        names = _in_brief(summary.unlisted, translator)
        yield translator("preview.leaving", names=names), Tone.TROUBLE
    if summary.added and summary.pupils_before:
        yield translator("preview.new", names=_in_brief(summary.added, translator)), Tone.GOOD
    if summary.renamed:
        pairs = [translator("preview.rename", old=old, new=new) for old, new in summary.renamed]
        yield translator("preview.renamed", names=_in_brief(pairs, translator, 3)), Tone.GOOD


def _in_brief(
    names: Sequence[str], translator: Translator, most: int = _MOST_NAMES_IN_BRIEF
) -> str:
    if (rest := len(names) - most) > 1:
        names = [*names[:most], translator("preview.more", count=rest)]
    return translator.listing(names)


def warnings(
    summary: ImportSummary, translator: Translator, *, in_brief: bool = False
) -> list[str]:
    """What a teacher must not miss, before an import or after it."""
    lines = []
    if summary.removes_most:
        count, before = len(summary.unlisted), summary.pupils_before
        lines.append(translator("import.removes_most", count=count, before=before))
    if summary.during_lesson:
        lines.append(translator("import.during_lesson", name=summary.school_class.name))
    if staying := summary.staying_for_lesson:
        names = _in_brief(staying, translator) if in_brief else translator.listing(staying)
        lines.append(translator("import.staying", names=names))
    return lines


def what_was_taken(proposal: Proposal, translator: Translator) -> str:
    parts = []
    if proposal.sheet:
        parts.append(translator("import.taken.sheet", name=proposal.sheet))
    if proposal.group:
        parts.append(translator("import.taken.group", name=proposal.group))
    columns = " + ".join(map(column_name, proposal.name_columns))
    parts.append(translator("import.taken.names", column=columns or "?"))
    if proposal.number_column:
        parts.append(translator("import.taken.numbers", column=column_name(proposal.number_column)))
    return translator("import.taken.all", parts=", ".join(parts))


def column_name(column: Column) -> str:
    return f"{column.letter} ({_quoted(column.header)})" if column.header else column.letter


def why_left_out(line: Line, translator: Translator) -> str:
    return translator(f"import.left_out.{line.left_out}", group=line.group)


def why_odd(line: Line, translator: Translator) -> str:
    return translator(f"import.oddity.{line.oddity}", remark=_quoted(line.remark))


def _had_choices(proposal: Proposal) -> bool:
    return max(map(len, (proposal.sheets, proposal.groups, proposal.columns))) > 1


def _left_out(proposal: Proposal, translator: Translator) -> Iterator[str]:
    """Other classes' pupils are only counted: a school's whole list has hundreds."""
    rows = [line for line in proposal.lines if line.left_out not in (None, LeftOut.HEADER)]
    others: dict[str, int] = defaultdict(int)
    for line in rows:
        if line.left_out is LeftOut.OTHER_CLASS:
            others[line.group] += 1
    quoted = [line for line in rows if line.left_out is not LeftOut.OTHER_CLASS]
    if len(quoted) > _MOST_ROWS_QUOTED:
        quoted.sort(key=lambda line: not line.left_out or not line.left_out.is_person)
    if rows:
        yield translator("import.left_out_heading")
    for line in quoted[:_MOST_ROWS_QUOTED]:
        yield _row(line, why_left_out(line, translator), translator)
    if more := len(quoted[_MOST_ROWS_QUOTED:]):
        yield "  " + translator("import.more_rows", count=more)
    for group, count in others.items():
        yield "  " + translator("import.other_class", count=count, group=group)


def _row(line: Line, why: str, translator: Translator) -> str:
    text = _quoted(line.text).rstrip(":,")
    return "  " + translator("import.row", line=line.line, text=text, why=why)


def _quoted(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 3]}..."
