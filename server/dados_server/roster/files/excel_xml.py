"""Excel 2003's XML, which school systems often save under the name .xls."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from dados_server.roster.files.xml_stream import elements, is_on
from dados_server.roster.grid import UNCOMPUTED, Cell, GridBuilder


def read(xml: str, grid: GridBuilder) -> None:
    struck_styles: set[str | None] = set()
    for element in elements(xml, "Style", "Row", "Visible", opening=["Worksheet"]):
        if element.tag == "Style":
            if any(is_on(font.get("StrikeThrough")) for font in element.iter("Font")):
                struck_styles.add(element.get("ID"))
        elif element.tag == "Worksheet":
            grid.start_sheet(element.get("Name", ""))
        elif element.tag == "Row":
            grid.add_row(
                _cells(element, struck_styles),
                line=int(element.get("Index", 0)),
                hidden=is_on(element.get("Hidden")),
            )
        elif "Hidden" in (element.text or ""):
            grid.sheets[-1].rows.clear()


def _cells(row: Element, struck_styles: set[str | None]) -> Iterator[Cell]:
    column = 1
    for cell in row.iterfind("Cell"):
        skipped = max(int(cell.get("Index", column)) - column, 0)
        merged = int(cell.get("MergeAcross", 0))
        data = cell.find("Data")
        missing = UNCOMPUTED if cell.get("Formula") else ""
        style = cell.get("StyleID", row.get("StyleID"))
        struck = style in struck_styles or cell.find("Data//S") is not None
        if skipped:
            yield Cell(repeat=skipped)
        yield Cell(missing if data is None else "".join(data.itertext()), struck)
        if merged:
            yield Cell(repeat=merged)
        column += skipped + 1 + merged
