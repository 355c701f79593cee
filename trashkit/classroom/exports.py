"""Reports as spreadsheets, in which a name is never taken for a formula."""

import csv
from io import BytesIO, StringIO

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from trashkit.classroom.model import WholeClass
from trashkit.classroom.reports import SHEETS, Sheet

_WIDEST_COLUMN = 70


def as_csv(sheet: Sheet) -> bytes:
    def as_text(value: object) -> object:
        is_formula = isinstance(value, str) and value.startswith(("=", "+", "-", "@"))
        return f"'{value}" if is_formula else value

    text = StringIO()
    csv.writer(text).writerows([sheet.columns, *(map(as_text, row) for row in sheet.rows)])
    # Without the byte order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(whole: WholeClass) -> bytes:
    book = Workbook(write_only=True)
    for name, make in SHEETS.items():
        sheet, page = make(whole), book.create_sheet(name.replace("_", " ").capitalize())
        page.freeze_panes = "A2"
        for number, column in enumerate(zip(sheet.columns, *sheet.rows[:500], strict=True), 1):
            width = min(_WIDEST_COLUMN, max(len(str(value)) for value in column) + 2)
            page.column_dimensions[get_column_letter(number)].width = width
        page.append([_cell(page, column, Font(bold=True)) for column in sheet.columns])
        for row in sheet.rows:
            page.append([_cell(page, value) if isinstance(value, str) else value for value in row])
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _cell(page: object, text: str, font: Font | None = None) -> object:
    cell = WriteOnlyCell(page, ILLEGAL_CHARACTERS_RE.sub("", text))
    cell.data_type = "s"
    if font:
        cell.font = font
    return cell
