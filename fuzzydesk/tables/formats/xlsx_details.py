"""What calamine does not tell of an .xlsx sheet: its extent, hidden lines and unsaved formulas.

The sheet's XML is searched, not parsed: a parser would take several times as long as the reading.
"""

import posixpath
import re
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np

from fuzzydesk.messages import Report
from fuzzydesk.tables.formats.scattered import is_roomy
from fuzzydesk.tables.formats.sheet_scan import SCAN_SHARE, Scan
from fuzzydesk.tables.formats.xlsx_cells import pieces
from fuzzydesk.tables.limits import check_size
from fuzzydesk.tables.options import column_index

BOOK = "xl/workbook.xml"
_HIDDEN = re.compile(rb'<(?:\w+:)?(?:row|col) ([^>]*hidden="(?:1|true)"[^>]*)>')
_FORMULA = rb'<c r="([A-Z]+)(\d+)"(?![^>]*t="str")[^>]*><f(?:[^>]*/>|[^>]*>[^<]*</f>)'
_UNSAVED = re.compile(_FORMULA + rb"(?:<v ?/>|<v></v>)?</c>")
_STORED = re.compile(_FORMULA + rb"<v>([^<]+)")
_TO_CALCULATE = re.compile(rb'fullCalcOnLoad="(1|true)"')


def scan(package: ZipFile, part: str, report: Report) -> Scan:
    """With no cells if the sheet is too roomy to be read as it is."""
    # Some programs store 0 for every formula, and ask whoever opens the file to calculate it.
    doubtful = bool(_TO_CALCULATE.search(package.read(BOOK)))
    rows, unsaved, stored = list[int](), list[tuple[bytes, ...]](), list[tuple[bytes, ...]]()
    head, height, width, filled, done = b"", 1, 1, 0, 0
    for piece in pieces(package, part):
        head, text = piece.head, piece.text
        height = max(height, int(piece.rows.max(initial=0, where=piece.filled)) + 1)
        width = max(width, int(piece.columns.max(initial=0, where=piece.filled)) + 1)
        filled += int(np.count_nonzero(piece.filled))
        rows += _hidden(text)
        if piece.has_formulas:
            unsaved += _UNSAVED.findall(text)
            stored += _STORED.findall(text) if doubtful else ()
        done += len(text)
        report(SCAN_SHARE * done / package.getinfo(part).file_size)
    calculated = {letters for letters, _, value in stored if value not in (b"0", b"0.0")}
    unsaved += [cell for cell in stored if cell[0] not in calculated]
    details = {
        "hidden_rows": tuple(rows),
        "hidden_columns": tuple(_hidden(head)),
        "unsaved_formulas": tuple(
            (int(own[1]) - 1, column_index(own[0].decode())) for own in unsaved
        ),
    }
    if is_roomy(height, width, filled):
        return Scan(details)
    check_size(height, width)
    return Scan(details, height * width)


def _hidden(text: bytes) -> list[int]:
    lines: list[int] = []
    for attributes in _HIDDEN.findall(text) if b'hidden="' in text else ():
        ends = [int(n) for n in re.findall(rb'\b(?:r|min|max)="(\d+)"', attributes)] or [0]
        lines += range(min(ends) - 1, min(max(ends), min(ends) + 16_384))
    return lines


def sheet_part(package: ZipFile, name: str) -> str | None:
    if BOOK not in package.namelist():
        return None
    for sheet in ElementTree.fromstring(package.read(BOOK)).iterfind(".//{*}sheet"):
        for key, value in sheet.attrib.items():
            if sheet.get("name") == name and key.endswith("}id"):
                return linked_part(package, BOOK, value)
    return None


def linked_part(package: ZipFile, book: str, link: str | None) -> str | None:
    for own in ElementTree.fromstring(package.read(f"xl/_rels/{posixpath.basename(book)}.rels")):
        if own.get("Id") == link:
            part = posixpath.normpath(posixpath.join("/xl", own.get("Target", ""))).lstrip("/")
            return part if part in package.namelist() else None
    return None
