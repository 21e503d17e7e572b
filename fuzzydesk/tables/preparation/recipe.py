"""A preparation with what it learnt of the columns, so that new rows get the same."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fuzzydesk.arrays import Flags, Floats, Ints, pieces
from fuzzydesk.tables.preparation.curves import Curve, Curves, Ranks
from fuzzydesk.tables.preparation.features import Feature, Origin, features_at
from fuzzydesk.tables.preparation.statistics import moments, row_totals
from fuzzydesk.tables.preparation.steps import ColumnStep, Preparation, RowStep, ValueStep
from fuzzydesk.tables.table import Table


@dataclass(frozen=True, eq=False)
class Recipe:
    """Steps for values and rows act on the numeric columns only, never on a category's levels."""

    preparation: Preparation
    origins: tuple[Origin, ...]  # of each prepared column
    shift: Floats
    scale: Floats
    curves: Curves | None = None
    ranks: Ranks | None = None
    traces: Floats | None = None
    """What stands for a zero of each numeric column in a log-ratio."""
    wild_rows: Ints | None = None
    """The rows of its own table that it was not learnt from."""
    bounds: Floats | None = None
    """(2, m): the other rows' ends, to which values are drawn in so that a slip places no row."""

    @cached_property
    def numeric(self) -> Flags:
        return np.array([not origin.levels for origin in self.origins], dtype=bool)

    @cached_property
    def sources(self) -> Ints:
        """For each prepared column, the number of the table's analysed column that it is from."""
        numbers: dict[str, int] = {}
        return np.array([numbers.setdefault(own.column, len(numbers)) for own in self.origins])

    @property
    def changes_nothing(self) -> bool:
        return not self.preparation.steps and self.bounds is None

    @property
    def mixes_units(self) -> bool:
        """Whether the columns as they were read may not be averaged together."""
        rescaled = self.preparation.columns not in (None, ColumnStep.CENTER)
        return rescaled or bool(self.curves or self.ranks) or not self.numeric.all()

    @cached_property
    def key(self) -> object:
        """Equal for recipes that prepare one table alike."""
        units = self.curves and (self.curves.shapes, self.curves.units.tobytes())
        ranks = self.ranks and self.ranks.ranks.tobytes()
        learnt = self.shift, self.scale, self.traces, self.bounds
        arrays = (own.tobytes() for own in learnt if own is not None)
        return self.preparation, self.origins, units, ranks, *arrays

    def features(self, table: Table) -> list[Feature]:
        return features_at(self.origins, table)

    def prepare(self, table: Table) -> Floats:
        return self.apply(table.matrix(columns=self.features(table)))

    def apply(self, values: Floats) -> Floats:
        """Prepare `values` (n, m) in place. A constant line becomes 0, never NaN."""
        if self.bounds is not None:
            np.clip(values, self.bounds[0], self.bounds[1], out=values)
        return self.finish(self.begin(values))

    def begin(self, values: Floats) -> Floats:
        """The steps that come before the columns' step."""
        steps = self.preparation
        if steps.values or steps.rows:
            for part in self._numeric_parts(values):
                self._change_values(part)
                if steps.rows and not steps.double_centres:
                    self._change_rows(part)
        return values

    def finish(self, values: Floats) -> Floats:
        if self.preparation.columns:
            values -= self.shift
            with np.errstate(over="ignore"):  # such a new row is far from every cluster
                values /= self.scale
        if self.preparation.double_centres:  # last, or a row's gaps would bias its mean
            for part in self._numeric_parts(values):
                self._change_rows(part)
        return values

    def out_of_reach(self, table: Table) -> list[str]:
        """The columns with a value that a step cannot take, and takes for the lowest it can."""
        features = [own for own in self.features(table) if not own.origin.levels]
        shapes = self.curves.shapes if self.curves else [Curve.STRAIGHT] * len(features)
        return [
            own.name
            for own, shape in zip(features, shapes, strict=True)
            if (shape is Curve.LOG and (own.source.values <= 0).any())
            or (self.preparation.refuses_negatives and (own.source.values < 0).any())
        ]

    def _numeric_parts(self, values: Floats) -> Iterator[Floats]:
        """Blocks of rows of the numeric columns, to be changed in place."""
        whole = self.numeric.all()
        for block in pieces(*values.shape):
            part = values[block] if whole else values[block, self.numeric]
            yield part
            if not whole:
                values[block, self.numeric] = part

    def _change_values(self, part: Floats) -> None:
        step = self.preparation.values
        if self.preparation.refuses_negatives:
            np.maximum(part, 0, out=part)
        if learnt := self.curves or self.ranks:
            learnt.apply(part)
        elif step is ValueStep.LOG:
            np.log1p(part, out=part)
        elif step is ValueStep.SQUARE_ROOT:
            np.sqrt(part, out=part)
        elif step is ValueStep.PRESENCE:
            np.abs(np.sign(part), out=part)

    def _change_rows(self, part: Floats) -> None:
        step = self.preparation.rows
        if step in (RowStep.SHARES, RowStep.HELLINGER):
            totals = row_totals(part)[:, None]
            part /= np.where(totals > 0, totals, 1.0)
            if step is RowStep.HELLINGER:
                np.sqrt(part, out=part)
            return
        if self.traces is not None:
            np.log(np.where(part == 0, self.traces, part), out=part)
        means, spreads = moments(part.T)
        part -= means[:, None]
        if step is RowStep.STANDARDIZE:
            part /= np.where(spreads > 0, spreads, 1.0)[:, None]
