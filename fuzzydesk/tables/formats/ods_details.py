"""What calamine does not tell of an .ods sheet: its extent and its hidden rows."""

import re
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from fuzzydesk.tables.limits import MOST_ROWS, check_size

_TABLE = re.compile(rb"<table:table[ >]")
_ROW = re.compile(rb"<table:table-row( [^>]*)?>")
_CELL = re.compile(rb"<table:(?:covered-)?table-cell([^>]*)>")
_REPEATED = re.compile(rb'-repeated="(\d+)"')
_HIDDEN = re.compile(rb'table:visibility="(?:collapse|filter)"')


def is_ods(package: ZipFile) -> bool:
    return "content.xml" in package.namelist()


def scan(package: ZipFile, place: int) -> dict[str, Any]:
    """Details for the `Sheet` at `place`."""
    content = package.read("content.xml")
    hidden: list[int] = []
    if _HIDDEN.search(content):
        for table in _TABLE.split(content)[place + 1 : place + 2]:
            for span, attributes, cells in _rows(table):
                if _HIDDEN.search(attributes) and b"value-type" in cells:
                    hidden += span[:MOST_ROWS]
    return {"hidden_rows": tuple(hidden)}


def check_extent(package: ZipFile) -> None:
    for table in _TABLE.split(package.read("content.xml"))[1:]:
        width = 0
        for span, _, cells in _rows(table):
            column = 0
            for attributes in _CELL.findall(cells):
                column += _repeats(attributes)
                if b"value-type" in attributes:
                    width = max(width, column)
                    check_size(span.stop, width)


def _rows(table: bytes) -> Iterator[tuple[range, bytes, bytes]]:
    """Each run of equal rows: their places, their attributes and their cells."""
    parts, top = _ROW.split(table), 0
    for attributes, cells in zip(parts[1::2], parts[2::2], strict=True):
        span = range(top, top + _repeats(attributes or b""))
        yield span, attributes or b"", cells
        top = span.stop


def _repeats(attributes: bytes) -> int:
    match = _REPEATED.search(attributes)
    return int(match[1]) if match else 1
