"""LibreOffice's spreadsheets (ODS) and documents (ODT)."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from dados_server.roster.files.xml_stream import elements
from dados_server.roster.grid import UNCOMPUTED, Cell, GridBuilder

_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}
_OPENING = ("spreadsheet", "text", "table")


def read(xml: bytes | str, grid: GridBuilder) -> None:
    struck_styles: set[str | None] = set()
    hidden_styles: set[str | None] = set()
    spreadsheet = hidden_sheet = False
    for element in elements(xml, "style", "master-styles", "table-row", "p", "h", opening=_OPENING):
        match element.tag:
            case "style":
                if any(each.get("text-line-through-style", "none") != "none" for each in element):
                    struck_styles.add(element.get("name"))
                if any(each.get("display") == "false" for each in element):
                    hidden_styles.add(element.get("name"))
            case "spreadsheet":
                spreadsheet = True
            case "text":
                grid.start_sheet()
            case "table" if spreadsheet:
                grid.start_sheet(element.get("name", ""))
                hidden_sheet = element.get("style-name") in hidden_styles
            case "table-row" if not hidden_sheet:
                grid.add_row(
                    (_cell(cell, struck_styles) for cell in element),
                    hidden=element.get("visibility", "visible") != "visible",
                    repeat=max(int(element.get("number-rows-repeated", 1)), 1),
                )
            case "p" | "h" if grid.sheets and not spreadsheet:
                grid.add_lines(Cell.of_runs(_runs(element, struck_styles, struck=False)))


def _cell(cell: Element, struck_styles: set[str | None]) -> Cell:
    repeat = int(cell.get("number-columns-repeated", 1))
    if cell.tag == "covered-table-cell":
        return Cell(repeat=repeat)
    text, struck, _ = Cell.of_runs(_runs(cell, struck_styles, struck=False))
    uncomputed = cell.get("formula") and not len(cell)
    return Cell(text.strip() or cell.get("value", UNCOMPUTED if uncomputed else ""), struck, repeat)


def _runs(
    element: Element, struck_styles: set[str | None], *, struck: bool
) -> Iterator[tuple[str, bool]]:
    struck = struck or element.get("style-name") in struck_styles
    yield _SPACES.get(element.tag, element.text or ""), struck
    for child in element:
        if child.tag not in ("annotation", "note"):
            yield from _runs(child, struck_styles, struck=struck)
        yield (" " if child.tag == "p" else child.tail or ""), struck
