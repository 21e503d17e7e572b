"""What calamine does not tell of an .xlsb sheet: its extent and hidden lines. See [MS-XLSB]."""

import struct
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from fuzzydesk.messages import Report, unreported
from fuzzydesk.tables.formats.xlsx_details import linked_part
from fuzzydesk.tables.limits import check_size

BOOK = "xl/workbook.bin"
_ROW, _COLUMNS, _SHEET = 0, 60, 156
_FILLED_CELLS = range(2, 12)


def scan(package: ZipFile, name: str, report: Report) -> dict[str, Any]:
    """Details for the `Sheet`. Refuses a sheet that is too large before calamine allots it."""
    part = linked_part(package, BOOK, _link_to(package.read(BOOK), name))
    if part is None:
        return {}
    content, rows, columns = package.read(part), list[int](), list[int]()
    row = height = width = 0
    for kind, start in _records(content, report):
        if kind in _FILLED_CELLS:
            height, width = row + 1, max(width, content[start] + 256 * content[start + 1] + 1)
        elif kind == _ROW:
            row, flags = struct.unpack_from("<I7xB", content, start)
            rows += [row] if flags & 0x10 else []
        elif kind == _COLUMNS:
            first, last, flags = struct.unpack_from("<II8xB", content, start)
            columns += range(first, min(last + 1, 16_384)) if flags & 1 else ()
    check_size(height, width)
    return {"hidden_rows": tuple(rows), "hidden_columns": tuple(columns)}


def _link_to(book: bytes, name: str) -> str | None:
    for kind, start in _records(book):
        if kind == _SHEET:
            link, end = _text(book, start + 8)
            if _text(book, end)[0] == name:
                return link
    return None


def _text(content: bytes, start: int) -> tuple[str, int]:
    end = start + 4 + 2 * max(struct.unpack_from("<i", content, start)[0], 0)
    return content[start + 4 : end].decode("utf-16-le", "replace"), end


def _records(content: bytes, report: Report = unreported) -> Iterator[tuple[int, int]]:
    """Each record's type, and where its data starts."""
    place = 0
    while place < len(content):
        kind, place = _number(content, place)
        size, place = _number(content, place)
        yield kind, place
        place += size
        if kind == _ROW:
            report(0.2 * place / len(content))


def _number(content: bytes, place: int) -> tuple[int, int]:
    """Seven bits to a byte; the eighth says that another follows."""
    value = 0
    for shift in (0, 7, 14, 21):
        value |= (content[place] & 0x7F) << shift
        place += 1
        if content[place - 1] < 0x80:
            break
    return value, place
