"""Everything that Dados says, in one language. The texts are in `locales/`."""

import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cache
from importlib.resources import files

from dados_server.problem import Problem


class Language(StrEnum):
    PT = "pt"
    EN = "en"

    @property
    def other(self) -> "Language":
        return Language.EN if self is Language.PT else Language.PT


class Translator:
    """`translator("play.your_turn", name="Ana")` gives that sentence, as plain text."""

    minus_sign = "-"  # An old console has no longer one.

    def __init__(self, language: Language) -> None:
        self.language = language
        self._messages = messages(language)

    def __call__(self, key: str, /, **values: object) -> str:
        """A message may have a `.one` and a `.many` form, chosen by the value `count`."""
        if key not in self._messages:
            key += ".one" if values.get("count") == 1 else ".many"
        return self._messages[key].format_map(values)

    def explain(self, problem: Problem) -> str:
        return self(f"problem.{problem.code}", **problem.values)

    def listing(self, items: Iterable[object]) -> str:
        """Joins the items as in "Ana, Rui e Inês"."""
        *others, last = [str(item) for item in items] or [""]
        return self("listing", others=", ".join(others), last=last) if others else last


Phrase = Callable[[Translator], str]
"""Something to say later, in whichever language the reader has by then."""


def phrase(key: str, /, **values: object) -> Phrase:
    return lambda translator: translator(key, **values)


@cache
def messages(language: Language) -> Mapping[str, str]:
    """Every file of a language, merged under dotted keys."""
    folder = files("dados_server.i18n") / "locales" / language
    return {
        key: text
        for file in folder.iterdir()
        if file.name.endswith(".toml")
        for key, text in _flatten(tomllib.loads(file.read_text(encoding="utf-8")))
    }


def _flatten(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, str(value)
