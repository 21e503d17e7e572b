"""An .xlsb sheet, looked over before calamine reads it. See [MS-XLSB]."""

import struct
from array import array
from collections.abc import Iterator
from zipfile import ZipFile

import numpy as np

from fuzzydesk.messages import Report, unreported
from fuzzydesk.tables.formats.scattered import PACKED_WIDTH, Packed, Places, is_roomy
from fuzzydesk.tables.formats.sheet_scan import SCAN_SHARE, Scan, repacked
from fuzzydesk.tables.formats.xlsx_details import linked_part
from fuzzydesk.tables.limits import check_size

BOOK = "xl/workbook.bin"
_ROW, _COLUMNS, _SHEET = 0, 60, 156
_FILLED_CELLS = range(2, 12)
_ROW_RECORD = struct.Struct("<BBI13x")


def scan(package: ZipFile, name: str, report: Report) -> tuple[bytes | None, Scan]:
    """The file for calamine, if it had to be changed, and the sheet."""
    part = linked_part(package, BOOK, _link_to(package.read(BOOK), name))
    if part is None:
        raise LookupError(name)
    content, rows, columns = package.read(part), list[int](), list[int]()
    row = last_row = last_column = filled = 0
    for kind, start, _ in _records(content, report):
        if kind in _FILLED_CELLS:
            filled += 1
            if (column := int.from_bytes(content[start : start + 4], "little")) > last_column:
                last_column = column
            if row > last_row:
                last_row = row
        elif kind == _ROW:
            row, flags = struct.unpack_from("<I7xB", content, start)
            rows += [row] if flags & 0x10 else []
        elif kind == _COLUMNS:
            first, last, flags = struct.unpack_from("<II8xB", content, start)
            columns += range(first, min(last + 1, 16_384)) if flags & 1 else ()
    details = {"hidden_rows": tuple(rows), "hidden_columns": tuple(columns)}
    if is_roomy(last_row + 1, last_column + 1, filled):
        content, packed = _packed(content, report)
        return repacked(package, {part: content}), Scan(details, filled, packed)
    check_size(last_row + 1, last_column + 1)
    return None, Scan(details, (last_row + 1) * (last_column + 1))


def _packed(content: bytes, report: Report) -> tuple[bytes, Packed]:
    packed, rows, columns, row, begin = bytearray(), array("q"), array("q"), 0, 0
    for kind, start, end in _records(content, report):
        if kind == _ROW:
            (row,) = struct.unpack_from("<I", content, start)
        elif kind in _FILLED_CELLS:
            new_row, new_column = divmod(len(rows), PACKED_WIDTH)
            if not new_column:
                packed += _ROW_RECORD.pack(_ROW, _ROW_RECORD.size - 2, new_row)
            packed += (
                content[begin:start] + struct.pack("<I", new_column) + content[start + 4 : end]
            )
            rows.append(row)
            columns.extend(struct.unpack_from("<I", content, start))
        else:
            packed += content[begin:end]
        begin = end
    return bytes(packed), Packed.in_rows(Places(np.array(rows), np.array(columns)))


def _link_to(book: bytes, name: str) -> str | None:
    for kind, start, _ in _records(book):
        if kind == _SHEET:
            link, end = _text(book, start + 8)
            if _text(book, end)[0] == name:
                return link
    return None


def _text(content: bytes, start: int) -> tuple[str, int]:
    end = start + 4 + 2 * max(struct.unpack_from("<i", content, start)[0], 0)
    return content[start + 4 : end].decode("utf-16-le", "replace"), end


def _records(content: bytes, report: Report = unreported) -> Iterator[tuple[int, int, int]]:
    """Each record's type, and where its data starts and ends."""
    place = 0
    while place < len(content):
        kind, place = _number(content, place)
        size, place = _number(content, place)
        yield kind, place, place + size
        place += size
        if kind == _ROW:
            report(SCAN_SHARE * place / len(content))


def _number(content: bytes, place: int) -> tuple[int, int]:
    """Seven bits to a byte; the eighth says that another follows."""
    value = 0
    for shift in (0, 7, 14, 21):
        value |= (content[place] & 0x7F) << shift
        place += 1
        if content[place - 1] < 0x80:
            break
    return value, place
