"""Checks what a browser passes to an intent against the intent's own annotations.

A parameter may be a `bool`, an `int`, a `str`, an enum (by its value), a `Literal`, a list or a
mapping of these, or a union such as `int | None`. One of type `Translator` is the connection's.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from dados_server.i18n.translator import Translator
from dados_server.web.page import Intent

LONGEST_TEXT = 200
LARGEST_NUMBER = 2**31 - 1
MOST_ITEMS = 50


class Malformed(Exception):
    """A message that our own page would never send. Its text is for the log, so it is ours."""


def checked_arguments(
    intent: Intent, given: Mapping[str, object], translator: Translator
) -> dict[str, object]:
    parameters = parameters_of(intent)
    arguments: dict[str, object] = {}
    for name, (kind, required) in parameters.items():
        if kind is Translator:
            arguments[name] = translator
        elif name in given:
            arguments[name] = checked_value(given[name], kind)
        elif required:
            raise Malformed("missing-argument")
    if any(name not in arguments or arguments[name] is translator for name in given):
        raise Malformed("unknown-argument")
    return arguments


def parameters_of(intent: Intent) -> dict[str, tuple[Any, bool]]:
    """Gives each parameter's type, and whether it is required."""
    inner = inspect.unwrap(getattr(intent, "__func__", intent))
    # A closure belongs to one connection, which a cache would keep in memory for ever.
    is_shared = inspect.isfunction(inner) and "<locals>" not in inner.__qualname__
    return _cached_parameters(inner) if is_shared else _read_parameters(inner)


def _read_parameters(function: Callable[..., object]) -> dict[str, tuple[Any, bool]]:
    hints = get_type_hints(function)
    return {
        name: (hints[name], parameter.default is parameter.empty)
        for name, parameter in inspect.signature(function).parameters.items()
        if name != "self"
    }


_cached_parameters = cache(_read_parameters)


def checked_value(value: object, kind: Any) -> object:
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _checked_as_any_of(value, inner)
    if origin is Literal:
        return _one_of(value, [(each, each) for each in inner])
    if origin in (list, Sequence):
        if isinstance(value, list) and len(value) <= MOST_ITEMS:
            return [checked_value(each, inner[0]) for each in value]
    elif origin in (dict, Mapping):
        if isinstance(value, dict) and len(value) <= MOST_ITEMS:
            return {
                checked_value(k, inner[0]): checked_value(v, inner[1]) for k, v in value.items()
            }
    elif isinstance(kind, type) and issubclass(kind, Enum):
        return _one_of(value, [(each.value, each) for each in kind])
    elif kind not in (NoneType, bool, int, str):
        raise TypeError(f"a browser cannot pass a {kind}")
    elif type(value) is kind and _within_limits(value):
        return _as_typed(value) if isinstance(value, str) else value
    raise Malformed("wrong-argument")


def _checked_as_any_of(value: object, kinds: Sequence[Any]) -> object:
    for kind in kinds:
        try:
            return checked_value(value, kind)
        except Malformed:
            continue
    raise Malformed("wrong-argument")


def _one_of(value: object, choices: Sequence[tuple[object, object]]) -> object:
    for written, meant in choices:
        if type(value) is type(written) and value == written:  # Otherwise true would pass for 1.
            return meant
    raise Malformed("wrong-argument")


def _as_typed(text: str) -> str:
    """A terminal's field does the same to a paste, so no session meets a control character."""
    return "".join(each if each.isprintable() else " " for each in text)


def _within_limits(value: object) -> bool:
    if isinstance(value, str):  # JSON can spell half of a surrogate pair, which UTF-8 cannot.
        return len(value) <= LONGEST_TEXT and not any("\ud800" <= c <= "\udfff" for c in value)
    return not isinstance(value, int) or abs(value) <= LARGEST_NUMBER
