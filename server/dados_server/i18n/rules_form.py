"""The rules form and the rules chosen in it, put into words."""

from dados_server.i18n.notation import compact
from dados_server.i18n.translator import Translator
from dados_server.presets import preset_of
from dados_server.rules.operators import PAPER_OPS, operators
from dados_server.rules.options import PAPER_SIDES, Rule
from dados_server.rules.setup import Setup
from dados_server.sessions.rules_form import Line, RulesForm


def describe_setup(translator: Translator, setup: Setup, room: int = 76) -> str:
    """One line, with the preset or the variant. What matters least gives way if room is short."""
    options, preset = setup.options, preset_of(setup)
    variant = []
    if options.ops != PAPER_OPS:
        variant.append(describe_signs(translator, options.ops))
    if options.sides != PAPER_SIDES:
        variant.append(translator("setup.sides.value", sides=options.sides))
    rounds = (
        translator("setup.rounds.off")
        if options.rounds is None
        else translator("setup.round_count", count=options.rounds)
    )
    rule, level = translator(f"rule.{options.rule}"), translator(f"level.{options.level}")
    if preset:
        name, topic = (translator(f"preset.{preset}.{each}") for each in ("name", "topic"))
        needed, others = [f"{name} ({topic})"], [rounds, level]
    elif options.rule is Rule.ANY:
        needed, others = [setup.board.name, *variant, rule], [rounds, level]
    else:
        needed, others = [setup.board.name, *variant], [rounds, rule, level]
    while others and len(", ".join(needed + others)) > room:
        others.pop()
    if (excess := len(", ".join(needed)) - room) > 0:
        needed[0] = needed[0][: -excess - 3] + "..."
    return ", ".join(needed + others)


def describe_value(translator: Translator, line: Line) -> str:
    match line.name, line.value:
        case "preset", preset:
            return translator(f"preset.{preset or 'own'}.name")
        case "board", board:
            return str(board.name)
        case "ops", ops:
            return describe_signs(translator, ops)
        case "sides", sides:
            return translator("setup.sides.value", sides=sides)
        case (("rule" | "level") as name, value):
            return translator(f"{name}.{value}")
        case name, (None | bool()) as value:
            return translator(f"setup.{name}.{'on' if value else 'off'}")
    return str(line.value)


def explain_line(translator: Translator, line: Line) -> str:
    match line.name, line.value:
        case "preset", preset:
            return translator(f"preset.{preset or 'own'}.about")
        case "board", board:
            size = {"figures": len(board.figures), "euros": board.total_euros}
            return translator("setup.board.about", **size)
        case "sides", sides:
            return translator("setup.sides.about", sides=sides)
        case (("rule" | "level") as name, value):
            return translator(f"setup.{name}.about_{value}")
    return translator(f"setup.{line.name}.about")


def form_warnings(translator: Translator, form: RulesForm, line: Line) -> list[str]:
    """Broken board files are mentioned only beside the line where they are missed."""
    warnings = []
    if count := form.out_of_reach:
        figures = len(form.setup.board.figures)
        warnings.append(translator("setup.out_of_reach", count=count, figures=figures))
    if form.broken_boards and line.name == "board":
        warnings.append(translator("setup.broken", count=form.broken_boards))
    return warnings


def describe_signs(translator: Translator, ops: str) -> str:
    return compact(" ".join(operators(ops)), translator)
