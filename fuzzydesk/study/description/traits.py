"""The few things that mark each cluster, from which it gets its name."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fuzzydesk.arrays import Floats, Ints
from fuzzydesk.study.description.readings import SHARE_SPREAD, Form
from fuzzydesk.study.description.tallies import Tally

MARKED = 0.35  # standard deviations from the whole table, from which a difference is a trait
FEWEST_VALUES = 20  # behind a trait, unless that is over half the cluster
OUTDONE = 0.6  # the worth of a trait that another cluster has more of
LACK = 0.85  # the worth of being low; what rows are says more than what they are not
SECOND = 0.55  # of the first trait's worth, which a second must have
NEARLY_ALL, FEWEST_COLUMNS = 0.9, 3  # for a cluster to be high or low throughout
MOST_TRAITS = 2


class Trait(NamedTuple):
    column: int
    high: bool
    relative: bool  # it shows only after the preparation, as against the row's other values


@dataclass(frozen=True, eq=False)
class Marks:
    originals: Tally
    prepared: Tally
    sizes: Ints
    forms: Ints
    sources: Ints
    in_sequence: bool

    @cached_property
    def _gain(self) -> Floats:
        """(K, 1). A cluster of most rows is itself the average, so it is set against the others."""
        totals = self.prepared.counts.max(axis=1, keepdims=True)
        others = 1 - totals / (totals.sum() or 1.0)
        return 1 / np.where((others > 0) & (others < 0.5), others, 1.0)

    @cached_property
    def _shown(self) -> Floats:
        return self.originals.contrasts * self._gain

    @cached_property
    def _contrasts(self) -> Floats:
        """(K, m), in the values that made the clusters; 0 where a mean rests on few.

        A cluster that they do not mark may still differ in what the preparation removed.
        """
        enough = self.originals.bases >= np.minimum(FEWEST_VALUES, self.sizes[:, None] / 2)
        own = np.where(enough, self.prepared.contrasts * self._gain, 0.0)
        marked = (np.abs(own) >= MARKED).any(axis=1, keepdims=True)
        return np.where(marked | ~enough, own, self._shown)

    @cached_property
    def _worth(self) -> Floats:
        own, spreads = self._contrasts, np.nan_to_num(self.originals.whole.spreads)
        utmost = np.where(own > 0, own == own.max(axis=0), own == own.min(axis=0))
        # A rare answer's small spread would make much of a few rows.
        evenness = np.where(self.forms == Form.SHARE, spreads / SHARE_SPREAD, 1.0)
        worth = np.abs(own) * evenness * np.where(utmost, 1, OUTDONE) * np.where(own > 0, 1, LACK)
        return np.where(np.abs(own) >= MARKED, worth, 0.0)

    @cached_property
    def _traits(self) -> list[list[Trait]]:
        return list(map(self._traits_of, range(len(self.sizes))))

    def traits(self, cluster: int) -> list[Trait]:
        """The strongest first, and one to a category. A curve has one peak and one trough."""
        return list(self._traits[cluster])

    def _traits_of(self, cluster: int) -> list[Trait]:
        worth, high = self._worth[cluster], self._contrasts[cluster] > 0
        relative = self._shown[cluster] * np.where(high, 1, -1) < MARKED / 2
        misleading = relative & (self.forms == Form.SHARE)
        ranked = np.flatnonzero((worth > SECOND * worth.max()) & ~misleading)
        ranked = ranked[np.argsort(-worth[ranked], kind="stable")]
        kinds = (high if self.in_sequence else self.sources)[ranked]
        firsts = ranked[np.sort(np.unique(kinds, return_index=True)[1])[:MOST_TRAITS]]
        return [Trait(own, bool(high[own]), bool(relative[own])) for own in firsts.tolist()]

    def throughout(self, cluster: int) -> bool | None:
        """Whether it is high, or low, in nearly every column; None if neither."""
        own, shown = self._contrasts[cluster], self._shown[cluster]
        if len(np.unique(self.sources)) == len(own) >= FEWEST_COLUMNS:
            for sign in (1, -1):
                marked = np.minimum(own * sign, shown * sign)
                if np.mean(marked >= MARKED) >= NEARLY_ALL and marked.min() > -MARKED:
                    return sign > 0
        return None

    def breadth(self, cluster: int) -> float:
        """Its spread, against that of the whole table."""
        own, whole = self.prepared.spreads[cluster], self.prepared.whole.spreads
        return float(np.nansum(own) / (np.nansum(whole) or 1.0))

    def parting(self, clusters: list[int]) -> int:
        """The column in which the two nearest of these clusters lie furthest apart."""
        gaps = np.diff(np.sort(self.originals.contrasts[clusters], axis=0), axis=0).min(axis=0)
        return int(
            np.where(np.isnan(self.originals.means[clusters]).any(axis=0), -1, gaps).argmax()
        )
