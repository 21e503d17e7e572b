"""What calamine does not tell of an .xls sheet: its hidden rows and columns.

The file is searched for the records, which programs write in the order of the sheets.
"""

import re
import struct
from typing import Any

_SHEET_START = re.compile(rb"\x09\x08\x10\x00\x00\x06\x10\x00")
_ROW = re.compile(rb"\x08\x02\x10\x00(..).{6}\x00\x00..(.)", re.DOTALL)
_COLUMNS = re.compile(rb"\x7d\x00\x0c\x00(.\x00.[\x00\x01]).{4}(.)", re.DOTALL)
_ROW_HIDDEN, _COLUMNS_HIDDEN = 0x20, 0x01


def scan(content: bytes, place: int, sheet_count: int) -> dict[str, Any]:
    """Details for the `Sheet` at `place` among the worksheets."""
    starts = [match.start() for match in _SHEET_START.finditer(content)]
    if len(starts) != sheet_count:  # an older format, or a workbook embedded in this one
        return {}
    start, end = [*starts, len(content)][place : place + 2]
    rows = [
        int.from_bytes(row, "little")
        for row, flags in _ROW.findall(content, start, end)
        if flags[0] & _ROW_HIDDEN
    ]
    columns: list[int] = []
    for span, flags in _COLUMNS.findall(content, start, end):
        if flags[0] & _COLUMNS_HIDDEN:
            first, last = struct.unpack("<HH", span)
            columns += range(first, last + 1)
    return {"hidden_rows": tuple(rows), "hidden_columns": tuple(columns)}
