"""A4 pages, and the few ways in which Dados draws on them. Lengths are in millimetres."""

from typing import Literal, NamedTuple

from fpdf import FPDF

from dados_server.exports import fonts

INK, GREY, RULE, TINT, WHITE = "#1F2933", "#616E7C", "#C5CCD3", "#EEF2F5", "#FFFFFF"
SEAT_COLOURS = ("#E69F00", "#56B4E9", "#CC79A7")

LEFT, RIGHT, TOP, BOTTOM = 14.0, 196.0, 14.0, 282.0
WIDTH = RIGHT - LEFT
POINT = 25.4 / 72
_CAPITAL_HEIGHT = 0.72  # It is a share of the font's size.

Anchor = Literal["left", "centre", "right"]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, width, height)


class Pages:
    def __init__(self, title: str) -> None:
        self.pdf = FPDF(format="A4")
        self.pdf.core_fonts_encoding = fonts.BUILT_IN_ENCODING  # This encoding has € and ×.
        self.pdf.set_auto_page_break(False)
        self.pdf.set_title(title)
        self.pdf.set_creator("Dados")

    def start(self, title: str, note: str = "") -> float:
        """Begin a page under a heading. Returns where its content starts."""
        self.pdf.add_page()
        for index, (pips, colour) in enumerate(zip((2, 3, 5), SEAT_COLOURS, strict=True)):
            self.die(Box(LEFT + index * 9, TOP, 8, 8), pips, colour)
        self.text(LEFT + 30, TOP + 4, title, 19, bold=True, room=WIDTH - 82)
        self.text(RIGHT, TOP + 4, note, 9, colour=GREY, anchor="right", room=50)
        return TOP + 15

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        *,
        bold: bool = False,
        colour: str = INK,
        anchor: Anchor = "left",
        room: float = WIDTH,
    ) -> float:
        """One line, centred on `y`, made smaller if it needs more than `room`. Returns its end."""
        text = self._choose_font(text, size, bold)
        width = self.pdf.get_string_width(text)
        if width > room:
            size, width = size * room / width, room
            self.pdf.set_font_size(size)
        x -= {"left": 0, "centre": width / 2, "right": width}[anchor]
        self.pdf.set_text_color(colour)
        self.pdf.text(x, y + size * POINT * _CAPITAL_HEIGHT / 2, text)
        return x + width

    def paragraph(
        self, y: float, text: str, size: float, *, indent: float = 0, colour: str = GREY
    ) -> float:
        """Draws wrapped text across the page. Returns where it ends."""
        text = self._choose_font(text, size, bold=False)
        self.pdf.set_text_color(colour)
        self.pdf.c_margin = 0
        self.pdf.set_xy(LEFT + indent, y)
        self.pdf.multi_cell(WIDTH - indent, size * POINT * 1.35, text, align="L")
        return self.pdf.get_y()

    def pen(self, line: str | None, fill: str | None = None, width: float = 0.25) -> str:
        """Set the colours for the next shape. Returns the style in which fpdf is to draw it."""
        self.pdf.set_line_width(width)
        if line:
            self.pdf.set_draw_color(line)
        if fill:
            self.pdf.set_fill_color(fill)
        return ("D" if line else "") + ("F" if fill else "")

    def box(
        self, box: Box, *, line: str | None = None, fill: str | None = None, radius: float = 0
    ) -> None:
        style = self.pen(line, fill)
        self.pdf.rect(*box, style=style, round_corners=radius > 0, corner_radius=radius)

    def line(self, x1: float, y1: float, x2: float, y2: float, colour: str = RULE) -> None:
        self.pen(colour)
        self.pdf.line(x1, y1, x2, y2)

    def arrow(self, x: float, y: float) -> float:
        """PDF's own font has no arrow. Returns its end."""
        end = x + 2.6
        for start in ((x, y), (end - 0.8, y - 0.6), (end - 0.8, y + 0.6)):
            self.line(*start, end, y, INK)
        return end

    def die(self, box: Box, pips: int = 0, fill: str = WHITE) -> None:
        self.box(box, line=INK if pips else GREY, fill=fill, radius=box.width / 6)
        pairs = [(1, -1), (1, 1), (1, 0)][: pips // 2]
        spots = [*pairs, *((-dx, -dy) for dx, dy in pairs), *[(0, 0)] * (pips % 2)]
        (x, y), step, size = box.centre, box.width * 0.26, box.width * 0.19
        for dx, dy in spots:
            spot = Box.around(x + dx * step, y + dy * step, size, size)
            self.pdf.ellipse(*spot, style=self.pen(None, INK))

    def numbered_die(self, box: Box, face: int) -> None:
        self.box(box, line=INK, fill=WHITE, radius=box.width / 6)
        self.text(*box.centre, str(face), box.width * 0.6 / POINT, bold=True, anchor="centre")

    def output(self) -> bytes:
        return bytes(self.pdf.output())

    def _choose_font(self, text: str, size: float, bold: bool) -> str:
        """Returns the text as the chosen font can print it."""
        if not fonts.is_built_in(text) and (path := fonts.font_for(text)):
            if path.stem.lower() not in self.pdf.fonts:
                self.pdf.add_font(path.stem, fname=path)
            self.pdf.set_font(path.stem, size=size)
            return text
        self.pdf.set_font("helvetica", "B" if bold else "", size)
        return fonts.approximated(text)
