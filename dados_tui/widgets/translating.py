"""Lets any screen or widget speak the language that its app is in."""

from typing import Protocol, cast

from textual.dom import DOMNode

from dados_server.i18n.translator import Translator


class _TranslatedApp(Protocol):
    translator: Translator


def translator_of(node: DOMNode) -> Translator:
    return cast(_TranslatedApp, node.app).translator
