"""A Word document (DOCX): its paragraphs and the rows of its tables, in order."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from dados_server.roster.files.xml_stream import elements, has_flag
from dados_server.roster.grid import Cell, GridBuilder

_SPACES = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read(xml: bytes, grid: GridBuilder) -> None:
    grid.start_sheet()
    for element in elements(xml, "p", "tr"):
        _add(element, grid)


def _add(element: Element, grid: GridBuilder) -> None:
    if element.tag == "p":
        grid.add_lines(Cell.of_runs(_runs(element)))
    elif element.tag == "tr" and not _only_frames(element):
        grid.add_row(_cells(element))
    else:
        for child in element:
            _add(child, grid)


def _only_frames(row: Element) -> bool:
    """Whether the row lays out the page, with another table or a whole list in one cell."""
    cells = list(row.iter("tc"))
    return row.find(".//tbl") is not None or all(len(cell.findall("p")) > 3 for cell in cells)


def _cells(row: Element) -> Iterator[Cell]:
    yield Cell(repeat=_count(row, "trPr/gridBefore", 0))
    for cell in row.iter("tc"):
        yield Cell.of_runs(run for each in cell.iter("p") for run in [*_runs(each), (" ", False)])
        yield Cell(repeat=_count(cell, "tcPr/gridSpan", 1) - 1)


def _runs(paragraph: Element) -> Iterator[tuple[str, bool]]:
    for run in paragraph.iter("r"):
        text = "".join(
            each.text or "" if each.tag == "t" else _SPACES.get(each.tag, "") for each in run
        )
        yield text, has_flag(run, "rPr/strike") or has_flag(run, "rPr/dstrike")


def _count(element: Element, path: str, default: int) -> int:
    found = element.find(path)
    return default if found is None else int(found.get("val", default))
