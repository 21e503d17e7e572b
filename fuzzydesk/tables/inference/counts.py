"""Whether a block of columns holds counts of things, such as species by site."""

import numpy as np

from fuzzydesk.arrays import Flags, Floats, evenly, order_statistics
from fuzzydesk.tables.extent import LONGEST_SCALE
from fuzzydesk.tables.yardsticks import FEW, HALF, MOSTLY, RARELY, SAMPLE

FEWEST_COLUMNS = FEW
FEWEST_IN_BATTERY = 4  # so many columns with the same answers are questions on one scale


def sampled(values: Floats) -> Floats:
    """Each column's distribution. Of many columns, some from the lowest to the highest."""
    values = order_statistics(values, SAMPLE)
    if values.shape[1] <= SAMPLE:
        return values
    return values[:, np.argsort(np.nansum(values, axis=0))[evenly(values.shape[1], SAMPLE)]]


def are_counts(values: Floats) -> bool:
    """For an (n, m) array with NaN. Ratings, 0/1 ticks and whole measurements are not counts."""
    values = sampled(values)
    values = values[:, (values > 0).any(axis=0) | (values < 0).any(axis=0)]
    telling = values[:, (values > 1).any(axis=0)]  # 0 and 1 alone could be anything
    if telling.shape[1] < FEWEST_COLUMNS or (values < 0).any() or (values % 1 > 0).any():
        return False
    return bool(
        tail_off_from_zero(telling).mean() >= MOSTLY
        and (values == 0).any(axis=0).mean() >= HALF
        and not share_a_top(values)
    )


def tail_off_from_zero(values: Floats) -> Flags:
    """For each column, whether it starts near 0 and most of it lies low, as counts do."""
    low, high = np.fmin.reduce(values), np.fmax.reduce(values)
    mean = np.nansum(values, axis=0) / np.maximum(np.isfinite(values).sum(axis=0), 1)
    return np.asarray((low >= 0) & (low <= RARELY * high) & (mean < 0.45 * high))


def share_a_top(values: Floats) -> bool:
    """Whether many columns end at the same highest value, as the answers on one scale do."""
    tops, reaching = np.unique(np.fmax.reduce(values), return_counts=True, equal_nan=False)
    # Two columns of counts often end alike by chance, and three may do so far above any scale.
    least = max(FEW + (np.nanmax(tops) > LONGEST_SCALE), len(values.T) / 3)
    highest = reaching[np.nanargmax(tops)] >= least
    return bool(highest or (reaching[tops > 1] > max(2, len(values.T) / 2)).any())
