"""Means and spreads by cluster, gathered in one pass over the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fuzzydesk.arrays import Floats, Ints, column_ends
from fuzzydesk.engines.memberships import one_hot
from fuzzydesk.engines.parallel import in_blocks


@dataclass(frozen=True, eq=False)
class Tally:
    """For each cluster and column (K, m). Means are NaN where a cluster has no value."""

    counts: Floats
    means: Floats
    spreads: Floats

    def by(self, labels: Ints, count: int) -> "Tally":
        """Pool the columns by `labels`."""
        members = one_hot(labels, count).T
        counts = self.counts @ members
        shares = self.counts / np.where(counts > 0, counts, 1.0)[:, labels % count]
        means = np.where(counts > 0, (shares * np.nan_to_num(self.means)) @ members, np.nan)
        means[np.abs(means) < 1e-12 * ((shares * np.abs(np.nan_to_num(self.means))) @ members)] = 0
        gaps = np.nan_to_num(np.hypot(self.spreads, self.means - means[:, labels % count]))
        unit = np.maximum(gaps.max(axis=1, keepdims=True), 1e-308)
        return Tally(counts, means, np.sqrt((shares * (gaps / unit) ** 2) @ members) * unit)

    def pooled(self, edges: Sequence[int]) -> "Tally":
        """Pool each run of clusters from one edge to the next."""
        labels = np.searchsorted(edges, np.arange(len(self.counts)), side="right") - 1
        turned = Tally(self.counts.T, self.means.T, self.spreads.T).by(labels, len(edges) - 1)
        return Tally(turned.counts.T, turned.means.T, turned.spreads.T)

    @cached_property
    def whole(self) -> "Tally":
        """All clusters together, as (m,)."""
        one = self.pooled([0, len(self.counts)])
        return Tally(one.counts[0], one.means[0], one.spreads[0])

    def explained(self, whole: "Tally") -> float:
        """The share of the variation in `whole` that these means account for."""
        unit = whole.spreads.max() or 1.0
        within, total = (
            np.nansum(part.counts * (part.spreads / unit) ** 2) for part in (self, whole)
        )
        return max(0.0, float(1 - within / total)) if total else 0.0

    @cached_property
    def contrasts(self) -> Floats:
        """How far each mean lies from its column's, in the column's standard deviations."""
        spreads = np.where(self.whole.spreads > 0, self.whole.spreads, np.inf)
        return np.asarray(np.nan_to_num((self.means - self.whole.means) / spreads))


def tally(values: Floats, labels: Ints, count: int, weights: Floats | None) -> Tally:
    low, high = np.nan_to_num(column_ends(values))
    reach = high - low
    reach[reach == 0] = 1.0

    def work(block: slice) -> Floats:
        members = one_hot(labels[block], count) * (1.0 if weights is None else weights[block])
        scaled = (values[block] - low) / reach
        present = ~np.isnan(scaled)
        scaled[~present] = 0.0
        return np.array([members @ present, members @ scaled, members @ scaled**2])

    counts, sums, squares = np.sum(in_blocks(work, *values.shape), axis=0)
    means, squares = (part / np.where(counts > 0, counts, np.nan) for part in (sums, squares))
    means_back = low + means * reach
    means_back[np.abs(means_back) < 1e-12 * np.abs(low)] = 0  # rounding would show as 7e-17
    return Tally(counts, means_back, np.sqrt(np.maximum(squares - means**2, 0)) * reach)


def misfits(
    values: Floats, labels: Ints, centres: Floats, unit: float
) -> tuple[tuple[Floats, Ints], tuple[Floats, Ints]]:
    """For rows, then columns: the mean squared gap to `centres`, in `unit`, and the count."""
    squares, counts = np.empty(len(values)), np.empty(len(values), dtype=np.int64)

    def work(block: slice) -> Floats:
        gaps = ((values[block] - centres[labels[block]]) / unit) ** 2
        present = ~np.isnan(gaps)
        gaps[~present] = 0.0
        squares[block], counts[block] = gaps.sum(axis=1), present.sum(axis=1)
        return np.array([gaps.sum(axis=0), present.sum(axis=0)])

    column_squares, column_counts = np.sum(in_blocks(work, *values.shape), axis=0)
    return (
        (squares / np.maximum(counts, 1), counts),
        (column_squares / np.maximum(column_counts, 1), column_counts.astype(np.int64)),
    )
