"""Transposing turns the columns' descriptions into describing columns, and those back."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from fuzzydesk.deferred import pd
from fuzzydesk.tables.column import Column, Kind, Role
from fuzzydesk.tables.inference.levels import count_levels
from fuzzydesk.tables.inference.worded_kinds import with_worded_kinds
from fuzzydesk.tables.table import Table


def as_descriptions(table: Table) -> list[dict[str, str]]:
    """One for each row, from the describing columns."""
    described: list[dict[str, str]] = [{} for _ in range(len(table))]
    for column in table.having(Role.DESCRIBE):
        levels, codes = column.categories
        for row in np.flatnonzero(codes >= 0).tolist():
            described[row][column.name] = levels[codes[row]]
    return described


def as_columns(described: Sequence[Column]) -> list[Column]:
    """With a row for each of `described`. Names and constants are only carried along."""
    names = dict.fromkeys(name for own in described for name in own.descriptions)
    columns = [_column(name, [own.descriptions.get(name) for own in described]) for name in names]
    return [
        replace(own, role=Role.IGNORE)
        if own.kind in (Kind.TEXT, Kind.DATE) or count_levels(own) < 2
        else own
        for own in with_worded_kinds(columns)
    ]


def _column(name: str, cells: list[str | None]) -> Column:
    texts = np.array(cells, dtype=object)
    numbers = np.asarray(pd.to_numeric(texts, errors="coerce"), dtype=np.float64)
    if (np.isfinite(numbers) | pd.isna(texts)).all():
        return Column(name, Role.DESCRIBE, numbers)
    return Column(name, Role.DESCRIBE, np.full(len(texts), np.nan), texts, kind=Kind.TEXT)
