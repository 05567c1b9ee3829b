"""The teacher's `import` command over SSH."""

from dados_server.i18n.imports import command_refusal, command_report
from dados_server.i18n.translator import Translator
from dados_server.problem import Problem
from dados_server.roster import MOST_BYTES, Choices, propose_from_file
from dados_server.sessions.teacher.access import TeacherAccess
from dados_server.ssh.login import ReadStdin
from dados_server.store import importing


async def import_class(
    words: list[str], access: TeacherAccess, translator: Translator, read_stdin: ReadStdin
) -> bytes:
    name, choices, dry_run = _arguments(words)
    data = await read_stdin(MOST_BYTES)
    try:
        proposal = await access.workers.run(propose_from_file, data, name, choices)
        entries = proposal.entries()
    except Problem as problem:
        raise command_refusal(problem, translator("remote.input"), translator) from problem
    query = importing.rehearse_import if dry_run else importing.import_class
    summary = await access.import_class(
        name, lambda db: query(db, name, entries), rehearsal=dry_run
    )
    return f"{command_report(proposal, summary, translator, dry_run=dry_run)}\n".encode()


def _arguments(words: list[str]) -> tuple[str, Choices, bool]:
    """ssh drops quotes, so a name or an option's value runs on until the next option."""
    name: list[str] = []
    options: list[tuple[str, list[str]]] = []
    current = name
    for word in words:
        if word == "--dry-run":
            options.append((word, []))
            current = name
        elif word.startswith(("--", "–", "—")):  # A word processor turns "--" into a dash.
            option, _, value = word.partition("=")
            current = [value] if value else []
            options.append((option, current))
        else:
            current.append(word)
    values: dict[str, list[str]] = {"--column": [], "--sheet": [], "--dry-run": []}
    for option, value_words in options:
        if option not in values or not (value_words or option == "--dry-run"):
            raise Problem("remote_import_usage")
        values[option].append(" ".join(value_words))
    if not name:
        raise Problem("remote_import_usage")
    choices = Choices(sheet="".join(values["--sheet"][-1:]), columns=tuple(values["--column"]))
    return " ".join(name), choices, bool(values["--dry-run"])
