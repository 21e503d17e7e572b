"""A crisp two-mode partition, with the running sums that make exchanges cheap."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fuzzydesk.arrays import Flags, Floats, Ints, pieces
from fuzzydesk.engines.core.memberships import one_hot

MOST_COPIED_CELLS = 1_000_000  # a contiguous transpose is faster to read, if it is small to copy


class Side(NamedTuple):
    """The n objects of one mode in K clusters, facing m objects in L clusters."""

    values: Floats  # flat, so that both modes can share one array
    observed: Flags
    steps: tuple[int, int]  # cell (i, j) is at i·steps[0] + j·steps[1]
    weights: Floats  # (n,)
    labels: Ints  # (n,)
    sizes: Ints  # (K,)
    sums: Floats  # (L, n): each object's values, summed within the other mode's clusters
    counts: Floats  # (L, n): the weight of the cells in those sums
    blocks: Floats  # (4, K, L): room for the blocks' sums, counts and means, and a spare
    distances: Floats  # (K + 2, n): room for the distances, and two spare rows

    def copy(self) -> "Side":
        return self._replace(
            labels=self.labels.copy(),
            sizes=self.sizes.copy(),
            sums=self.sums.copy(),
            counts=self.counts.copy(),
        )


class Partition(NamedTuple):
    rows: Ints
    columns: Ints
    fit: float
    """The sum of squares that the block means account for."""


@dataclass(frozen=True)
class WeightedMatrix:
    """A table to partition, with weights on both modes so that it can be transposed."""

    values: Floats  # (n, m)
    observed: Flags  # (n, m)
    row_weights: Floats  # (n,)
    column_weights: Floats  # (m,)
    clusters: tuple[int, int]  # K and L

    @cached_property
    def gaps(self) -> Flags | None:
        """`observed`, or None when every cell is."""
        return None if self.observed.all() else self.observed

    @cached_property
    def transposed(self) -> "WeightedMatrix":
        values, observed = self.values.T, self.observed.T
        if values.size <= MOST_COPIED_CELLS:
            values, observed = np.ascontiguousarray(values), np.ascontiguousarray(observed)
        return WeightedMatrix(
            values, observed, self.column_weights, self.row_weights, self.clusters[::-1]
        )

    def row_sums(self, columns: Ints) -> tuple[Floats, Floats]:
        """The `sums` and `counts` (L, n) of the rows, for these column labels (m,)."""
        members = one_hot(columns, self.clusters[1]) * self.column_weights
        sums = np.ascontiguousarray(members @ self.values.T)
        counts = np.empty_like(sums)
        if self.gaps is None:
            counts[:] = members.sum(axis=1, keepdims=True)
        else:
            for block in pieces(*self.values.shape):
                counts[:, block] = members @ self.gaps[block].T
        return sums, counts

    def side(self, rows: Ints, sums: Floats, counts: Floats) -> Side:
        sizes = np.bincount(rows, minlength=self.clusters[0])
        n, m = self.values.shape
        steps = (m, 1) if self.values.flags.c_contiguous else (1, n)
        room = np.empty((4, *self.clusters)), np.empty((self.clusters[0] + 2, n))
        cells = self.values.ravel("K"), self.observed.ravel("K"), steps
        return Side(*cells, self.row_weights, rows.copy(), sizes, sums, counts, *room)

    def sides(self, rows: Ints, columns: Ints) -> tuple[Side, Side]:
        return (
            self.side(rows, *self.row_sums(columns)),
            self.transposed.side(columns, *self.transposed.row_sums(rows)),
        )

    def blocks(self, rows: Ints, columns: Ints) -> tuple[Floats, Floats]:
        """The mean and the weight of each block, (K, L)."""
        members = one_hot(rows, self.clusters[0]) * self.row_weights
        sums, counts = (members @ part.T for part in self.row_sums(columns))
        return np.divide(sums, counts, out=np.zeros_like(sums), where=counts > 0), counts

    def partition(self, rows: Ints, columns: Ints) -> Partition:
        means, counts = self.blocks(rows, columns)
        return Partition(rows, columns, float((means**2 * counts).sum()))
