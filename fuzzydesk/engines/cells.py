"""The numbers as the engines want them: centred, scaled, and zero where missing."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from fuzzydesk.arrays import Flags, Floats, Ints, evenly
from fuzzydesk.engines.parallel import in_blocks
from fuzzydesk.messages import Message, Problem


@dataclass(frozen=True)
class Cells:
    """The rows and columns of `source` that take part: those with a value and some weight."""

    source: Floats
    rows: Ints
    columns: Ints
    values: Floats  # (n, m): (source - offset) / scale
    observed: Flags  # (n, m)
    weights: Floats  # (n,): in units of weight_unit
    offset: Floats  # (m,)
    scale: float
    weight_unit: float

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.columns)

    @cached_property
    def complete(self) -> bool:
        return bool(self.observed.all())

    @cached_property
    def row_squares(self) -> Floats:
        return np.asarray(np.einsum("ij,ij->i", self.values, self.values))

    @cached_property
    def column_counts(self) -> Floats:
        return np.asarray(np.einsum("i,ij->j", self.weights, self.observed))

    @cached_property
    def column_sums(self) -> Floats:
        return np.asarray(np.einsum("i,ij->j", self.weights, self.values))

    @cached_property
    def squares(self) -> float:
        return float(np.einsum("i,i->", self.weights, self.row_squares))

    @property
    def variation(self) -> float:
        """The sum of squares about the grand mean."""
        return self.squares - float(self.column_sums.sum() ** 2 / self.column_counts.sum())

    def in_source_units(self, criterion: float) -> float:
        return max(float(criterion), 0.0) * self.scale * self.scale * self.weight_unit

    def sample(self, size: int, random: np.random.Generator) -> "Cells":
        """About `size` reweighted rows that stand for all of them."""
        if len(self.rows) <= size:
            return self
        return self.take(*representatives(self.weights, self.row_squares, size, random))

    def with_unweighted(self, memberships: Floats, assign: Callable[[Floats], Floats]) -> Floats:
        """Complete (n, K) in place: rows of weight zero shaped no cluster, but belong to some."""
        others = np.flatnonzero(np.isnan(memberships[:, 0]))
        if len(others):
            memberships[others] = assign(self.source[others])
        return memberships

    def take(self, rows: Ints, weights: Floats) -> "Cells":
        return replace(
            self,
            rows=self.rows[rows],
            values=self.values[rows],
            observed=self.observed[rows],
            weights=weights,
        )


def representatives(
    weights: Floats, squares: Floats, size: int, random: np.random.Generator
) -> tuple[Ints, Floats]:
    """Indexes and weights of a sample that favours far objects, lest rare clusters be missed."""
    share = weights / weights.sum()
    far = share * squares
    chance = np.minimum(1.0, size * (0.7 * share + 0.3 * far / (far.sum() or 1.0)))
    if chance.sum() < size / 2:  # a few objects hold all the weight
        chance = np.maximum(chance, min(1.0, size / 2 / len(chance)))
    chosen = np.flatnonzero(random.random(len(chance)) < chance)
    return chosen, weights[chosen] / chance[chosen]


def make_cells(source: Floats, weights: Floats | None, *, centre_columns: bool) -> Cells:
    """Check `source` (NaN is missing) and centre it as a whole, or column by column."""
    weights = _checked_weights(weights, len(source))
    observed = ~np.isnan(source)
    rows = np.flatnonzero(observed.any(axis=1) & (weights > 0))
    if not len(rows):
        raise Problem(Message("There are no numbers to analyse. Choose a table that has some."))
    values = source
    if len(rows) < len(source):
        values, observed = values[rows], observed[rows]
    columns = np.flatnonzero(observed.any(axis=0))
    if len(columns) < source.shape[1]:
        values, observed = values[:, columns], observed[:, columns]

    low, high = np.fmin.reduce(values, axis=0), np.fmax.reduce(values, axis=0)
    if np.isinf(low).any() or np.isinf(high).any():
        raise Problem(Message("The table holds an infinite value. Correct it or leave it empty."))
    offset = _typical_values(values, low)
    if not centre_columns:
        offset = np.full_like(offset, np.sort(offset)[len(offset) // 2])
    reach = max((high / 2 - offset / 2).max(), (offset / 2 - low / 2).max())
    if reach == 0:
        raise Problem(_ALL_ROWS_EQUAL if centre_columns else _CONSTANT)
    scale = float(np.ldexp(1.0, min(int(np.frexp(reach)[1]), 1023)))  # a power of two loses nothing

    scaled = np.empty(values.shape)

    def fill(block: slice) -> None:
        part = np.divide(values[block], scale, out=scaled[block])
        part -= offset / scale
        part[~observed[block]] = 0.0

    in_blocks(fill, *values.shape)
    unit = float(weights[rows].mean())
    return Cells(
        source=source,
        rows=rows,
        columns=columns,
        values=scaled,
        observed=np.ascontiguousarray(observed),
        weights=weights[rows] / unit,
        offset=offset,
        scale=scale,
        weight_unit=unit,
    )


_CONSTANT = Message(
    "Every value in the table is the same, so there is nothing to cluster. "
    "Choose a table whose values differ."
)
_ALL_ROWS_EQUAL = Message(
    "Every row of the table is the same (its columns are constant), so there is nothing to "
    "cluster. Choose a table whose rows differ."
)


def _typical_values(values: Floats, fallback: Floats) -> Floats:
    """A median for each column. Unlike a mean, it is subtracted exactly and ignores outliers."""
    ordered = np.sort(values[evenly(len(values), 201)], axis=0)
    middle = ordered[(~np.isnan(ordered)).sum(axis=0) // 2, np.arange(values.shape[1])]
    return np.where(np.isnan(middle), fallback, middle)


def _checked_weights(weights: Floats | None, rows: int) -> Floats:
    if weights is None:
        return np.ones(rows)
    if weights.shape != (rows,):
        raise Problem(Message("Give one weight for each of the {n} rows.", n=rows))
    if not (np.isfinite(weights).all() and (weights >= 0).all()):
        raise Problem(Message("A weight is negative or not a number. Use weights of 0 or more."))
    if rows and not weights.any():
        raise Problem(Message("Every weight is zero. Give some rows a weight above zero."))
    return weights
