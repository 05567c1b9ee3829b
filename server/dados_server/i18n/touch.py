"""The sentences for a browser, where there may be buttons and no keys."""

from collections.abc import Mapping
from functools import cache

from dados_server.i18n.notation import NO_BREAK
from dados_server.i18n.translator import Language, Translator, messages

PREFIX = "touch."


class TouchTranslator(Translator):
    """It says `touch.<key>` in place of `<key>` wherever the catalogue has both."""

    minus_sign = "\N{MINUS SIGN}"

    def __init__(self, language: Language) -> None:
        super().__init__(language)
        self._messages = _touch_messages(language)


@cache
def _touch_messages(language: Language) -> Mapping[str, str]:
    """A browser breaks lines at any space, and would part a euro sign from its number."""
    usual = messages(language)
    return {
        key: usual.get(PREFIX + key, text).replace(" €", f"{NO_BREAK}€")
        for key, text in usual.items()
    }
