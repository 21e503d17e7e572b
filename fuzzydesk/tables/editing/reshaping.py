"""Steps that change what the rows are: transposing, and pivoting long data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from fuzzydesk.arrays import Floats, Ints, Objects
from fuzzydesk.messages import Message, Note, Problem, named, quoted
from fuzzydesk.tables.column import Column, Kind, Role
from fuzzydesk.tables.editing.described import as_columns, as_descriptions
from fuzzydesk.tables.editing.kinds import as_variable
from fuzzydesk.tables.limits import check_size
from fuzzydesk.tables.replay import Replay, no_column
from fuzzydesk.tables.table import Step, Table, unique_names


def _rebuilt(
    table: Table, heading: str, labels: list[str], columns: list[Column], notes: list[Note]
) -> Table:
    heading, *names = unique_names([heading, *(column.name for column in columns)])
    label = Column(
        heading,
        Role.LABEL,
        np.full(len(labels), np.nan),
        np.array(labels, dtype=object),
        kind=Kind.TEXT,
    )
    renamed = (replace(own, name=name) for name, own in zip(names, columns, strict=True))
    return replace(
        table,
        columns=(label, *renamed),
        left_out=np.zeros(len(labels), dtype=bool),
        lineage=object(),
        notes=tuple(notes),
    )


def _of_numbers(names: list[str], values: Floats, sources: Sequence[Column]) -> list[Column]:
    """`values` has a line for each column."""
    timed = all(source.is_duration for source in sources)
    return [
        Column(name, Role.ANALYSE, own, is_duration=timed)
        for name, own in zip(names, values, strict=True)
    ]


def _of_answers(model: Column, names: list[str], numbers: Floats, texts: Objects) -> list[Column]:
    """Columns of the same kind as `model`, with the same answers."""
    return [
        replace(model, name=name, short_name="", role=Role.ANALYSE, numbers=own, texts=words)
        for name, own, words in zip(names, numbers, texts, strict=True)
    ]


def _texts(column: Column) -> Objects:
    return np.full(len(column.numbers), None) if column.texts is None else column.texts


def _became_numbers(columns: Sequence[Column]) -> list[Note]:
    worded = [column.name for column in columns if column.answers]
    message = Message("The answers in {names} became their numbers.", names=named(worded))
    return [Note(message)] if worded else []


@dataclass(frozen=True, eq=False)
class Transpose(Step):
    label = Message("Transpose")

    def change(self, table: Table) -> Table:
        return _transposed(table)


def _transposed(table: Table) -> Table:
    if not table.analysed:
        raise Problem(
            Message("No column is set to be analysed. Give some columns the role Analyse.")
        )
    check_size(len(table.analysed), len(table))
    notes = [Note(Message("Rows and columns were swapped."))]
    if others := [column.name for column in table.having(Role.WEIGHT, Role.IGNORE)]:
        notes.append(
            Note(
                Message(
                    "Columns that were not analysed are gone until you undo: {names}.",
                    names=named(others),
                ),
                warning=True,
            )
        )
    first = table.analysed[0]
    alike = all(_answered_alike(first, own) and not own.blank_is_zero for own in table.analysed)
    if first.kind is not Kind.NUMBER and alike:
        kept = table.analysed
        numbers = np.array([column.numbers for column in kept]).T.copy()
        texts = np.array([_texts(column) for column in kept]).T.copy()
        columns = _of_answers(first, table.labels(), numbers, texts)
    else:
        kept = tuple(column for column in table.analysed if column.kind.is_numeric)
        notes += [*_became_numbers(kept), *_categories_dropped(table)]
        values = replace(table, left_out=np.zeros(len(table), dtype=bool)).matrix(columns=kept)
        columns = _of_numbers(table.labels(), values, kept)
    labels = [column.name for column in kept]
    columns = [
        replace(column, role=Role.IGNORE if out else column.role, descriptions=own)
        for column, out, own in zip(columns, table.left_out, as_descriptions(table), strict=True)
    ]
    told = as_columns(kept)
    describing = [column for column in told if column.role is Role.DESCRIBE]
    carried = [column for column in told if column.role is Role.IGNORE]
    notes += _described_notes(describing, table.having(Role.DESCRIBE))
    return _rebuilt(
        table, table.label_name or "name", labels, [*describing, *columns, *carried], notes
    )


def _described_notes(now: Sequence[Column], before: Sequence[Column]) -> list[Note]:
    said = (
        (Message("What described the columns now describes the rows: {names}."), now),
        (Message("What described the rows now describes the columns: {names}."), before),
    )
    return [
        Note(message.given(names=named([column.name for column in columns])))
        for message, columns in said
        if columns
    ]


def _answered_alike(one: Column, other: Column) -> bool:
    if one.kind is other.kind is Kind.CATEGORY:
        return True
    ours, theirs = ((own.kind, own.answers, own.missing_codes) for own in (one, other))
    return ours == theirs


def _categories_dropped(table: Table) -> list[Note]:
    names = [column.name for column in table.analysed if not column.kind.is_numeric]
    message = Message(
        "Categories cannot share a column with numbers, so these are gone until you undo: {names}.",
        names=named(names),
    )
    return [Note(message, warning=True)] if names else []


@dataclass(frozen=True, eq=False)
class Pivot(Step):
    label = Message("Pivot")
    rows: str
    columns: str
    values: str  # empty if unknown, as in a project of version 1
    add_repeats: bool = False  # else their mean
    absent_is_zero: bool = False  # else missing
    expected: tuple[str, ...] = ()
    """Columns to make even if no line names them: among new rows, a species may never occur."""

    def change(self, table: Table) -> Table:
        if gone := [n for n in (self.rows, self.columns, self.values) if n not in table.by_name]:
            raise Problem(no_column(gone))
        return _pivoted(table, self)

    def carried_to(self, table: Table, replay: Replay) -> Self:
        others = [name for name in table.names if name not in (self.rows, self.columns)]
        values = self.values or (others[0] if len(others) == 1 else "")
        return replace(self, values=values, expected=self.expected if replay.new_rows else ())

    def on(self, table: Table) -> Self:
        """This step, knowing the columns that it makes of `table`."""
        naming = table.by_name.get(self.columns)
        return replace(self, expected=tuple(naming.levels[0])) if naming else self


def _pivoted(table: Table, pivot: Pivot) -> Table:
    if len({pivot.rows, pivot.columns, pivot.values}) < 3:
        raise Problem(Message("Choose three different columns."))
    by_name = table.by_name
    source = as_variable(by_name[pivot.values])
    (labels, rows), (names, columns) = by_name[pivot.rows].levels, by_name[pivot.columns].levels
    names = list(dict.fromkeys([*names, *pivot.expected]))
    check_size(len(labels), len(names))
    cells, shape = columns * len(labels) + rows, (len(names), len(labels))
    names = [name or "?" for name in names]
    said = Message(
        "The table was pivoted: one row for each {rows}, and one column for each {columns}.",
        rows=quoted(pivot.rows),
        columns=quoted(pivot.columns),
    )
    given = ~table.left_out & ~source.blank
    repeated = len(np.unique(cells[given])) < np.count_nonzero(given)
    if source.kind is Kind.CATEGORY and repeated:
        raise Problem(
            Message(
                "Some cells would get several values of {name}, and categories cannot be added "
                "or averaged. Leave out the repeated rows, or choose a column of numbers.",
                name=quoted(source.name),
            )
        )
    if source.kind is Kind.CATEGORY or (source.answers and not (repeated or pivot.absent_is_zero)):
        numbers, texts = np.full(shape, np.nan), np.full(shape, None)
        numbers.flat[cells[given]] = source.numbers[given]
        texts.flat[cells[given]] = _texts(source)[given]
        made, notes = _of_answers(source, names, numbers, texts), list[Note]()
    else:
        values = np.where(table.left_out, np.nan, source.values)
        wide, notes = _pooled(values, cells, len(names) * len(labels), pivot)
        made = _of_numbers(names, wide.reshape(shape), [source])
        notes = _became_numbers([source]) + notes
    return _rebuilt(table, pivot.rows, labels, made, [Note(said), *notes])


def _pooled(values: Floats, cells: Ints, size: int, pivot: Pivot) -> tuple[Floats, list[Note]]:
    """One value for each of the new table's cells."""
    given = ~np.isnan(values)
    counts = np.bincount(cells[given], minlength=size)
    sums = np.bincount(cells[given], values[given], size)
    wide = np.where(counts > 0, sums / (1 if pivot.add_repeats else np.maximum(counts, 1)), np.nan)
    notes = []
    if repeats := int((counts > 1).sum()):
        notes.append(
            Message(
                "{n} cell had several values, which were added.",
                "{n} cells had several values, which were added.",
                n=repeats,
            )
            if pivot.add_repeats
            else Message(
                "{n} cell had several values, which were averaged.",
                "{n} cells had several values, which were averaged.",
                n=repeats,
            )
        )
    if pivot.absent_is_zero:
        wide[np.bincount(cells, minlength=size) == 0] = 0.0
        notes.append(Message("Pairs that did not occur count as 0."))
    return wide, list(map(Note, notes))
