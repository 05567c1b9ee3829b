"""Excel's XLSX, both the usual and the Strict kind.

This reads the XML itself because no library does the whole job. openpyxl rejects Strict files and
odd styles. Calamine does not say which rows are hidden or struck through.
"""

import posixpath
import re
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from dados_server.roster.files.xml_stream import elements, has_flag, is_on
from dados_server.roster.grid import UNCOMPUTED, Cell, GridBuilder, column_index


def read(parts: dict[str, bytes], grid: GridBuilder) -> None:
    """`parts` are the members of the archive, by their names in lower case."""
    paths = {
        link.get("Id"): posixpath.normpath(posixpath.join("/xl", link.get("Target", "")))
        for link in elements(parts["xl/_rels/workbook.xml.rels"], "Relationship")
    }
    strings = [_rich_text(each) for each in elements(parts.get("xl/sharedstrings.xml", b""), "si")]
    struck_styles = _struck_styles(parts.get("xl/styles.xml", b""))
    for sheet in elements(parts["xl/workbook.xml"], "sheet"):
        if sheet.get("state", "visible") != "visible":
            continue
        grid.start_sheet(sheet.get("name", ""))
        # A part is used up, or a small file could have the same one read a hundred times.
        for row in elements(parts.pop(paths[sheet.get("id")][1:].lower()), "row"):
            hidden = is_on(row.get("hidden")) or float(row.get("ht", 1)) == 0
            cells = _cells(row, strings, struck_styles)
            grid.add_row(cells, line=int(row.get("r", 0)), hidden=hidden)


def _cells(row: Element, strings: Sequence[Cell], struck_styles: set[str]) -> Iterator[Cell]:
    column = 0
    for element in row.iterfind("c"):
        letters = re.match("[A-Z]{1,3}", element.get("r", ""))
        if letters and (skipped := column_index(letters[0]) - column) > 0:
            yield Cell(repeat=skipped)
            column += skipped
        cell = _value(element, strings)
        yield Cell(cell.text, cell.struck or element.get("s", "0") in struck_styles)
        column += 1


def _value(cell: Element, strings: Sequence[Cell]) -> Cell:
    value, kind = cell.findtext("v"), cell.get("t")
    if (inline := cell.find("is")) is not None:
        return _rich_text(inline)
    if not value:
        return Cell(UNCOMPUTED if cell.find("f") is not None and kind != "str" else "")
    if kind == "b":
        return Cell(str(is_on(value)))
    return strings[int(value)] if kind == "s" else Cell(value)


def _rich_text(string: Element) -> Cell:
    runs = [(run.findtext("t", ""), has_flag(run, "rPr/strike")) for run in string.iterfind("r")]
    return Cell.of_runs([(string.findtext("t", ""), False), *runs])


def _struck_styles(xml: bytes) -> set[str]:
    fonts: list[bool] = []
    font_of_style: list[str] = []
    section = ""
    sections = ("fonts", "cellStyleXfs", "cellXfs", "dxfs")
    for element in elements(xml, "font", "xf", opening=sections):
        if element.tag in sections:
            section = element.tag
        elif section == "fonts":
            fonts.append(has_flag(element, "strike"))
        elif section == "cellXfs":
            font_of_style.append(element.get("fontId", "0"))
    struck_fonts = {str(index) for index, struck in enumerate(fonts) if struck}
    return {str(index) for index, font in enumerate(font_of_style) if font in struck_fonts}
