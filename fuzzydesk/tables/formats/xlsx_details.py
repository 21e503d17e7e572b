"""What calamine does not tell of an .xlsx sheet: its extent, hidden lines and unsaved formulas.

The sheet's XML is searched, not parsed: a parser would take several times as long as the reading.
"""

import posixpath
import re
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

from fuzzydesk.messages import Report
from fuzzydesk.tables.limits import check_size, fits
from fuzzydesk.tables.options import column_index

BOOK = "xl/workbook.xml"
_ROW_NUMBER = re.compile(rb'row [^>]*?\br="(\d+)"')
_FILLED_CELL = re.compile(rb' r="([A-Z]+)(\d+)"[^>/]*><(?!/)')
_PAST_Z, _PAST_ZZ = re.compile(rb'c r="[A-Z]{2}'), re.compile(rb'c r="[A-Z]{3}')
_HIDDEN = re.compile(rb'<(?:\w+:)?(row|col) ([^>]*hidden="(?:1|true)"[^>]*)>')
_UNSAVED = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^>]*t="str")[^>]*>'
    rb"<f(?:[^>]*/>|[^>]*>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>"
)


def scan(package: ZipFile, name: str, report: Report) -> dict[str, Any]:
    """Details for the `Sheet`. Refuses a sheet that is too large before calamine allots it."""
    part = sheet_part(package, name)
    if part is None:
        return {}
    hidden: dict[bytes, list[int]] = {b"row": [], b"col": []}
    unsaved, height, done = [], 0, 0
    for text in _pieces(package, part):
        if match := _ROW_NUMBER.search(text, max(text.rfind(b"row "), 0)):
            height = max(height, int(match[1]))
        if b'hidden="1"' in text or b'hidden="true"' in text:
            for kind, attributes in _HIDDEN.findall(text):
                ends = [int(n) for n in re.findall(rb'\b(?:r|min|max)="(\d+)"', attributes)] or [0]
                hidden[kind] += range(min(ends) - 1, min(max(ends), min(ends) + 16_384))
        if b"</f>" in text:
            unsaved += [(int(r) - 1, column_index(c.decode())) for c, r in _UNSAVED.findall(text)]
        done += len(text)
        report(0.2 * done / package.getinfo(part).file_size)
    if not fits(height, 16_384):
        _check_extent(package, part, height, report)
    return {
        "hidden_rows": tuple(hidden[b"row"]),
        "hidden_columns": tuple(hidden[b"col"]),
        "unsaved_formulas": tuple(unsaved),
    }


def _check_extent(package: ZipFile, part: str, height: int, report: Report) -> None:
    """Bound the width by the length of the columns' names; look at each cell only if need be."""
    wide = _PAST_ZZ if fits(height, 702) else _PAST_Z
    if fits(height, 26) and not any(map(wide.search, _pieces(package, part))):
        return
    rows = columns = 0
    for text in _pieces(package, part):
        if cells := _FILLED_CELL.findall(text):
            rows = max(rows, int(cells[-1][1]))
            names = {letters for letters, _ in cells}
            columns = max(columns, *(column_index(letters.decode()) + 1 for letters in names))
            check_size(rows, columns)
        report(0.2)


def _pieces(package: ZipFile, part: str) -> Iterator[bytes]:
    """The XML in pieces that end with a row."""
    rest = b""
    with package.open(part) as stream:
        while piece := stream.read(1 << 19):
            text = rest + piece
            end = text.rfind(b"row>") + 4 if b"row>" in text else len(text)
            yield text[:end]
            rest = text[end:]
    yield rest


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
