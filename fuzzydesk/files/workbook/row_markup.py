"""Rows of a worksheet as XML, many at a time. Cells carry no address: each follows the last."""

import datetime
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from itertools import groupby
from typing import Any

import numpy as np
import orjson

from fuzzydesk.arrays import Floats, Ints, Objects
from fuzzydesk.tables.column import as_text

Cells = tuple[Sequence[Any] | Floats, Ints | int]
"""A column's values, of which None and NaN are blank, and their style indexes."""

LONGEST_TEXT = 32_767  # in UTF-16 units, of which an emoji takes two
EPOCH, DAY = datetime.datetime(1899, 12, 30), datetime.timedelta(days=1)
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_PLAIN = re.compile(r"[A-Za-z0-9 .,-]{1,200}")  # needs no escaping
_TEXT_CELL = b'<c s="%d" t="inlineStr"><is><t xml:space="preserve">%b</t></is></c>'
_FORMULA_CELL = b'<c s="%d"><f>%b</f><v></v></c>'
_SPECIAL = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9a-fA-F]{4}_)")


@dataclass(frozen=True)
class Formula:
    """One of ours, which shows nothing for now. Users' text never becomes one."""

    text: str


def cell_text(value: Any) -> str:
    """As much of the text as a cell holds, in characters that a file can store."""
    text = _SURROGATE.sub("\ufffd", as_text(value)[:LONGEST_TEXT])
    if 2 * len(text) <= LONGEST_TEXT:
        return text
    return text.encode("utf-16-le")[: 2 * LONGEST_TEXT].decode("utf-16-le", errors="ignore")


@dataclass(frozen=True)
class RowMarkup:
    date_styles: Sequence[int]  # without a time, and with one
    duration_styles: Sequence[int]  # in whole seconds, and with a fraction

    def rows(self, top: int, columns: Sequence[Cells], heights: Mapping[int, float]) -> bytes:
        """From row `top` down, counting from 0."""
        starts = [
            b'<row r="%d" ht="%g" customHeight="1">' % (row + 1, heights[row])
            if row in heights
            else b'<row r="%d">' % (row + 1)
            for row in range(top, top + len(columns[0][0]))
        ]
        lines = zip(starts, *self._parts(columns), strict=True)
        return b"</row>".join([*map(b"".join, lines), b""])

    def _parts(self, columns: Sequence[Cells]) -> Iterator[list[bytes]]:
        """Each row's cells: of one column, or of a whole run of numeric columns."""
        cell = lru_cache(None, typed=True)(self._cell)  # answers and statuses repeat
        for (numeric, _), run in groupby(
            columns, lambda own: (_holds_numbers(own), _is_plain(own))
        ):
            if numeric:
                yield _numbers(list(run))
                continue
            for values, styles in run:
                cells = values.tolist() if isinstance(values, np.ndarray) else values
                yield list(map(cell, cells, np.broadcast_to(styles, len(cells)).tolist()))

    def _cell(self, value: Any, style: int) -> bytes:
        if type(value) is str and _PLAIN.fullmatch(value):  # most labels
            return _TEXT_CELL % (style, value.encode())
        if type(value) is Formula:
            return _FORMULA_CELL % (style, escape(value.text, quote=False).encode())
        if isinstance(value, datetime.date) and value.year > 1900:
            style = self.date_styles[len(as_text(value)) > 10]
            value = (datetime.datetime.fromisoformat(str(value)).replace(tzinfo=None) - EPOCH) / DAY
        elif isinstance(value, datetime.timedelta) and value.days >= 0:  # Excel shows no others
            value, style = value / DAY, self.duration_styles[bool(value.microseconds)]
        elif isinstance(value, np.number):
            value = value.item()
        if type(value) in (int, float) and value - value == 0:
            return b'<c s="%d"><v>%r</v></c>' % (style, value)
        if not (text := cell_text(value)):
            return b'<c s="%d"/>' % style
        text = escape(_SPECIAL.sub(lambda found: f"_x{ord(found[0]):04X}_", text), quote=False)
        return _TEXT_CELL % (style, text.encode())


def _holds_numbers(column: Cells) -> bool:
    return isinstance(column[0], np.ndarray) and not np.isinf(column[0]).any()


def _is_plain(column: Cells) -> bool:
    """Without a style, which takes as long to write as the number."""
    return isinstance(column[1], int) and not column[1]


def _numbers(columns: Sequence[Cells]) -> list[bytes]:
    """orjson writes the shortest exact digits of a whole array, ten times as fast as `repr`."""
    values = np.column_stack([values for values, _ in columns]).astype(np.float64, copy=False)
    with np.errstate(invalid="ignore"):
        whole = values.astype(np.int32)  # ratings and counts are thrice as fast to write so
    spelled = np.ascontiguousarray(whole if np.array_equal(whole, values) else values)
    text = orjson.dumps(spelled, option=orjson.OPT_SERIALIZE_NUMPY)[2:-2]
    if _is_plain(columns[0]):
        rows = [
            b"<c><v>%b</v></c>" % row.replace(b",", b"</v></c><c><v>") for row in text.split(b"],[")
        ]
    else:
        styles = np.column_stack([np.broadcast_to(own, len(values)) for _, own in columns])
        openings = _openings(int(styles.max()) + 1)
        between = np.column_stack([openings[0][styles[:, 0]], openings[1][styles[:, 1:]]])
        forms = b"%b" + text.replace(b"],[", b"</v></c>\n%b").replace(b",", b"%b") + b"</v></c>"
        rows = list(map(bytes.__mod__, forms.split(b"\n"), map(tuple, between.tolist())))
    return [row.replace(b"<v>null</v>", b"") for row in rows] if np.isnan(values).any() else rows


@lru_cache(16)
def _openings(styles: int) -> tuple[Objects, Objects]:
    """What comes before the number of a cell in each style: as the first, and after another."""
    first = [b'<c s="%d"><v>' % style for style in range(styles)]
    return np.array(first, object), np.array([b"</v></c>" + own for own in first], object)
