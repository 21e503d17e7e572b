"""A table: columns with roles. It never changes; an edit gives a new one that shares the rest."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Protocol, Self
from weakref import WeakValueDictionary

import numpy as np

from fuzzydesk.arrays import Flags, Floats, Ints, Objects, pieces
from fuzzydesk.deferred import pd
from fuzzydesk.messages import Message, Note, Offer
from fuzzydesk.tables.column import Column, Kind, Role, as_text, extents_of
from fuzzydesk.tables.replay import Replay
from fuzzydesk.tables.source import Source


class Valued(Protocol):
    def values_at(self, rows: Ints | slice) -> Floats: ...


class Step(ABC):
    """An edit, in terms that mean the same in another file: names and labels, not places."""

    @property
    @abstractmethod
    def label(self) -> Message:
        """What the edit is called."""

    @abstractmethod
    def change(self, table: Table) -> Table:
        """The edited table, which shares what is unchanged. Raises `Problem`."""

    def carried_to(self, table: Table, replay: Replay) -> Self | None:
        """As much of this step as applies to another table."""
        return self


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    left_out: Flags
    """The rows that take no part in an analysis."""
    source: Source
    notes: tuple[Note, ...] = ()
    history: tuple[Step, ...] = ()
    """The edits made since it was read."""
    lineage: object = field(default_factory=object, repr=False)
    """Shared with the tables edited from this one, as long as each row stays in its place."""

    def __len__(self) -> int:
        return len(self.left_out)

    def has_rows_of(self, other: Table) -> bool:
        return self.lineage is other.lineage and len(self) == len(other)

    def same_as(self, other: Table) -> bool:
        """Whether every analysis of the two would come out alike."""
        return (
            len(self.columns) == len(other.columns)
            and np.array_equal(self.left_out, other.left_out)
            and all(map(Column.same_as, self.columns, other.columns))
        )

    def analysed_as(self, other: Table) -> bool:
        """Whether the two differ at most in columns that describe or are ignored."""
        if self is other:
            return True
        ours, theirs = (own.having(Role.ANALYSE, Role.WEIGHT, Role.LABEL) for own in (self, other))
        return (
            self.has_rows_of(other)
            and len(ours) == len(theirs)
            and np.array_equal(self.left_out, other.left_out)
            and all(map(Column.same_as, ours, theirs))
        )

    def with_note(self, note: Note) -> Table:
        others = (own for own in self.notes if own.message != note.message)
        return replace(self, notes=(*others, note))

    def without_offer(self, offer: Offer) -> Table:
        return replace(self, notes=tuple(note for note in self.notes if note.offer != offer))

    def warm_up(self) -> None:
        """Work out now what would be slow when it is first wanted."""
        _: object = (
            self.missing,
            [column.levels for column in self.having(Role.DESCRIBE, Role.LABEL)],
        )
        extents_of(self.analysed)

    def only(self, rows: Ints) -> Table:
        columns = (
            replace(
                own, numbers=own.numbers[rows], texts=None if own.texts is None else own.texts[rows]
            )
            for own in self.columns
        )
        return replace(self, columns=tuple(columns), left_out=self.left_out[rows], lineage=object())

    @cached_property
    def by_name(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}

    def having(self, *roles: Role) -> tuple[Column, ...]:
        if roles not in self._by_roles:
            self._by_roles[roles] = tuple(own for own in self.columns if own.role in roles)
        return self._by_roles[roles]

    @cached_property
    def _by_roles(self) -> dict[tuple[Role, ...], tuple[Column, ...]]:
        return {}

    @cached_property
    def analysed(self) -> tuple[Column, ...]:
        return self.having(Role.ANALYSE)

    @cached_property
    def names(self) -> list[str]:
        return [column.name for column in self.analysed]

    @cached_property
    def missing(self) -> int:
        return sum(column.missing for column in self.analysed)

    @cached_property
    def label_columns(self) -> tuple[Column, ...]:
        return self.having(Role.LABEL)

    @property
    def label_name(self) -> str:
        return " · ".join(column.name for column in self.label_columns)

    def label(self, row: int) -> str:
        """The row's name, or its number where it has none."""
        parts = (as_text(column.cell(row)) for column in self.label_columns)
        return " · ".join(filter(None, parts)) or str(row + 1)

    def labels(self, rows: Ints | None = None) -> list[str]:
        rows = np.arange(len(self)) if rows is None else rows
        if len(self.label_columns) != 1:
            return list(map(self.label, rows.tolist()))
        names = map(as_text, self.label_columns[0].cells(rows).tolist())
        return [name or str(row + 1) for row, name in zip(rows.tolist(), names, strict=True)]

    def matrix(
        self, rows: Ints | slice = slice(None), columns: Sequence[Valued] | None = None
    ) -> Floats:
        """A new array of the analysed values, with NaN for the rows that are left out."""
        values = [column.values_at(rows) for column in columns or self.analysed]
        left_out = self.left_out[rows]
        matrix = np.empty((len(left_out), len(values)))
        for first in range(0, len(values), 500):  # turned in tiles that fit the cache
            some = values[first : first + 500]
            for block in pieces(len(matrix), len(some)):
                matrix[block, first : first + 500] = np.array([own[block] for own in some]).T
        matrix[left_out] = np.nan
        return matrix

    @cached_property
    def prepared(self) -> WeakValueDictionary[object, Floats]:
        """The prepared values that are in use, by their preparation, so that none is made twice."""
        return WeakValueDictionary()

    @cached_property
    def recipes(self) -> dict[object, Any]:
        """What preparing the values has taught, by the preparation that was asked for."""
        return {}

    def weights(self) -> Floats | None:
        """Each row's weight; a row without one counts for nothing."""
        chosen = self.having(Role.WEIGHT)
        return np.nan_to_num(chosen[0].values) if chosen else None

    @cached_property
    def weights_are_counts(self) -> bool:
        """Whether a row stands for that many observations, as in a table of frequencies."""
        weights = self.weights()
        return weights is not None and not (weights % 1).any()

    @cached_property
    def values(self) -> pd.DataFrame:
        """The numbers, scales and yes/no columns to analyse, by row label; NaN if missing."""
        columns = [column for column in self.analysed if column.kind.is_numeric]
        cells = self.matrix(columns=columns) if columns else np.empty((len(self), 0))
        return self._frame(cells, [column.name for column in columns])

    @cached_property
    def annotations(self) -> pd.DataFrame:
        """The other columns: categories, text, dates, and those that describe."""
        others = [
            column
            for column in self.having(Role.ANALYSE, Role.DESCRIBE, Role.WEIGHT, Role.IGNORE)
            if column.role is not Role.ANALYSE or not column.kind.is_numeric
        ]
        cells = {column.name: _cells_or_gaps(column) for column in others}
        return self._frame(cells, list(cells)).infer_objects()

    def _frame(self, cells: Any, names: list[str]) -> pd.DataFrame:
        index = pd.Index(self.labels(), name=self.label_name or None)
        frame = pd.DataFrame(cells, index=index, columns=names, copy=False)
        return frame[~self.left_out] if self.left_out.any() else frame


def _cells_or_gaps(column: Column) -> Objects:
    cells = column.cells()
    if column.kind is Kind.CATEGORY:
        cells[column.categories[1] < 0] = None
    return cells


def unique_names(names: list[str]) -> list[str]:
    """Number the repeats, as in "pH", "pH (2)"."""
    taken, repeats, unique = set(names), dict[str, int](), []
    for name in names:
        candidate = name
        if name in repeats:
            while candidate in taken:
                repeats[name] += 1
                candidate = f"{name} ({repeats[name]})"
            taken.add(candidate)
        repeats.setdefault(name, 1)
        unique.append(candidate)
    return unique
