"""Numbers such as 99 or −99 that stand for "no answer", far outside a column's scale."""

import numpy as np

from fuzzydesk.arrays import Floats, order_statistics
from fuzzydesk.tables.column import Column, extents_of
from fuzzydesk.tables.inference.counts import are_counts
from fuzzydesk.tables.yardsticks import MAINLY, NEARLY_ALL, SAMPLE

_HIGH = (77, 88, 97, 98, 99, 777, 888, 997, 998, 999, 9997, 9998, 9999, 99999, 999999)
_LOW = (-77, -88, -97, -98, -99, -99.9, -99.99, -999, -999.9, -999.25, -9999, -99999)
_NEAR = (9, -9, -8, -7, -1)  # only when several columns of ratings agree
_CODES = np.array([*_HIGH, *_LOW], dtype=np.float64)


def find_codes(numeric: list[Column]) -> list[tuple[float, ...]]:
    """For each column, the values in it that mean missing."""
    columns, (low, high, _) = [own.values for own in numeric], np.array(extents_of(numeric)).T
    suspect = np.isin(low, [*_LOW, *_NEAR]) | np.isin(high, [*_HIGH, *_NEAR])
    found: list[tuple[float, ...]] = [()] * len(columns)
    scales = {}
    for place in np.flatnonzero(suspect).tolist():
        present = np.unique(columns[place][~np.isnan(columns[place])])
        codes, rest = present[np.isin(present, _CODES)], present[~np.isin(present, _CODES)]
        if len(rest):
            scales[place] = rest
            # A few gaps may have been filled in with means.
            whole = bool(np.mean(columns[place] % 1 > 0) <= 1 - NEARLY_ALL)
            low[place], high[place] = rest[0], rest[-1]
            found[place] = tuple(code for code in codes.tolist() if _is_far(code, rest, whole))
    # A code that one column proves needs less proof in the others, such as mean scores.
    if proven := list(set().union(*found)):
        for place, rest in scales.items():
            present = np.unique(columns[place][np.isin(columns[place], proven)])
            far = [code for code in present.tolist() if _is_far(code, rest, True)]
            found[place] = tuple(sorted({*found[place], *far}))
    # In a table of counts, a rare species may well be seen 99 times at one site.
    counts = any(found) and _hold_counts(columns)
    if counts or np.nanmax(high, initial=0) > 12:
        for place in scales:
            if counts or (np.mean(columns[place] == 0) > 1 - MAINLY and high[place] > 1):
                found[place] = tuple(code for code in found[place] if code < 0 or code > 900)
    for code in _NEAR:
        ratings = [place for place, rest in scales.items() if _beside_ratings(code, rest)]
        between = (high > 7) & (high < 12) if code > 0 else (low < 1) & (low > -7)
        between[ratings] = False
        if len(ratings) >= 2 and not between.any() and len(columns[0]) >= 15:
            for place in ratings:
                found[place] += (float(code),)
    return found


def far_codes_as_gaps(values: Floats) -> Floats:
    """For judging a block's shape, which a few codes would spoil."""
    return np.where(np.isin(values, _CODES), np.nan, values)


def _hold_counts(columns: list[Floats]) -> bool:
    some = [order_statistics(column[:, None], SAMPLE) for column in columns]
    return are_counts(far_codes_as_gaps(np.hstack(some)))


def without_codes(values: Floats) -> Floats:
    """Less every number that might be a code."""
    return values[~np.isin(values, [*_CODES, *_NEAR])]


def _is_far(code: float, rest: Floats, whole: bool) -> bool:
    span = float(rest[-1] - rest[0])
    gap = max(rest[0] - code, code - rest[-1])
    if whole and rest[0] >= -10 and rest[-1] <= 11:
        return bool(gap > 3 * span)
    if code < 0:
        return len(rest) > 2 and bool(gap > (span / 10 if rest[0] >= 0 else 3 * span))
    return code > 900 and len(rest) > 4 and bool(gap > 4 * span)


def _beside_ratings(code: float, rest: Floats) -> bool:
    scale = rest[~np.isin(rest, _NEAR)]
    if code not in rest or len(scale) < 2 or (scale % 1).any():
        return False
    return bool(
        scale[0] >= 1 and scale[-1] <= (5 if code > 0 else 11) and (code != -1 or len(scale) > 2)
    )
