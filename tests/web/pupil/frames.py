"""Reads what the server sends to a page, as a pupil with the browser's tools could."""

import json
import re


class Frames:
    """`views` has the page's whole view after each frame, with all that had been typed by then."""

    def __init__(self, page):
        self.views = []
        self._view, self._typed = {}, set()
        page.on("websocket", self._listen)

    def _listen(self, socket):
        socket.on("framesent", self._sent)
        socket.on("framereceived", self._received)

    def _sent(self, frame):
        self._typed |= numbers_in(json.loads(frame).get("args", {}).get("text", ""))

    def _received(self, frame):
        message = json.loads(frame)
        kept = {
            name: part for name, part in self._view.items() if name not in message.get("gone", ())
        }
        view = kept | message.get("parts", {})
        if dice_of(view) != dice_of(self._view):
            self._typed = set()
        self._view = view
        answer = {name: message[name] for name in ("result", "problem") if name in message}
        self.views.append((view | answer, set(self._typed)))


def dice_of(view):
    table = view.get("table")
    return (
        table["dice"]["faces"] if table and table["dice"] and table["onTurn"] is not None else None
    )


def numbers_in(value):
    return set(map(int, re.findall(r"\d+", json.dumps(value, ensure_ascii=False))))


def numbers_given_away(view, typed):
    """Every number in the view but the dice, what the pupil typed, and what is public anyway."""
    public = {
        "table": {"players", "owners", "onTurn", "sides", "lastMove"},
        "screen": {"title", "subtitle"},
        "draft": {"row", "roll"},  # The place of the chosen calculation, and the turn's number.
    }
    rest = {
        name: {key: part[key] for key in part.keys() - public[name]} if name in public else part
        for name, part in view.items()
        if name not in ("words", "board", "screenKey")
    }
    rest["menu"] = [
        row | {"worth": None} if row["result"] in typed else row for row in rest["menu"]
    ]
    return numbers_in(rest) - set(dice_of(view)) - typed
