"""The two lines of a form that say which dice and operations a board is being made for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from dados_server.i18n.rules_form import describe_signs
from dados_server.i18n.translator import Translator
from dados_server.rules.operators import OPS
from dados_server.rules.options import SIDES, Options
from dados_tui.widgets.fitting import pad
from dados_tui.widgets.menu import MenuItem

_CHOICES: dict[str, Sequence[Any]] = {"sides": SIDES, "ops": list(OPS)}


def form_line(label: str, value: str) -> str:
    return f"{pad(label, 13)}< {value} >"


def rule_items(translator: Translator, options: Options) -> list[MenuItem]:
    return [
        MenuItem(name, form_line(translator(f"editor.rules.{name}"), value))
        for name, value in _values(translator, options).items()
    ]


def with_next(options: Options, name: str, step: int) -> Options:
    values = _CHOICES[name]
    index = values.index(getattr(options, name)) + step
    return replace(options, **{name: values[index % len(values)]})


def describe_dice(translator: Translator, options: Options) -> str:
    return ", ".join(_values(translator, options).values())


def _values(translator: Translator, options: Options) -> dict[str, str]:
    signs = describe_signs(translator, options.ops)
    return {"sides": translator("editor.rules.faces", sides=options.sides), "ops": signs}
