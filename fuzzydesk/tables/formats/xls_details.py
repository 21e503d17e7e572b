"""The sheets of an .xls, which calamine reads all at once, looked over first. See [MS-XLS]."""

import struct
from array import array
from contextlib import suppress

import numpy as np
import python_calamine as calamine

from fuzzydesk.arrays import Ints
from fuzzydesk.tables.formats.compound_file import BLOCK, CompoundFile
from fuzzydesk.tables.formats.scattered import PACKED_WIDTH, Packed, Places, is_roomy
from fuzzydesk.tables.formats.sheet_scan import Scan
from fuzzydesk.tables.formats.xls_raised import mark_raised_digits

_END, _PASSWORD, _COLUMNS, _SHEET, _NUMBERS, _EXTENT, _ROW = 10, 47, 125, 133, 189, 512, 520
_FONT, _CONTINUE, _TEXTS = 49, 60, 252
_FILLED_CELLS = (6, _NUMBERS, 214, 253, 515, 516, 517, 638)
_ROW_HIDDEN, _COLUMNS_HIDDEN = 0x20, 0x01
_HEADER = struct.Struct("<HH")


def scan(content: bytes) -> tuple[bytes, list[Scan]]:
    """The file for calamine, and each of its sheets."""
    file = CompoundFile(content)
    if "encryptedpackage" in file:
        raise calamine.PasswordError
    blocks = file.blocks_of("workbook" if "workbook" in file else "book")
    stream = _Stream(file.blocks[blocks].tobytes())
    starts = stream.records(0)
    kinds = stream.words(starts - 4)
    if _PASSWORD in kinds:
        raise calamine.PasswordError
    # Like calamine, the reader goes on past flaws in what it does not need.
    with suppress(IndexError):
        texts = _shared_texts(stream, starts, kinds)
        mark_raised_digits(stream.bytes.data, starts[kinds == _FONT].tolist(), texts)
    sheets = starts[kinds == _SHEET]
    offsets = stream.words(sheets) + (stream.words(sheets + 2) << 16)
    scans = [_scan_sheet(stream, offset) for offset in offsets.tolist()]
    file.blocks[blocks] = stream.bytes.reshape(-1, BLOCK)
    return bytes(file.content), scans


class _Stream:
    def __init__(self, content: bytes) -> None:
        self._content, self.bytes = content, np.frombuffer(content, np.uint8).copy()

    def records(self, place: int) -> Ints:
        """Where the data of each starts, up to the end of this part of the stream."""
        starts, kind, last = array("q"), 0, len(self._content) - 4
        content, header, add = self._content, _HEADER.unpack_from, starts.append
        while kind != _END and place <= last:
            kind, size = header(content, place)
            add(place + 4)
            place += 4 + size
        return np.array(starts, dtype=np.int64)

    def words(self, places: Ints) -> Ints:
        return self.bytes[places] + (self.bytes[places + 1].astype(np.int64) << 8)

    def write(self, places: Ints, words: Ints) -> None:
        self.bytes[places], self.bytes[places + 1] = words & 0xFF, words >> 8


def _shared_texts(stream: _Stream, starts: Ints, kinds: Ints) -> list[range]:
    """Their record, and those that continue it."""
    last = np.maximum.accumulate(np.where(kinds != _CONTINUE, np.arange(len(kinds)), 0))
    starts = starts[kinds[last] == _TEXTS]
    return list(map(range, starts.tolist(), (starts + stream.words(starts - 2)).tolist()))


def _scan_sheet(stream: _Stream, offset: int) -> Scan:
    starts = stream.records(offset)
    kinds, sizes = stream.words(starts - 4), stream.words(starts - 2)
    for start, size in zip(starts[kinds == _EXTENT], sizes[kinds == _EXTENT], strict=True):
        stream.bytes[start : start + size] = 0  # calamine would reserve room for what it claims
    lines, spans = starts[kinds == _ROW], starts[kinds == _COLUMNS]
    spans = spans[stream.bytes[spans + 8] & _COLUMNS_HIDDEN > 0]
    ends = zip(stream.words(spans).tolist(), stream.words(spans + 2).tolist(), strict=True)
    details = {
        "hidden_rows": tuple(
            stream.words(lines[stream.bytes[lines + 12] & _ROW_HIDDEN > 0]).tolist()
        ),
        "hidden_columns": tuple(
            own for first, last in ends for own in range(first, min(last, 255) + 1)
        ),
    }
    filled = np.isin(kinds, _FILLED_CELLS)
    starts, sizes, runs = starts[filled], sizes[filled], kinds[filled] == _NUMBERS
    rows, columns = stream.words(starts), stream.words(starts + 2)
    widths = np.where(runs, np.maximum(sizes // 6 - 1, 1), 1)
    height, width = int(rows.max(initial=0)) + 1, int((columns + widths).max(initial=0))
    if not is_roomy(height, width, count := int(widths.sum())):
        return Scan(details, height * width)
    before = np.cumsum(widths) - widths
    new_rows, new_columns = np.divmod(before, PACKED_WIDTH)
    stream.write(starts, new_rows)
    stream.write(starts + 2, new_columns)
    stream.write((starts + sizes - 2)[runs], (new_columns + widths - 1)[runs])
    each = np.repeat(np.arange(len(starts)), widths)
    along = np.arange(count) - before[each]
    places = Places(rows[each], columns[each] + along)
    return Scan(details, 2 * count, Packed(places, new_rows[each], new_columns[each] + along))
