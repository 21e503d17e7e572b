"""Numbers such as 99 or −99 that stand for "no answer", far outside a column's scale."""

from itertools import accumulate

import numpy as np

from fuzzydesk.arrays import Floats, order_statistics
from fuzzydesk.tables.column import Column, extents_of
from fuzzydesk.tables.extent import LONGEST_SCALE
from fuzzydesk.tables.inference.counts import are_counts
from fuzzydesk.tables.yardsticks import FEW, HANDFUL, MAINLY, MANY, NEARLY_ALL, RARELY, SAMPLE

_TOP = LONGEST_SCALE + 1  # of a scale that counts from 1
_NEAR = (9, -9, -8, -7, -1)  # only when several columns of ratings agree
_NULL_OF_WELL_LOGS = -999.25
# Codes fill their field, of either sign: 88, 777, 9999, 998, −99.9.
_FILLED = [
    float(digits)
    for nines in accumulate("9" * HANDFUL)
    for last in "789"
    for digits in (nines + last, last * len(nines) + last)
]
_CODES = np.unique(
    [
        *(sign * code for code in _FILLED for sign in (1, -1)),
        *(-float(f"{code:.0f}.{nines}") for code in _FILLED for nines in ("9", "99")),
        _NULL_OF_WELL_LOGS,
    ]
)


def find_codes(numeric: list[Column]) -> list[tuple[float, ...]]:
    """For each column, the values in it that mean missing."""
    columns, (low, high, _) = [own.values for own in numeric], np.array(extents_of(numeric)).T
    suspect = np.isin([low, high], [*_CODES, *_NEAR]).any(axis=0)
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
    if counts or np.nanmax(high, initial=0) > _TOP:
        for place in scales:
            if counts or (np.mean(columns[place] == 0) > 1 - MAINLY and high[place] > 1):
                found[place] = tuple(code for code in found[place] if not _is_ordinary(code))
    for code in _NEAR:
        ratings = [place for place, rest in scales.items() if _beside_ratings(code, rest)]
        between = (high >= code - 1) & (high <= _TOP) if code > 0 else (low < 1) & (low > -7)
        between[ratings] = False
        if len(ratings) >= 2 and not between.any() and len(columns[0]) >= MANY:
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


def _is_ordinary(code: float) -> bool:
    """As an age, a count or a percentage."""
    return 0 < code < 100


def _is_far(code: float, rest: Floats, whole: bool) -> bool:
    """Beyond the `rest` by several times their range, or below 0 where they never are."""
    on_a_scale = whole and np.abs(rest).max() <= _TOP
    if not on_a_scale and (_is_ordinary(code) or len(rest) < (FEW if code < 0 else HANDFUL)):
        return False
    gap = max(rest[0] - code, code - rest[-1])
    return bool(gap > (RARELY if code < 0 <= rest[0] else FEW) * (rest[-1] - rest[0]))


def _beside_ratings(code: float, rest: Floats) -> bool:
    scale = rest[~np.isin(rest, _NEAR)]
    if code not in rest or len(scale) < 2 or (scale % 1).any():
        return False
    return bool(
        scale[0] >= 1
        and scale[-1] <= (HANDFUL if code > 0 else _TOP)
        and (code != -1 or len(scale) > 2)
    )
