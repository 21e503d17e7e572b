"""A result as the user has chosen to see it. Every view and export is drawn from this."""

from functools import cached_property

import numpy as np

from fuzzydesk.arrays import Floats, Ints
from fuzzydesk.engines.memberships import labels_of
from fuzzydesk.study.clusters import Clusters
from fuzzydesk.study.result import Choices, Result
from fuzzydesk.study.tallies import Tally, misfits, tally
from fuzzydesk.tables.options import column_letters
from fuzzydesk.tables.preparation import RESCALES_COLUMNS, Preparation


class Findings:
    """Slow to build on a large table, and quick to read afterwards."""

    def __init__(self, result: Result, choices: Choices | None = None) -> None:
        self.result, self.choices = result, choices or Choices()
        self.table, self.fit = result.table, result.fit
        self.weights = self.table.weights()
        row_memberships, column_memberships = self.fit.row_memberships, self.fit.column_memberships
        row_labels, column_labels = labels_of(row_memberships), labels_of(column_memberships)
        row_count, column_count = row_memberships.shape[1], column_memberships.shape[1]

        self.prepared = self.table.matrix()
        self.originals = self.tallies = tally(self.prepared, row_labels, row_count, self.weights)
        if result.recipe.kind is not Preparation.NONE:
            result.recipe.apply(self.prepared)
            self.tallies = tally(self.prepared, row_labels, row_count, self.weights)
        self.centres: Floats = self.fit.block_means[:, column_labels]
        """(K, m): what each cluster of rows is expected to have in each column."""

        rows, columns = misfits(self.prepared, row_labels, self.centres)
        marks = [str(number + 1) for number in range(row_count)]
        self.rows = Clusters(
            row_memberships,
            row_labels,
            *rows,
            self.table.left_out,
            marks,
            marks,
            self._names(marks),
            self.choices.alpha,
            self.table.label,
        )
        marks = [column_letters(number) for number in range(column_count)]
        self.columns = Clusters(
            column_memberships,
            column_labels,
            *columns,
            np.zeros(len(column_labels), dtype=bool),
            marks,
            marks,
            self._names(marks),
            self.choices.alpha,
            self.table.names.__getitem__,
        )
        for side in (self.rows, self.columns):
            _ = side.order, side.status

    def _names(self, keys: list[str]) -> list[str]:
        return [self.choices.names.get(key, "") for key in keys]

    @property
    def units_differ(self) -> bool:
        return self.result.recipe.kind in RESCALES_COLUMNS

    @cached_property
    def blocks(self) -> Tally:
        """Each block's plain mean: in original units, unless the columns differ in unit."""
        return (self.tallies if self.units_differ else self.originals).by(
            self.columns.labels, self.columns.count
        )

    @cached_property
    def prepared_blocks(self) -> Tally:
        return self.tallies.by(self.columns.labels, self.columns.count)

    def original(self, rows: Ints, columns: Ints) -> Floats:
        if self.result.recipe.kind is Preparation.NONE:
            return self.prepared[np.ix_(rows, columns)]
        chosen = [self.table.analysed[column] for column in columns.tolist()]
        return np.array([column.values_at(rows) for column in chosen]).T

    def fitted(self, rows: Ints, columns: Ints) -> Floats:
        """PVQ′, in prepared units."""
        profiles = self.fit.block_means @ self.columns.memberships[columns].T
        return np.asarray(self.rows.memberships[rows] @ profiles)
