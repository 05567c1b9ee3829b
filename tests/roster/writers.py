"""Writes a list in each format that Dados reads.

A sheet is text with a row on each line and `;` between cells. A line that starts with `~` is
struck through, and one that starts with `^` is hidden.
"""

import io
import quopri
import zipfile
from html import escape

import xlwt
from openpyxl import Workbook
from openpyxl.styles import Font

_OFFICE = "urn:oasis:names:tc:opendocument:xmlns:"


def _rows(text):
    for line in text.split("\n"):
        yield line.lstrip("~^").split(";"), line.startswith("~"), line.startswith("^")


def _value(cell):
    return int(cell) if cell.isdigit() else cell or None


def archive(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return file.getvalue()


def with_part(data, name, change):
    """The same archive, with `change` applied to the text of the members that `name` starts."""
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        parts = {each: packed.read(each).decode() for each in packed.namelist()}
    return archive({k: change(text) if k.startswith(name) else text for k, text in parts.items()})


def xlsx(text="", *, sheets=None):
    """A sheet whose name starts with `^` is hidden."""
    book = Workbook()
    book.remove(book.active)
    for title, content in (sheets or {"Folha1": text}).items():
        sheet = book.create_sheet(title.lstrip("^"))
        sheet.sheet_state = "hidden" if title.startswith("^") else "visible"
        for line, (cells, struck, hidden) in enumerate(_rows(content), 1):
            for column, cell in enumerate(cells, 1):
                sheet.cell(line, column, _value(cell)).font = Font(strike=struck)
            sheet.row_dimensions[line].hidden = hidden
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def strict_xlsx(text="", *, sheets=None):
    def strict(xml):
        for usual, other in (
            ("spreadsheetml/2006/main", "spreadsheetml/main"),
            ("officeDocument/2006/relationships", "officeDocument/relationships"),
        ):
            xml = xml.replace(f"schemas.openxmlformats.org/{usual}", f"purl.oclc.org/ooxml/{other}")
        return xml

    return with_part(xlsx(text, sheets=sheets), "", strict)


def xls(text="", *, sheets=None):
    book, styles = xlwt.Workbook(), [xlwt.XFStyle(), xlwt.easyxf("font: struck_out on")]
    for title, content in (sheets or {"Folha1": text}).items():
        sheet = book.add_sheet(title.lstrip("^"))
        sheet.visibility = int(title.startswith("^"))
        for line, (cells, struck, hidden) in enumerate(_rows(content)):
            for column, cell in enumerate(cells):
                sheet.write(line, column, _value(cell), styles[struck])
            sheet.row(line).hidden = hidden
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def ods(text="", *, sheets=None):
    def row(cells, struck, hidden):
        style = ' table:style-name="struck"' * struck
        inside = "".join(
            f"<table:table-cell{style}><text:p>{escape(cell)}</text:p></table:table-cell>"
            for cell in cells
        )
        rest = '<table:table-cell table:number-columns-repeated="16000"/>'
        visibility = ' table:visibility="collapse"' * hidden
        return f"<table:table-row{visibility}>{inside}{rest}</table:table-row>"

    tables = "".join(
        f'<table:table table:name="{title.lstrip("^")}" table:style-name="{title[0]}">'
        + "".join(row(*each) for each in _rows(content))
        + '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/>'
        + "</table:table-row></table:table>"
        for title, content in (sheets or {"Folha1": text}).items()
    )
    spaces = " ".join(f'xmlns:{n}="{_OFFICE}{n}:1.0"' for n in ("office", "table", "text", "style"))
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>"
        '<style:style style:name="struck">'
        '<style:text-properties style:text-line-through-style="solid"/></style:style>'
        '<style:style style:name="^"><style:table-properties table:display="false"/></style:style>'
        f"</office:automatic-styles><office:body><office:spreadsheet>{tables}"
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return archive({"content.xml": content})


def excel_xml(text="", *, sheets=None):
    def row(cells, struck, hidden):
        inside = "".join(
            f'<Cell ss:Index="{at}" ss:StyleID="s{struck:d}"><Data>{escape(cell)}</Data></Cell>'
            for at, cell in enumerate(cells, 1)
            if cell
        )
        return f'<Row ss:Hidden="{hidden:d}">{inside}</Row>'

    hide = "<WorksheetOptions><Visible>SheetHidden</Visible></WorksheetOptions>"
    tables = "".join(
        f'<Worksheet ss:Name="{title.lstrip("^")}"><Table>'
        + "".join(row(*each) for each in _rows(content))
        + f"</Table>{hide * title.startswith('^')}</Worksheet>"
        for title, content in (sheets or {"Folha1": text}).items()
    )
    space = "urn:schemas-microsoft-com:office:spreadsheet"
    return (
        f'<?xml version="1.0"?>\n<Workbook xmlns="{space}" xmlns:ss="{space}"><Styles>'
        f'<Style ss:ID="s1"><Font ss:StrikeThrough="1"/></Style></Styles>{tables}</Workbook>'
    ).encode()


def docx(text):
    """A line with no `;` is a paragraph."""

    def paragraph(words, struck):
        run = f"<w:rPr>{'<w:strike/>' * struck}</w:rPr><w:t>{escape(words)}</w:t>"
        return f"<w:p><w:r>{run}</w:r></w:p>"

    def row(cells, struck, _):
        inside = "".join(f"<w:tc>{paragraph(cell, struck)}</w:tc>" for cell in cells)
        return f"<w:tbl><w:tr>{inside}</w:tr></w:tbl>" if cells[1:] else paragraph(*cells, struck)

    body = "".join(row(*each) for each in _rows(text)).replace("</w:tbl><w:tbl>", "")
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
    return archive({"word/document.xml": document})


def html(text):
    def row(cells, struck, hidden):
        inside = "".join(f"<td class=xl{struck:d}>{escape(cell) or '&nbsp;'}" for cell in cells)
        return f"<tr style='{'display:none' * hidden}'>{inside}</tr>\n"

    head = "<head><title>Pauta</title><style>.xl1\n{text-decoration:line-through;}</style></head>"
    rows = "".join(row(*each) for each in _rows(text))
    return f"<html>{head}<body><table>{rows}</table></body></html>".encode("cp1252")


def mhtml(text):
    return (
        b'MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="part"\r\n\r\n--part\r\n'
        b"Content-Transfer-Encoding: quoted-printable\r\nContent-Type: text/html\r\n\r\n"
        + quopri.encodestring(html(text))
        + b"\r\n--part--\r\n"
    )
