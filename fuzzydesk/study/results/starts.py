"""A starting partition, taken from a column of the table or from an earlier result."""

from dataclasses import replace

import numpy as np

from fuzzydesk.arrays import Ints
from fuzzydesk.engines.core.dataset import Dataset
from fuzzydesk.engines.core.iteration import StartingPartition
from fuzzydesk.messages import Message, Problem, quoted
from fuzzydesk.methods.settings import Settings, Start
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.tables.column import MOST_LEVELS
from fuzzydesk.tables.table import Table


def start_of_result(findings: Findings, table: Table, number: int | None = None) -> Start:
    """For a run on `table`. Rows with names of their own are found by those, in any order."""
    earlier, rows = findings.table, findings.rows.labels
    if earlier.label_columns and table.label_columns and not table.has_rows_of(earlier):
        known, names = dict(zip(earlier.labels(), rows.tolist(), strict=True)), table.labels()
        if len(known) == len(earlier):
            rows = np.array([known.get(name, -1) for name in names], dtype=np.int64)
    same_columns = findings.has_column_clusters and table.names == earlier.names
    columns = findings.columns.labels if same_columns else None
    return Start(result=number, labels=StartingPartition(rows, columns))


def with_start(table: Table, data: Dataset, settings: Settings) -> tuple[Dataset, Settings]:
    """The data with its starting partition, and the numbers of clusters that this implies."""
    if (start := settings.start) is None:
        return data, settings
    given = start.labels or StartingPartition(_groups(table, start.column or ""))
    if len(given.rows) != len(table):
        raise Problem(
            Message("The table's rows have changed since that result. Choose another start.")
        )
    rows = _renumbered(np.where(data.counted(), given.rows, -1))
    count = int(rows.max()) + 1
    if not 1 < count <= MOST_LEVELS:
        raise Problem(
            Message(
                "A start needs from 2 to {most} groups of rows, and {start} has {count}. Choose "
                "another start.",
                most=MOST_LEVELS,
                start=start.name,
                count=count,
            )
        )
    if settings.row_clusters not in (None, count):
        raise Problem(
            Message(
                "You asked for {asked} clusters, but {start} has {count}. Leave the number "
                "automatic, or choose another start.",
                asked=settings.row_clusters,
                start=start.name,
                count=count,
            )
        )
    columns, across = None, settings.column_clusters
    if given.columns is not None and len(given.columns) == data.values.shape[1]:
        columns = _renumbered(given.columns)
        across = across or int(columns.max()) + 1
    return (
        replace(data, start=StartingPartition(rows, columns)),
        replace(
            settings, row_clusters=count, column_clusters=across, start=replace(start, labels=None)
        ),
    )


def _groups(table: Table, name: str) -> Ints:
    if name not in table.by_name:
        raise Problem(
            Message("The table has no column {name}. Choose another start.", name=quoted(name))
        )
    return table.by_name[name].categories[1]


def _renumbered(labels: Ints) -> Ints:
    """From 0, with no number unused; −1 stays."""
    return np.where(labels < 0, -1, np.searchsorted(np.unique(labels[labels >= 0]), labels))
