"""Most of a screen is the same from key to key, and from player to player."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, TypeVar

from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import PAGE, Ink

P = ParamSpec("P")
T = TypeVar("T")

_PICTURES_KEPT = 512  # for each painter


def remembered(
    painter: Callable[Concatenate[Canvas, P], T],
) -> Callable[Concatenate[Canvas, P], T]:
    """Paint once for each size and set of arguments, and stamp that picture from then on.

    The painter must depend on nothing else, have a blank area to itself, and add no clicks.
    """

    @lru_cache(_PICTURES_KEPT)
    def picture(size: tuple[int, int, Ink], *args: P.args, **kwargs: P.kwargs) -> tuple[Canvas, T]:
        canvas = Canvas(*size)
        return canvas, painter(canvas, *args, **kwargs)

    @wraps(painter)
    def paint(area: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> T:
        ground = area.ink_at(0, 0) if area.width and area.height else PAGE
        canvas, result = picture((area.width, area.height, ground), *args, **kwargs)  # type: ignore[arg-type]
        area.stamp(0, 0, canvas)
        return result

    return paint
