"""Turns a file, or pasted text, into rows of cells."""

import csv
import re
from io import BytesIO, StringIO
from itertools import islice
from unicodedata import normalize
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from bs4 import UnicodeDammit
from openpyxl import load_workbook

from trashkit.classroom.errors import UnclearList
from trashkit.classroom.headers import columns_in

LARGEST_FILE = 2_000_000
LARGEST_UNPACKED = 20_000_000
MOST_ROWS = 5000
MOST_COLUMNS = 300
ROWS_BEFORE_HEADER = 20
_SAVE_AS = "Save it as .xlsx or CSV, or paste the names."


def grid_of(source: bytes | str) -> list[list[str]]:
    if len(source) > LARGEST_FILE:
        raise UnclearList(f"A class list may be {LARGEST_FILE // 10**6} MB at most.")
    if isinstance(source, bytes) and source.startswith(b"PK\x03\x04"):
        rows = _workbook(source)
    else:
        rows = _separated(source if isinstance(source, str) else _decoded(source))
    if len(rows) > MOST_ROWS:
        raise UnclearList(f"This list has more than {MOST_ROWS} rows. Export just one class.")
    return [[_tidy(cell) for cell in row[:MOST_COLUMNS]] for row in rows]


def _tidy(cell: str) -> str:
    return " ".join(normalize("NFC", re.sub("[\ufeff\u200b\x1a\x1b]", "", cell)).split())


def _decoded(content: bytes) -> str:
    text = UnicodeDammit(content, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    if text.startswith(("%PDF", "{\\rtf")) or re.search(r"[\x00-\x08]", text):
        raise UnclearList(f"This file is not plain text or an .xlsx workbook. {_SAVE_AS}")
    return text


def _separated(text: str) -> list[list[str]]:
    """Splits on the separator that reveals a header, or else on one that most lines have."""

    def split(separator: str, most: int) -> list[list[str]]:
        reader = csv.reader(
            StringIO(text, newline=None), delimiter=separator, skipinitialspace=True
        )
        try:
            return list(islice(reader, most))
        except csv.Error as error:
            raise UnclearList(f"Line {reader.line_num} cannot be read: {error}.") from error

    def header_width(separator: str) -> int:
        rows = split(separator, ROWS_BEFORE_HEADER)
        return max((len(row) for row in rows if columns_in(row)), default=0)

    text = re.sub(r"\A\ufeff?(sep=.)?", "", text)
    if header_width(best := max("\t;,|", key=header_width)) > 1:
        return split(best, MOST_ROWS + 1)
    lines = [line for line in text.splitlines() if line.strip()]
    # A comma and a space is "Last, First" or a list in a sentence, which is left whole here.
    for separator, sign in (("\t", "\t"), (";", ";"), ("|", r"\|"), (",", r'(?<!")"?,(?! )')):
        if 2 * sum(bool(re.search(sign, line)) for line in lines) > len(lines):
            return split(separator, MOST_ROWS + 1)
    return split("\t", MOST_ROWS + 1)


def _workbook(content: bytes) -> list[list[str]]:
    try:
        if sum(part.file_size for part in ZipFile(BytesIO(content)).infolist()) > LARGEST_UNPACKED:
            raise UnclearList("This workbook is too large. Save just the sheet with the names.")
        sheets = {}
        for sheet in load_workbook(BytesIO(content), read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()
            cells = islice(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), MOST_ROWS + 1)
            rows = [["" if cell is None else str(cell) for cell in row] for row in cells]
            if sheet.sheet_state == "visible" and any(map(any, rows)):
                sheets[sheet.title] = rows
    except (BadZipFile, KeyError, OSError, ParseError) as error:
        raise UnclearList(
            f"This file is damaged, or is not an .xlsx workbook. {_SAVE_AS}"
        ) from error
    headed = {
        t: rows for t, rows in sheets.items() if any(map(columns_in, rows[:ROWS_BEFORE_HEADER]))
    }
    sheets = headed or sheets
    if len(sheets) > 1:
        raise UnclearList(
            f"This workbook has several lists ({', '.join(sheets)}). Save or paste just one."
        )
    return next(iter(sheets.values()), [])
