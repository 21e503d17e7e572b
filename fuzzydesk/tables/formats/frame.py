"""A pandas DataFrame as a sheet: the cells that its CSV would hold, but numbers stay numbers."""

from __future__ import annotations

import datetime
from collections.abc import Hashable
from numbers import Real
from typing import Any

import numpy as np

from fuzzydesk.arrays import Floats
from fuzzydesk.deferred import pd
from fuzzydesk.tables.column import Kind, as_text
from fuzzydesk.tables.formats.sheet import Declared, Sheet, SheetBuilder
from fuzzydesk.tables.limits import check_size

LONGEST_EXACT = 10**15  # float64 may change a whole number of more digits, such as an ID
MOST_NARROW_DIGITS = 9  # enough to tell any two float32 apart


def name_of(key: Hashable) -> str:
    """A column's key as text. The levels of a MultiIndex are joined, as header rows are."""
    parts = key if isinstance(key, tuple) else (key,)
    names = (" ".join(as_text(_cell(part)).split()) for part in parts)
    return " ".join(dict.fromkeys(filter(None, names)))


def label_levels(index: pd.Index) -> list[pd.Index]:
    """The levels of an index that names the rows. A plain range only counts them."""
    if index.name is None and index.equals(pd.RangeIndex(len(index))):
        return []
    levels = map(index.get_level_values, range(index.nlevels))
    return [level for level in levels if level.notna().any()]


def sheet_of_frame(frame: pd.DataFrame) -> Sheet:
    """One header row, then the rows; the index comes first."""
    columns = [*(level.to_series() for level in label_levels(frame.index))]
    columns += [column for _, column in frame.items()]
    check_size(len(frame), len(columns))
    builder = SheetBuilder(len(frame) + 1, len(columns))
    builder.add_rows([[name_of(column.name) for column in columns]])
    numbers, codes = builder.new_rows(len(frame))
    for place, column in enumerate(columns):
        if pd.api.types.is_float_dtype(column) or _holds_exact_integers(column):
            numbers[:, place] = _floats(column)
            continue
        cells = np.fromiter(map(_cell, column.tolist()), object, len(column))
        numeric = np.array([type(cell) is float for cell in cells], dtype=bool)
        numbers[numeric, place] = cells[numeric]
        codes[~numeric, place] = builder.encode(cells[~numeric].tolist())
    labels = len(columns) - frame.shape[1]
    kinds = {place: _declared(column) for place, column in enumerate(columns) if place >= labels}
    return builder.finish(declared={p: own for p, own in kinds.items() if own})


def _declared(column: pd.Series) -> Declared | None:
    if not isinstance(column.dtype, pd.CategoricalDtype):
        return Declared(Kind.YES_NO) if pd.api.types.is_bool_dtype(column) else None
    if not column.dtype.ordered:
        return Declared(Kind.CATEGORY)
    levels = column.dtype.categories
    if (
        pd.api.types.is_numeric_dtype(levels)
        and not pd.api.types.is_bool_dtype(levels)
        and levels.is_monotonic_increasing
    ):
        return Declared(Kind.SCALE)
    return Declared(Kind.SCALE, tuple(as_text(_cell(level)) for level in levels.tolist()))


def _holds_exact_integers(column: pd.Series) -> bool:
    return (
        pd.api.types.is_integer_dtype(column)
        and not (np.abs(_floats(column)) >= LONGEST_EXACT).any()
    )


def _floats(column: pd.Series) -> Floats:
    values = column.to_numpy(np.float64, na_value=np.nan)
    stored = column.dtype.type
    return _as_printed(values, stored) if stored in (np.float16, np.float32) else values


def _as_printed(values: Floats, narrow: Any) -> Floats:
    """The shortest decimals that give these narrow floats: 0.1, not 0.10000000149."""
    printed = values.copy()
    pending = np.flatnonzero(np.isfinite(values) & (values != 0))
    for digits in range(np.finfo(narrow).precision, MOST_NARROW_DIGITS + 1):
        own = values[pending]
        scale = 10.0 ** (digits - 1 - np.floor(np.log10(np.abs(own))))
        rounded = np.round(own * scale) / scale
        with np.errstate(over="ignore"):
            same = rounded.astype(narrow) == own
        printed[pending[same]], pending = rounded[same], pending[~same]
    return printed


def _cell(value: Any) -> Any:
    """A float, a date without a time zone, a duration, or text, which is empty for a gap."""
    if isinstance(value, str):
        return str(value)
    if pd.isna(value) is True:
        return ""
    if isinstance(value, Real) and not isinstance(value, bool):
        too_long = isinstance(value, int | np.integer) and abs(int(value)) >= LONGEST_EXACT
        return str(value) if too_long else float(value)
    if isinstance(value, datetime.date) and getattr(value, "tzinfo", None) is None:
        return value.to_pydatetime(warn=False) if isinstance(value, pd.Timestamp) else value
    if isinstance(value, datetime.timedelta):
        return value.to_pytimedelta() if isinstance(value, pd.Timedelta) else value
    return str(value)
