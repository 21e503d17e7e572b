"""Weighted summaries of columns that may have gaps."""

from typing import NamedTuple

import numpy as np

from fuzzydesk.arrays import Floats, column_ends, pieces

SCALE_POINTS = 11  # at most, as in a rating from 0 to 10
ROUNDING = 1e-9  # shares that differ by less are equal, in whatever order they were added up


def row_totals(values: Floats) -> Floats:
    """Added up from the lowest, so that even the last digit owes nothing to the terms' order.

    That digit decides exact ties in a search, and tables of levels are full of them.
    """
    return np.asarray(np.nansum(np.sort(np.ascontiguousarray(values), axis=1), axis=1))


def moments(values: Floats, weights: Floats | None = None) -> tuple[Floats, Floats]:
    """Each column's mean and standard deviation, without its gaps; both 0 for an empty column."""
    low, high = np.nan_to_num(column_ends(values))
    reach = high / 2 - low / 2
    reach[reach == 0] = 1.0  # working in units of the range keeps 1e300 and 1e-300 squarable
    totals = np.zeros((3, values.shape[1]))
    for some in pieces(*values.T.shape):
        scaled = np.subtract(values.T[some], low[some, None], order="C")
        scaled /= reach[some, None]
        present = ~np.isnan(scaled)
        scaled[~present] = 0.0
        if weights is None:
            scaled.sort(axis=1)  # as `row_totals` does, but once for both sums
            totals[:, some] = [own.sum(axis=1) for own in (present, scaled, scaled**2)]
        else:
            totals[:, some] = [row_totals(own * weights) for own in (present, scaled, scaled**2)]
    mean, square = totals[1:] / np.where(totals[0] > 0, totals[0], 1.0)
    return low + mean * reach, np.sqrt(np.maximum(square - mean**2, 0.0)) * reach


class Distribution(NamedTuple):
    """A column's distinct values, rising, and the share of the weight that each has."""

    values: Floats
    shares: Floats

    @classmethod
    def of(cls, column: Floats, weights: Floats | None = None) -> "Distribution":
        counted = ~np.isnan(column)
        if weights is None:
            values, counts = np.unique(column[counted], return_counts=True)
            return cls(values, counts / max(counts.sum(), 1))
        counted &= weights > 0
        values, places = np.unique(column[counted], return_inverse=True)
        totals = np.bincount(places, weights[counted]).astype(np.float64)
        return cls(values, totals / (totals.sum() or 1.0))

    def at(self, shares: Floats) -> Floats:
        """The first values that reach these shares of the weight."""
        reached = np.cumsum(self.shares)
        return np.asarray(self.values[np.searchsorted(reached, shares * reached[-1] - ROUNDING)])

    def quantiles(self, count: int) -> Floats:
        """Values that each stand for an equal part of the weight."""
        return self.at((np.arange(count) + 0.5) / count)

    @property
    def ranks(self) -> Floats:
        """From 0 to 1. Ties share their middle rank."""
        return np.cumsum(self.shares) - self.shares / 2


def is_short_scale(distinct: Floats) -> bool:
    """Whether the distinct values, in order, are just two, or a few even steps."""
    if len(distinct) <= 2 or len(distinct) > SCALE_POINTS:
        return len(distinct) <= 2
    gaps = np.diff(distinct)
    steps = np.minimum(gaps, SCALE_POINTS * gaps.min()) / gaps.min()  # capped, or it may overflow
    return bool(np.allclose(steps, steps.round()) and steps.round().sum() < SCALE_POINTS)
