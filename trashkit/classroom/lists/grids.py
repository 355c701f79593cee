"""Turns a file, or pasted text, into rows of cells."""

import codecs
import csv
import re
from io import StringIO
from itertools import islice
from unicodedata import normalize

from trashkit.art.svg import NOT_IN_XML
from trashkit.classroom.errors import UnclearList
from trashkit.classroom.lists.headers import is_header
from trashkit.classroom.lists.one_name import ADDRESS
from trashkit.classroom.lists.table import mostly
from trashkit.classroom.lists.workbooks import MOST_COLUMNS, MOST_ROWS, sheets_in, too_many_rows
from trashkit.teaching.language.phrases import phrase

LARGEST_FILE = 2_000_000
ROWS_BEFORE_HEADER = 20
# A comma and a space is "Last, First" or a list in a sentence, unless it sets a number apart.
_COMMA_BETWEEN_CELLS = r'(?<!")"?,(?! )|", "|^\d+, |, \d[\d./-]*(?:,|$)'
# What a terminal takes for a colour or a link. Copied text may show the escape as a sign.
_TERMINAL_CODE = re.compile(
    r"(?:\x1b|\u241b|\^\[|_x001B_)(?:\[[0-?]*[@-~]|\([A-B]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))"
)
_BOLD = re.compile(r"\*\*([^*]+)\*\*")  # As text from a chat has it.
_ZIP = b"PK\x03\x04"
_MARKS = {codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF32_BE: "utf-32", codecs.BOM_UTF8: "utf-8"}
_MARKS |= {codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
EXCELS_ENCODING = "cp1252"
ENCODINGS = {
    EXCELS_ENCODING: phrase("Western (Windows)"),
    "mac-roman": phrase("Western (Mac)"),
    "cp850": phrase("Western (MS-DOS)"),
    "cp1250": phrase("Central European"),
    "cp1257": phrase("Baltic"),
    "cp1254": phrase("Turkish"),
    "cp1253": phrase("Greek"),
    "cp1251": phrase("Cyrillic"),
    "cp1255": phrase("Hebrew"),
    "cp1256": phrase("Arabic"),
    "cp1258": phrase("Vietnamese"),
    "cp932": phrase("Japanese"),
    "cp949": phrase("Korean"),
    "gb18030": phrase("Simplified Chinese"),
    "cp950": phrase("Traditional Chinese"),
}


def needs_encoding(source: bytes | str) -> bool:
    """A text file that is not UTF-8 and has no byte order mark: only its owner knows."""
    if isinstance(source, str) or source.startswith((_ZIP, *_MARKS)):
        return False
    return source.decode(errors="ignore").encode() != source


def grid_of(source: bytes | str, encoding: str = "") -> list[list[str]]:
    if len(source) > LARGEST_FILE:
        raise UnclearList("A class list may be {most} MB at most.", most=LARGEST_FILE // 10**6)
    if isinstance(source, bytes) and source.startswith(_ZIP):
        rows = _workbook(source)
    else:
        rows = _separated(source if isinstance(source, str) else _decoded(source, encoding))
    if len(rows) > MOST_ROWS:
        raise too_many_rows()
    return [[_tidy(cell) for cell in row[:MOST_COLUMNS]] for row in rows]


def _tidy(cell: str) -> str:
    cell = _BOLD.sub(r"\1", _TERMINAL_CODE.sub("", cell))
    cell = NOT_IN_XML.sub("", " ".join(re.sub("[\ufeff\u200b]", "", cell).split()))
    return " ".join(normalize("NFC", cell).split())


def _decoded(content: bytes, chosen: str) -> str:
    marked = next((name for mark, name in _MARKS.items() if content.startswith(mark)), "")
    encoding = marked or chosen or (EXCELS_ENCODING if needs_encoding(content) else "utf-8")
    try:
        text = content.decode(encoding, errors="replace")
    except (LookupError, ValueError):
        raise UnclearList(
            "“{text}” is not an encoding, such as mac-roman.", text=encoding
        ) from None
    if text.startswith(("%PDF", "{\\rtf")) or re.search(r"[\x00-\x08]", text):
        raise UnclearList(
            "This file is not plain text or an .xlsx or .ods workbook. "
            "Save it as .xlsx, .ods or CSV, or paste the names."
        )
    if text.count("\ufffd") > content.count("\ufffd".encode()):
        kind = ENCODINGS.get(encoding, encoding)
        if marked:
            raise UnclearList("This file is not {what} text. Save it again.", what=kind)
        raise UnclearList("This file is not {what} text. Choose another encoding.", what=kind)
    return text


def _one_recipient_a_line(line: str) -> str:
    """Breaks up the "To" line of an e-mail, where a comma may be within a name or after it."""
    if "\t" in line or sum(found[-1] in ">)]" for found in ADDRESS.findall(line)) < 2:
        return line
    return re.sub(r"\n[ ,]+", "\n", ADDRESS.sub("\\g<0>\n", line).replace(";", "\n"))


def _separated(text: str) -> list[list[str]]:
    """Splits on the separator that reveals a header, or else on one that most lines have."""

    def split(separator: str, most: int) -> list[list[str]]:
        reader = csv.reader(
            StringIO(text, newline=None), delimiter=separator, skipinitialspace=True
        )
        try:
            return list(islice(reader, most))
        except csv.Error as error:
            raise UnclearList(
                "Line {n} cannot be read: {error}.", n=reader.line_num, error=error
            ) from error

    def header_width(separator: str) -> int:
        rows = split(separator, ROWS_BEFORE_HEADER)
        return max((len(row) for row in rows if is_header(row)), default=0)

    text = re.sub(r"\A\ufeff?(sep=.)?", "", _TERMINAL_CODE.sub("", text))
    if header_width(best := max("\t;,|", key=header_width)) > 1:
        return split(best, MOST_ROWS + 1)
    text = "\n".join(map(_one_recipient_a_line, text.splitlines()))
    lines = [line for line in text.splitlines() if line.strip()]
    for separator, sign in (("\t", "\t"), (";", ";"), ("|", r"\|"), (",", _COMMA_BETWEEN_CELLS)):
        if mostly(re.search(sign, line) for line in lines):
            return split(separator, MOST_ROWS + 1)
    return split("\t", MOST_ROWS + 1)


def _workbook(content: bytes) -> list[list[str]]:
    sheets = {title: rows for title, rows in sheets_in(content).items() if any(map(any, rows))}
    headed = {
        t: rows for t, rows in sheets.items() if any(map(is_header, rows[:ROWS_BEFORE_HEADER]))
    }
    sheets = headed or sheets
    if len(sheets) > 1:
        raise UnclearList(
            "This workbook has several lists ({names}). Save or paste just one.",
            names=", ".join(sheets),
        )
    return next(iter(sheets.values()), [])
