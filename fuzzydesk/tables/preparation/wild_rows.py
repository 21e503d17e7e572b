"""Rows so far from all the others, as a typing slip makes them, that they would take a cluster."""

from typing import Any

import numpy as np

from fuzzydesk.arrays import Floats, Ints, order_statistics, pieces

FAR = 2.5
"""A wild row is this many times as far from the centre as any ordinary one."""
BY_CHANCE = 25.0
"""Among n values the farthest stands out more by chance, so BY_CHANCE / n is added to FAR."""
MOST_SHARE = 0.05  # more rows than this are a part of the data, however far out
SMALLEST_GROUP = 5  # this many far rows that lie together are a cluster
MOST_WILD = 200
SAMPLE_CELLS = 2_000_000


def wild_rows(values: Floats) -> Ints:
    """Of measurements (n, m), in which NaN is missing."""
    count = int(np.count_nonzero(~np.isnan(values).all(axis=1)))
    if count < 4:
        return np.empty(0, dtype=np.int64)
    scores = _RobustScores(order_statistics(values, max(200, SAMPLE_CELLS // values.shape[1])))
    radii = np.concatenate(
        [np.linalg.norm(scores(values[block]), axis=1) for block in pieces(*values.shape)]
    )
    most = min(max(1, int(MOST_SHARE * count)), MOST_WILD)
    farthest = np.argsort(-radii, kind="stable")[: most + 1]
    outer, inner = radii[farthest[:-1]], radii[farthest[1:]]
    gaps = np.flatnonzero((outer > _far(np.median(scores.counts)) * inner) & (inner > 0))
    if not len(gaps):
        return np.empty(0, dtype=np.int64)
    far = farthest[: gaps[-1] + 1]
    points, diameter = scores(values[far]), 2 * inner[gaps[-1]]
    near = np.array([np.linalg.norm(points - point, axis=1) <= diameter for point in points])
    return np.sort(far[near.sum(axis=1) < SMALLEST_GROUP])


def _far(count: Any) -> Any:
    return FAR + BY_CHANCE / np.maximum(count, 1)


class _RobustScores:
    """Each value's distance from its column's median, in units of the column's central range.

    An amount is judged by its logarithm where that is more symmetric: its long tail is no slip.
    """

    def __init__(self, sample: Floats) -> None:
        ordered = np.sort(sample, axis=0)
        counts, columns = (~np.isnan(ordered)).sum(axis=0), np.arange(sample.shape[1])
        self.counts = counts
        last = np.maximum(counts - 1, 0)
        trimmed = np.minimum(np.ceil(MOST_SHARE * counts).astype(np.int64), last // 2)
        marks = ordered[[trimmed, last // 2, last - trimmed], columns]
        # The offset keeps zeros finite, and scales with the unit.
        zeros = (ordered <= 0).sum(axis=0)
        self._offsets = np.where(
            zeros, ordered[np.minimum(zeros + (last - zeros) // 10, last), columns], 0.0
        )
        with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
            logged = np.log(marks + self._offsets)
            self._logged = (ordered[0] >= 0) & (_asymmetry(logged) < _asymmetry(marks))
            low, self._medians, high = np.where(self._logged, logged, marks)
            # A column that is nearly constant has no scale on which a value could be far.
            self._ranges = np.where(high > low, high / 2 - low / 2, np.inf)
            self._ranges *= _far(counts)  # a range from few values may be narrow by chance

    def __call__(self, values: Floats) -> Floats:
        values, logged = values.copy(), self._logged
        with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
            values[:, logged] = np.log(values[:, logged] + self._offsets[logged])
            scores = (values - self._medians) / self._ranges
        return np.asarray(np.clip(np.nan_to_num(scores, neginf=0.0), -1e100, 1e100))


def _asymmetry(marks: Floats) -> Floats:
    """Kelly's measure, without its sign."""
    low, median, high = marks / 2
    return np.asarray(np.abs((high - median) - (median - low)) / (high - low))
