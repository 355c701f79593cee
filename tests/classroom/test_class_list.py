from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from trashkit.classroom.class_list import read_class_list
from trashkit.classroom.errors import UnclearList
from trashkit.cli import main

CLASS = ["Inés Peña", "Tom Bo Ward", "Tom D'Arcy"]
SHAPES = {
    "pasted": "Inés Peña\n\n  Tom  Bo Ward \nTom D'Arcy",
    "one line": "Inés Peña, Tom Bo Ward, Tom D'Arcy",
    "numbered under a title": "Blue class\n1. Inés Peña\n2) Tom Bo Ward\n3 Tom D'Arcy",
    "last, first": "Room 4:\nPeña, Inés\nWard, Tom Bo\nD'Arcy, Tom",
    "quoted, no header": '"Peña, Inés"\n"Ward, Tom Bo"\n"D\'Arcy, Tom"',
    "numbers beside, no header": "1\tInés Peña\ti@x.example\n2\tTom Bo Ward\n3\tTom D'Arcy",
    "title and total": "sep=;\nStudents;;\n;;\nNo.;SURNAME;NAME\n1;Peña;Inés\n2;Ward;Tom Bo\n"
    "3;D'Arcy;Tom\n;Total: 3;",
    "canvas": 'Student,ID\n  Points Possible,\n"Peña, Inés",1\n"Ward, Tom Bo",2\n"D\'Arcy, Tom",3\n'
    '"Student, Test",4',
    "google classroom": "Last Name,First Name,Quiz\nDate,,3 Sep\nPoints,,10\nPeña,Inés,9\n"
    "Ward,Tom Bo,8\nD'Arcy,Tom,7",
    "clever": "Dob,Last_name,Middle_name,First_name\n1/2/20,Peña,Mar,Inés\n"
    ",Ward,,Tom Bo\n,D'Arcy,,Tom",
    "powerschool": "LastFirst\tGrade\nPeña, Inés\t1\nWard, Tom Bo\t1\nD'Arcy, Tom\t1",
    "sims": "Legal Surname|Legal Forename|Preferred Surname|Preferred Forename\nPeña|Inés||\n"
    "Ward|Thomas||Tom Bo\nSmith|Tom|D'Arcy|",
    "oneroster": "status,role,givenName,familyName\nactive,student,Inés,Peña\n,teacher,Al,Fry\n"
    "tobedeleted,student,Jo,Day\n,student,Tom Bo,Ward\n,student,Tom,D'Arcy",
    "spanish": "Nº;Apellidos;Nombre\n1;Peña;Inés\n2;Ward;Tom Bo\n3;D'Arcy;Tom",
}


def names(source, columns=()):
    return [str(name) for name in read_class_list(source, columns).names]


def workbook(**sheets):
    book, saved = Workbook(), BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def zipped(content):
    saved = BytesIO()
    with ZipFile(saved, "w", ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", content)
    return saved.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_reads_alike(shape, encoding):
    assert names(SHAPES[shape].replace("\n", "\r\n").encode(encoding)) == CLASS


def test_a_workbook_with_a_title_and_a_sheet_of_notes():
    rows = [
        ["Room 4"],
        [],
        [None, "Apellidos", "Nombre"],
        [1, "Peña", "Inés"],
        [2, "Ward", "Tom Bo"],
    ]
    assert names(workbook(Notes=[["Bring glue"]], List=rows)) == CLASS[:2]


def test_names_stay_as_typed_and_two_sams_stay_two():
    assert names("<b>Sam</b>\nSam\nSam\n李明") == ["<b>Sam</b>", "Sam", "Sam", "李明"]


def test_what_is_left_out_is_reported():
    assert read_class_list(SHAPES["title and total"]).passed_over == ["Total: 3"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "no pupils' names"),
        ("First name,Last name\n", "no pupils' names"),
        ("Peña, Inés", "one child or two"),
        ("Ada, Ben, Cy\nDi, Ed, Flo", "one name or several"),
        ("x" * 100, "too long for a name"),
        ("Sam\n" * 501, "the most is 500"),
        ("\n" * 6000, "more than 5000 rows"),
        (b"x" * 2_000_001, "2 MB at most"),
        (b"%PDF-1.7", "not plain text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00", "not plain text"),
        (b"PK\x03\x04 cut short", "damaged"),
        (zipped(b"a letter"), "not an .xlsx"),
        (zipped(bytes(21_000_000)), "too large"),
        (workbook(Red=[["Name"], ["Ada"]], Blue=[["Name"], ["Ben"]]), "Red, Blue"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_an_unclear_list_names_its_cause(source, cause):
    with pytest.raises(UnclearList, match=cause):
        read_class_list(source)


def test_the_command_offers_a_choice_of_column(tmp_path, capsys):
    file = tmp_path / "class.csv"
    file.write_bytes("7,Peña,Inés\n8,Ward,Tom Bo\n".encode())
    with pytest.raises(SystemExit, match="--column 2   Peña, Ward"):
        main(["names", str(file)])
    main(["names", str(file), "--column", "3", "--column", "2"])
    assert capsys.readouterr().out.splitlines() == CLASS[:2]
    with pytest.raises(SystemExit, match="from 1 to 3"):
        main(["names", str(file), "--column", "9"])


def test_a_second_sam_and_a_name_like_a_formula_are_pupils_and_a_title_is_not():
    found = read_class_list("Room 4\n=1+2\nSam\nSam 2\nAda\nBen\nCy")
    assert [str(name) for name in found.names[:3]] == ["=1+2", "Sam", "Sam 2"]
    assert found.passed_over == ["Room 4"]
