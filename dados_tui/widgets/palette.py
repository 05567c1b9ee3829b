"""Every colour. Each is exactly in the 256-colour table, which every client has."""

from functools import cache

from rich.style import Style
from textual.theme import Theme

from dados_server.rules.board import Shape

BACKGROUND = "#1c1c1c"
SURFACE = "#303030"
PANEL = "#5f0087"
WHITE = "#ffffff"
MUTED = "#afafd7"
GREY = "#585858"
INK = "#000000"  # for text on a bright colour

PRIMARY = "#af87ff"
ACCENT = "#ffd700"
SUCCESS = "#87ff87"
WARNING = "#ffaf5f"
ERROR = "#ff8787"

FELT = "#005f5f"
FELT_LIT = "#00af87"  # around the last capture
GOLD, GOLD_LIGHT, GOLD_SHADOW = ACCENT, "#ffffaf", "#d78700"
WOOD = "#875f00"
DIE_SHADOW = "#8787af"
RED = "#d70000"

# The table's nearest to #E69F00, #56B4E9 and #CC79A7, which colour-blind pupils can tell apart.
SEAT_COLOURS = ("#ffaf00", "#5fafd7", "#d787af")

# Free figures are pale, so that the seats' strong colours stand out among them.
SHAPE_COLOURS = {
    Shape.CIRCLE: "#ffd7d7",
    Shape.RECTANGLE: "#ffffff",
    Shape.OVAL: "#afffaf",
    Shape.TRIANGLE: "#ffff87",
    Shape.DIAMOND: "#d7d7ff",
    Shape.HEXAGON: "#afffff",
}
# A duller shade of each fill, for the pixels on a shape's edge. It makes curves look round.
EDGE_COLOURS = {
    **dict(zip(SEAT_COLOURS, ("#af8700", "#5f87af", "#875f87"), strict=True)),
    SHAPE_COLOURS[Shape.CIRCLE]: "#af8787",
    SHAPE_COLOURS[Shape.RECTANGLE]: "#87afaf",
    SHAPE_COLOURS[Shape.OVAL]: "#5faf87",
    SHAPE_COLOURS[Shape.TRIANGLE]: "#87af5f",
    SHAPE_COLOURS[Shape.DIAMOND]: "#8787af",
    SHAPE_COLOURS[Shape.HEXAGON]: "#5fafaf",
    INK: SURFACE,
}
PARTY_COLOURS = ("#ff5f5f", ACCENT, "#5fff87", "#5fd7ff", "#ff87ff")

THEME = Theme(
    name="dados",
    primary=PRIMARY,
    accent=ACCENT,
    success=SUCCESS,
    warning=WARNING,
    error=ERROR,
    foreground=WHITE,
    background=BACKGROUND,
    surface=SURFACE,
    panel=PANEL,
    dark=True,
    # Textual would blend most of these, and a blend falls between the table's colours.
    variables={
        **{f"seat-{seat}": colour for seat, colour in enumerate(SEAT_COLOURS)},
        "accent": ACCENT,
        "warning": WARNING,
        "error": ERROR,
        "muted": MUTED,
        "ink": INK,
        "felt": FELT,
        "text": WHITE,
        "text-muted": MUTED,
        "text-disabled": MUTED,
        "foreground-muted": MUTED,
        "foreground-disabled": MUTED,
        "border": ACCENT,
        "border-blurred": GREY,
        "block-cursor-foreground": INK,
        "block-cursor-background": ACCENT,
        "block-cursor-text-style": "bold",
        "block-cursor-blurred-foreground": WHITE,
        "block-cursor-blurred-background": GREY,
        "block-hover-background": SURFACE,
        "input-cursor-foreground": INK,
        "input-cursor-background": ACCENT,
        "input-selection-foreground": INK,
        "input-selection-background": PRIMARY,
        "scrollbar": PRIMARY,
        "scrollbar-hover": PRIMARY,
        "scrollbar-active": ACCENT,
        "scrollbar-background": SURFACE,
        "scrollbar-background-hover": SURFACE,
        "scrollbar-background-active": SURFACE,
        "scrollbar-corner-color": SURFACE,
    },
)


@cache
def seat_style(seat: int, colour: bool = True) -> Style:
    if not colour:
        return Style(reverse=True, bold=True)
    return Style(color=INK, bgcolor=SEAT_COLOURS[seat], bold=True)
