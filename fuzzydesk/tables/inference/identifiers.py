"""Whole numbers that name or count the rows, or the units that the rows belong to."""

import numpy as np

from fuzzydesk.arrays import Floats
from fuzzydesk.tables.extent import LONGEST_SCALE, Extent
from fuzzydesk.tables.inference import name_hints as hints
from fuzzydesk.tables.yardsticks import ENOUGH_ROWS, HANDFUL, MOSTLY, NEARLY_ALL, PARTLY

_LONG = 10**7  # hardly a quantity keeps to eight or more digits in every row


def is_named_identifier(
    name: str, values: Floats, extent: Extent, *, rated: bool, leading: bool
) -> bool:
    """`leading`: no quantity comes before it."""
    if hints.IDENTIFIER.fullmatch(name):
        return True
    if hints.LONG_CODE.fullmatch(name):
        return extent.low > 100
    if hints.CODE.fullmatch(name):
        return not rated or is_unique(values)
    if hints.UNIT.fullmatch(name):  # `school` or `hospital` may also count years or stays
        return is_unique(values) if rated else extent.low >= 1 and _is_numbering(values, extent)
    if hints.NUMBER_OF_UNIT.fullmatch(name) and _is_from_one_series(extent):
        return True
    ends_in_id = hints.ENDS_IN_ID.fullmatch(name)
    if not (ends_in_id or hints.SERIAL.fullmatch(name)):
        return False
    present = values[~np.isnan(values)]
    steps = np.diff(present)
    if ends_in_id:
        in_order = leading and len(steps) >= HANDFUL and bool((steps >= 0).all())
        return not extent.is_short and (in_order or _is_from_one_series(extent))
    if hints.COUNT_OR_SERIAL.fullmatch(name):
        dense = extent.high - extent.low < 2 * len(present)
        rising = (steps > 0).all() and (leading or len(present) > HANDFUL)
        return bool(is_unique(present) and (rising or (leading and dense)))
    if " " not in name and leading and (steps >= 0).all():
        return True
    return bool(is_unique(present) and (leading or (steps > 0).all()))


def is_identifier(present: Floats, extent: Extent, *, first: bool, heads: bool) -> bool:
    """By the values alone. `heads`: it stands where IDs do, just before the names."""
    steps = len(present) - 1
    rising = extent.high - extent.low >= steps and bool((np.diff(present) > 0).all())
    if heads and rising and steps > 0:
        return True
    if steps < HANDFUL:
        return False
    if heads and _is_from_one_series(extent):
        return True
    if rising and (np.diff(present) == 1).mean() >= MOSTLY:
        return first or extent.low <= 1 or _has_one_width(extent, 100)
    if len(present) >= ENOUGH_ROWS and _has_one_width(extent, _LONG):
        return _is_from_one_series(extent) and bool((present % 10).any())
    return _numbers_units(present, extent)


def rank_places(measured: dict[int, Floats], ends: list[Extent]) -> list[int]:
    """Columns that run from 1 to the number of rows, in any order. Many such are the data."""
    places = [
        place
        for place, values in measured.items()
        if ends[place].whole
        and len(values) >= ENOUGH_ROWS
        and ends[place].low == 1
        and NEARLY_ALL * len(values) <= ends[place].high <= len(values)
        and len(np.unique(values)) >= NEARLY_ALL * len(values)
    ]
    return places if len(places) <= 2 and len(places) < len(measured) / 2 else []


def is_unique(values: Floats) -> bool:
    present = values[~np.isnan(values)]
    return len(present) > 1 and len(np.unique(present)) >= NEARLY_ALL * len(present)


def _has_one_width(extent: Extent, least: int) -> bool:
    return extent.low >= least and len(f"{extent.low:.0f}") == len(f"{extent.high:.0f}")


def _is_from_one_series(extent: Extent) -> bool:
    """Long numbers that differ in their last digits."""
    return _has_one_width(extent, 1000) and extent.low < extent.high < (1 + PARTLY) * extent.low


def _is_numbering(values: Floats, extent: Extent) -> bool:
    """Unlike amounts, numbers that are handed out have one width, come in runs or leave no gaps."""
    present = values[~np.isnan(values)]
    distinct, steps = len(np.unique(present)), np.diff(present)
    return bool(
        _has_one_width(extent, 100)
        or (extent.low == 1 and distinct >= MOSTLY * extent.high)
        or np.count_nonzero(steps) <= len(steps) / 2
        or is_unique(present)
    )


def _numbers_units(present: Floats, extent: Extent) -> bool:
    """1, 1, 1, 2, 2, 2, …: in a panel, most units have equally many rows, one after another."""
    if extent.low != 1 or extent.high < LONGEST_SCALE + 2:
        return False
    starts = np.flatnonzero(np.diff(present, prepend=np.nan))
    if len(starts) != extent.high:
        return False
    lengths = np.bincount(np.diff(starts, append=len(present)))
    return bool(lengths.argmax() > 1 and lengths.max() >= len(starts) / 2)
