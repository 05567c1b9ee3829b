"""Excel's binary format, from 1997 to 2003."""

import io
from collections.abc import Iterator
from typing import Any

from dados_server.problem import Problem
from dados_server.roster.grid import MOST_COLUMNS, Cell, GridBuilder

_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")  # an XLSX with a password is wrapped like this


def read(data: bytes, grid: GridBuilder) -> None:
    import xlrd

    if _ENCRYPTED in data:
        raise Problem("roster_password")
    try:
        book = xlrd.open_workbook(
            file_contents=data,
            logfile=io.StringIO(),  # its warnings would go to standard output
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,  # some exporters' files are good but for a checksum
        )
        for index in range(book.nsheets):
            _read_sheet(book.sheet_by_index(index), grid)
            book.unload_sheet(index)
    except Problem:
        raise
    except MemoryError as error:
        raise Problem("roster_too_many_cells") from error
    except Exception as error:  # xlrd has no one error for a broken file
        if "encrypted" in str(error):
            raise Problem("roster_password") from error
        if "Can't find workbook" in str(error):  # an old Word document, for example
            raise Problem("roster_other_format") from error
        raise Problem("roster_damaged") from error


def _read_sheet(sheet: Any, grid: GridBuilder) -> None:
    if sheet.visibility:
        return
    grid.start_sheet(sheet.name)
    for row in range(sheet.nrows):
        if any(sheet.row_values(row, 0, MOST_COLUMNS)):
            hidden = row in sheet.rowinfo_map and bool(sheet.rowinfo_map[row].hidden)
            grid.add_row(_cells(sheet, row), line=row + 1, hidden=hidden)


def _cells(sheet: Any, row: int) -> Iterator[Cell]:
    import xlrd

    book = sheet.book
    for column, cell in enumerate(sheet.row_slice(row, 0, min(sheet.row_len(row), MOST_COLUMNS))):
        if cell.ctype == xlrd.XL_CELL_ERROR:
            text = xlrd.error_text_from_code[cell.value]
        elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
            text = str(bool(cell.value))
        else:
            text = f"{cell.value:.15g}" if isinstance(cell.value, float) else cell.value
        fonts = {0: book.xf_list[cell.xf_index].font_index}
        fonts.update(sheet.rich_text_runlist_map.get((row, column), ()))
        ends = [*list(fonts)[1:], len(text)]
        yield Cell.of_runs(
            (text[start:end], bool(book.font_list[font].struck_out))
            for (start, font), end in zip(fonts.items(), ends, strict=True)
        )
