"""What the socket needs from each kind of page, such as the pupil's."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Protocol

from dados_server.i18n.translator import Translator
from dados_server.sessions.base import Session

Intent = Callable[..., Awaitable[object]]
"""A coroutine function whose annotations say what a browser may pass; see `arguments.py`.

Its result goes to the browser as JSON. It raises a `Problem` to refuse.
"""


class Page(Protocol):
    """One connection's session, as a browser sees it. The socket opens and closes the session."""

    @property
    def session(self) -> Session[object]: ...

    @property
    def intents(self) -> Mapping[str, Intent]:
        """All that a browser may call, by name."""

    def render(self, translator: Translator) -> Mapping[str, object]:
        """The view as JSON data. A top-level part is sent again only when it has changed.

        The parts are kept for that comparison, so they must not be altered afterwards.
        """
