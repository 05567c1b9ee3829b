"""HTML and MHTML, which school systems often save under the name .xls."""

import email
import re
from html.parser import HTMLParser

from dados_server.problem import Problem
from dados_server.roster.files.text import decoded
from dados_server.roster.grid import MOST_COLUMNS, WIDEST_ROW, Cell, GridBuilder

_BLOCKS = {"p", "div", "br", "li", "caption", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSHOWN = {"script", "style", "title", "xml", "select"}
_STRIKING = {"s", "strike", "del"}
_NEVER_CLOSED = {"br", "col", "hr", "img", "input", "link", "meta"}
_STRUCK_CLASS = re.compile(r"\.([\w-]{1,40})\s{0,20}\{[^{}]{0,1000}line-through")
_MOST_TAGS = 200_000


def read(page: str, grid: GridBuilder, name: str = "") -> None:
    if page.count("<") > _MOST_TAGS:
        raise Problem("roster_too_many_cells")
    lower = page.lower()
    if lower.rfind("<table") > max(lower.rfind("</table"), lower.rfind("</html")):
        raise Problem("roster_damaged")  # cut short, and so with pupils missing
    grid.start_sheet(name)
    parser = _PageParser(grid, struck_classes=set(_STRUCK_CLASS.findall(page)))
    # A browser takes `<![...>` for a comment. This parser would fail on all but a few words there.
    page = page.replace("<![", "<! [")
    # The parser is not closed, because tags that never end would then take it minutes.
    parser.feed(f"{page}<p>")
    parser.end_row()
    if not name and not grid.sheets[-1].rows and "<frame" in lower:
        raise Problem("roster_only_frames")


def read_archive(data: bytes, grid: GridBuilder) -> None:
    """Excel saves a page for each sheet, and a first page that only has the sheets' names."""
    pages = [
        decoded(payload)
        for part in email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf")).walk()
        if part.get_content_type() == "text/html"
        and isinstance(payload := part.get_payload(decode=True), bytes)
        and "tabstrip" not in str(part.get("Content-Location"))
    ]
    names = iter(re.findall(r"<x:ExcelWorksheet>\s*<x:Name>([^<]*)", "".join(pages)))
    for number, page in enumerate((each for each in pages if "<frameset" not in each), 1):
        read(page, grid, next(names, str(number) if len(pages) > 1 else ""))


class _PageParser(HTMLParser):
    """Each table row is a row of the grid, and so is each line of text outside the tables."""

    def __init__(self, grid: GridBuilder, struck_classes: set[str]) -> None:
        super().__init__()
        self._grid, self._struck_classes = grid, struck_classes
        self._cells: list[Cell] = []
        self._runs: list[tuple[str, bool]] = []
        self._span: tuple[int, int] | None = None  # the open cell's columns and rows
        self._covered: dict[int, int] = {}  # how many more rows a cell above covers, by column
        self._hidden = False
        self._struck_by = self._unshown_by = ""  # the tag whose end will turn each off

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {key: value or "" for key, value in attrs}
        style = attributes.get("style", "").replace(" ", "").lower()
        if tag in ("table", "tr"):
            self.end_row()
            self._hidden = "display:none" in style or "hidden" in attributes
        elif tag in ("td", "th"):
            self._end_cell()
            self._span = _span(attributes.get("colspan")), _span(attributes.get("rowspan"))
        elif tag in _BLOCKS:
            self._break_line()
        elif tag in _UNSHOWN:
            self._unshown_by = self._unshown_by or tag
        classes = self._struck_classes.intersection(attributes.get("class", "").split())
        if (tag in _STRIKING or "line-through" in style or classes) and tag not in _NEVER_CLOSED:
            self._struck_by = self._struck_by or tag

    def handle_endtag(self, tag: str) -> None:
        if tag == self._struck_by:
            self._struck_by = ""
        if tag == self._unshown_by:
            self._unshown_by = ""
        if tag in ("table", "tr"):
            self.end_row()
        elif tag in ("td", "th"):
            self._end_cell()
        elif tag in _BLOCKS:
            self._break_line()
        if tag == "table":
            self._covered.clear()

    def handle_data(self, data: str) -> None:
        if not self._unshown_by:
            self._runs.append((data, bool(self._struck_by)))

    def end_row(self) -> None:
        self._end_cell()
        if self._cells:
            self._grid.add_row(self._cells, hidden=self._hidden)
            self._covered = {at: rows - 1 for at, rows in self._covered.items() if rows > 1}
        self._cells, self._hidden, self._struck_by = [], False, ""

    def _break_line(self) -> None:
        if self._span:
            self._runs.append((" ", False))
        else:
            self._end_cell()

    def _end_cell(self) -> None:
        cell, span = Cell.of_runs(self._runs), self._span
        self._runs, self._span = [], None
        if span is None:
            if cell.text.strip():
                self._grid.add_row([cell])
            return
        if self._struck_by != "tr":
            self._struck_by = ""
        while len(self._cells) in self._covered:
            self._cells.append(Cell())
        first = len(self._cells)
        if first >= WIDEST_ROW:
            raise Problem("roster_too_many_cells")
        columns, rows = span
        last = min(first + columns, MOST_COLUMNS)
        if rows > 1:
            self._covered.update(dict.fromkeys(range(first, last), rows))
        self._cells += [cell, *[Cell()] * (last - first - 1)]


def _span(text: str | None) -> int:
    return max(int(text), 1) if text and text.isdecimal() and len(text) < 20 else 1
