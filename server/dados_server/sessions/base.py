"""What every session does: it takes intents, and says when its view may have changed."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from dados_server.play.players import Client
from dados_server.play.signal import Signal
from dados_server.school import School
from dados_server.tasks import to_its_end

V = TypeVar("V", covariant=True)
S = TypeVar("S", bound="Session[object] | Part")
P = ParamSpec("P")
T = TypeVar("T")


class Session(ABC, Generic[V]):
    """What one connection may see and do. Call `open` first, and `close` at the end."""

    def __init__(self, school: School, client: Client) -> None:
        self.changed = Signal()
        self._school = school
        self._client = client
        self._watched: list[Signal] = []
        self._timer: asyncio.TimerHandle | None = None
        self._next_update_at = 0.0
        self._closed = False

    @abstractmethod
    def view(self) -> V:
        """What this person may see now. Asking for it changes nothing."""

    async def open(self) -> None:
        self._client.changed.watch(self._publish_soon)
        self._publish()

    async def close(self) -> None:
        """The connection has ended. Its people keep their seats."""
        self._closed = True
        self._client.changed.unwatch(self._publish_soon)
        self._watch([])
        self._cancel_timer()
        await self._school.disconnect(self._client)

    def _sources(self) -> list[Signal]:
        """The parts of the school that the view depends on at the moment."""
        return []

    def _seconds_between_updates(self) -> float:
        """How long other people's changes may wait, so that a busy room costs few redraws."""
        return 0

    def _seconds_until_stale(self) -> float | None:
        """When the view will change by time alone, as when a player has been idle too long."""
        return None

    def _catch_up(self) -> None:
        """Drops any state of the session that is out of date, such as an old turn's draft."""

    def _publish(self) -> None:
        if self._closed:
            return
        self._cancel_timer()
        self._catch_up()
        self._watch(self._sources())
        now = asyncio.get_running_loop().time()
        self._next_update_at = now + self._seconds_between_updates()
        if (seconds := self._seconds_until_stale()) is not None:
            self._publish_at(max(now + seconds, self._next_update_at))
        self.changed.fire()

    def _publish_soon(self) -> None:
        self._publish_at(0)

    def _source_changed(self) -> None:
        """It runs for each onlooker at each move in a lobby, so it has to be cheap."""
        self._publish_at(self._next_update_at)

    def _publish_at(self, when: float) -> None:
        if self._timer is None or when < self._timer.when():
            self._cancel_timer()
            # A fresh context, or the timer would keep the app that caused the change in memory.
            loop = asyncio.get_running_loop()
            self._timer = loop.call_at(when, self._publish, context=Context())

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _watch(self, signals: list[Signal]) -> None:
        if signals != self._watched:
            for signal in self._watched:
                signal.unwatch(self._source_changed)
            for signal in signals:
                signal.watch(self._source_changed)
            self._watched = signals


class Part:
    """The intents of a large session that are about one subject."""

    def __init__(self, session: Session[object]) -> None:
        self._session = session

    def _catch_up(self) -> None:
        self._session._catch_up()

    def _publish(self) -> None:
        self._session._publish()


def intent(
    method: Callable[Concatenate[S, P], Awaitable[T]],
) -> Callable[Concatenate[S, P], Coroutine[Any, Any, T]]:
    """Marks something that a person may ask for. It raises a `Problem` to refuse.

    Whether or not it is refused, `changed` has fired by the time it ends.
    """

    @wraps(method)
    async def run(session: S, /, *args: P.args, **kwargs: P.kwargs) -> T:
        session._catch_up()
        try:
            return await method(session, *args, **kwargs)
        finally:
            session._publish()

    return run


def answering_intent(
    method: Callable[Concatenate[S, P], Awaitable[T]],
) -> Callable[Concatenate[S, P], Coroutine[Any, Any, T]]:
    """An intent that saves an answer and then moves on, even if the connection drops in between.

    A browser comes back to the same session, and would otherwise give that answer again.
    """
    as_intent = intent(method)

    @wraps(method)
    async def run(session: S, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await to_its_end(as_intent(session, *args, **kwargs))

    return run
