"""What Automatic knows of the numeric columns. Neither order nor copies of the rows change it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fuzzydesk.arrays import Flags, Floats, Ints, pieces
from fuzzydesk.deferred import pd
from fuzzydesk.tables.preparation.curves import Curve
from fuzzydesk.tables.preparation.learning import learn
from fuzzydesk.tables.preparation.skew import curve_for
from fuzzydesk.tables.preparation.statistics import ROUNDING, Distribution, moments
from fuzzydesk.tables.preparation.steps import Preparation

QUANTILES = 100
MOST_COLUMNS = 300  # that are looked at; more tell nothing new of the table's kind


@dataclass(frozen=True, eq=False)
class Survey:
    table: Floats
    weights: Floats | None
    numeric: Flags
    places: Ints
    """Of the columns that are looked at. All of them vary."""
    means: Floats
    spreads: Floats

    @classmethod
    def of(cls, values: Floats, weights: Floats | None, numeric: Flags) -> "Survey":
        means, spreads = moments(values, weights)
        order = np.lexsort((means, spreads))
        order = order[(numeric & (spreads > 1e-12 * np.abs(means)))[order]]
        places = order[np.linspace(0, len(order) - 1, min(len(order), MOST_COLUMNS)).astype(int)]
        return cls(values, weights, numeric, places, means[places], spreads[places])

    def column(self, place: int) -> Distribution:
        return Distribution.of(self.table[:, place], self.weights)

    @cached_property
    def _summaries(self) -> tuple[Floats, Flags]:
        outlines, skewed = [], []
        for own in map(self.column, self.places):
            outlines.append([own.values[0], *own.quantiles(QUANTILES), own.values[-1]])
            skewed.append(curve_for(own)[0] is not Curve.STRAIGHT)
        return np.array(outlines).T, np.array(skewed)

    @property
    def outline(self) -> Floats:
        """Each column's lowest value, its quantiles and its highest."""
        return self._summaries[0]

    @property
    def skewed(self) -> Flags:
        return self._summaries[1]

    @cached_property
    def correlations(self) -> Floats:
        """Each from the rows that have both values."""
        products, totals = np.zeros((2, len(self.places), len(self.places)))
        for block in pieces(len(self.table), len(self.places)):
            scores = (self.table[block][:, self.places] - self.means) / self.spreads
            present = (~np.isnan(scores)).astype(np.float64)
            if self.weights is not None:
                present *= np.sqrt(self.weights[block])[:, None]
            scores = np.nan_to_num(scores) * present
            products += scores.T @ scores
            totals += present.T @ present
        return np.asarray(products / np.where(totals > 0, totals, 1.0))

    @cached_property
    def noise(self) -> Floats:
        """The spread that each column does not share with the one most like it."""
        likeness = np.abs(self.correlations - np.diag(self.correlations.diagonal())).max(axis=1)
        return np.asarray(self.spreads * np.sqrt(np.maximum(1 - likeness, 0)))

    @cached_property
    def levels(self) -> Distribution:
        """Of how far each row lies above the columns' means, in the largest column's spread."""
        blocks = pieces(len(self.table), len(self.places))
        gaps = (pd.DataFrame(self.table[own][:, self.places] - self.means) for own in blocks)
        levels = np.concatenate([own.mean(axis=1) for own in gaps]) / self.spreads.max()
        return Distribution.of(levels, self.weights)

    def skewness_after(self, preparation: Preparation) -> float:
        """Of all cells together, after steps that learn nothing."""
        sums = np.zeros(4)
        for block in pieces(*self.table.shape):
            cells = self.table[block, self.numeric]
            weights = np.ones(len(cells)) if self.weights is None else self.weights[block]
            learn(preparation, cells, weights)
            powers = (~np.isnan(cells)).astype(np.float64)
            np.nan_to_num(cells, copy=False)
            for order in range(4):
                sums[order] += weights @ powers.sum(axis=1)
                powers *= cells
        _, mean, square, cube = sums / sums[0]
        variance = max(square - mean**2, ROUNDING * square)
        return float((cube - 3 * mean * square + 2 * mean**3) / variance**1.5)

    def noise_share_after(self, preparation: Preparation) -> float:
        """How much of the variance would be noise."""
        values = self.table[:, self.numeric]
        learn(preparation, values, self.weights)
        after = Survey.of(values, self.weights, self.numeric[self.numeric])
        return float(np.sum(after.noise**2) / np.sum(after.spreads**2)) if len(after.places) else 1

    @cached_property
    def distinct_rows(self) -> int:
        keys = pd.util.hash_pandas_object(pd.DataFrame(self.table, copy=False), index=False)
        return int((keys if self.weights is None else keys[self.weights > 0]).nunique())
