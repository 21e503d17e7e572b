"""A footnote's number that is raised within a workbook's cell is no digit of the value."""

import struct

import pytest
import xlsxwriter

from fuzzydesk import read_table
from tests import workbooks_made

ROWS = [["n", "x", "y"], ["a", "", 1.5], ["b", 70, 2.5], ["c", 95, 0.5], ["d", 61, 4.5]]


@pytest.mark.parametrize("mark", ["1", "1)", "1,2", "a"])
def test_excel(tmp_path, mark):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        for row, cells in enumerate(ROWS):
            sheet.write_row(row, 0, cells)
        sheet.write_rich_string(1, 1, "88", book.add_format({"font_script": 1}), mark)
    table = read_table(tmp_path / "a.xlsx")
    assert table.values["x"].tolist() == [88, 70, 95, 61]
    assert any("Marks after numbers" in str(note) for note in table.notes)


def test_open_document(tmp_path):
    cells = {(row, place): own for row, line in enumerate(ROWS) for place, own in enumerate(line)}
    workbooks_made.ods(path := tmp_path / "a.ods", cells | {(1, 1): "88RAISED"})
    style = b'<style:style style:name="T1"><style:text-properties style:text-position="33% 58%"/>'
    style += b"</style:style>"
    span = b'<text:span text:style-name="T1">1</text:span>'
    workbooks_made.changed(
        path,
        "content.xml",
        lambda text: text.replace(b"RAISED", span).replace(
            b"<office:body", style + b"<office:body"
        ),
    )
    assert read_table(path).values["x"].tolist() == [88, 70, 95, 61]


@pytest.mark.parametrize("mark", ["1", "4", "1,7"])
@pytest.mark.parametrize("encoding", ["latin1", "utf-16-le"])
def test_old_excel(tmp_path, mark, encoding):
    """The string breaks between two records, and a bold digit is a digit."""
    fonts = [(0x31, struct.pack("<8xH6x", script)) for script in (0, 0, 0, 0, 0, 1)]
    bold = struct.pack("<HBH", 2, 8, 1) + b"70" + struct.pack("<HH", 1, 5)
    first = struct.pack("<II", 2, 2) + bold + struct.pack("<HBH", 2 + len(mark), 8, 1) + b"8"
    rest = bytes([encoding != "latin1"]) + f"8{mark}".encode(encoding) + struct.pack("<HH", 2, 6)
    cells = {(row, place): own for row, line in enumerate(ROWS) for place, own in enumerate(line)}
    cells |= {(1, 1): (1,), (2, 1): (0,)}
    workbooks_made.xls(tmp_path / "a.xls", cells, shared=[*fonts, (0xFC, first), (0x3C, rest)])
    table = read_table(tmp_path / "a.xls")
    assert table.values["x"].tolist() == [88, 70, 95, 61]
    assert any("Marks after numbers" in str(note) for note in table.notes)
