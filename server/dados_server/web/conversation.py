"""What one browser and one page say to each other, with no network in it.

The browser sends `{id, intent, args, seen}`, where `seen` is the number of the view that it was
showing, or `{language}`. The server sends `{view, parts, gone, language}` when the view has
changed, and `{id, result}` or `{id, problem}` in answer to an intent. One message may be both.
A repeated intent is answered with `{id, ignored}`. `page_socket.py` adds `version` and `ping`.
"""

import json
import secrets
from collections.abc import Mapping
from typing import Any

from dados_server.i18n.touch import TouchTranslator
from dados_server.i18n.translator import Language
from dados_server.problem import Problem
from dados_server.web.arguments import Malformed, checked_arguments
from dados_server.web.page import Page

Message = dict[str, object]


class Conversation:
    def __init__(self, page: Page, language: Language) -> None:
        self.page = page
        self.translator = TouchTranslator(language)
        self._parts: Mapping[str, object] = {}
        self._language_sent: Language | None = None
        # Each connection numbers its views differently, so a message from another is known as such.
        self._first_view = self._view = secrets.randbelow(2**48)
        self._last_id = 0
        self._last_request: object = None

    def changes(self) -> Message:
        """What the browser has not been sent yet. It is empty if nothing has changed."""
        old, new = self._parts, self.page.render(self.translator)
        parts = {name: part for name, part in new.items() if name not in old or old[name] != part}
        gone = [name for name in old if name not in new]
        language = self.translator.language
        if not parts and not gone and language is self._language_sent:
            return {}
        self._parts, self._language_sent = new, language
        self._view += 1
        return {"view": self._view, "parts": parts, "gone": gone, "language": language}

    async def answer(self, text: str) -> Message:
        """Raises `Malformed` if our own page could not have sent `text`."""
        match message := _parsed(text):
            case {"language": "pt" | "en" as language} if len(message) == 1:
                self.translator = TouchTranslator(Language(language))
                return {}
            case {"id": int(id), "intent": str(name), "args": dict(given), "seen": int(seen)}:
                return {"id": id, **await self._carry_out(id, name, given, seen)}
        raise Malformed("unknown-message")

    async def _carry_out(self, id: int, name: str, given: dict[str, Any], seen: int) -> Message:
        if (intent := self.page.intents.get(name)) is None:
            raise Malformed("unknown-intent")
        arguments = checked_arguments(intent, given, self.translator)
        request = (name, given, seen)
        is_resent = id <= self._last_id or not self._first_view < seen <= self._view
        is_double_tap = request == self._last_request and seen < self._view
        if is_resent or is_double_tap:
            return {"ignored": True}
        self._last_id, self._last_request = id, request
        try:
            return {"result": await intent(**arguments)}
        except Problem as problem:
            return {"problem": {"code": problem.code, "text": self.translator.explain(problem)}}


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Malformed("not-json") from None
