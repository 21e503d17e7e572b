"""Reload and Assign: reading a file as a table was read, and repeating that table's edits."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fuzzydesk.deferred import pd
from fuzzydesk.messages import Message, Problem, Report, named, unreported
from fuzzydesk.tables.column import Column, Kind, Role, text_key
from fuzzydesk.tables.editing.history import replayed
from fuzzydesk.tables.editing.known_options import with_options_of
from fuzzydesk.tables.frame_reading import read_frame
from fuzzydesk.tables.inference.declared_kinds import with_labels
from fuzzydesk.tables.inference.durations import in_the_unit_of
from fuzzydesk.tables.limits import MOST_COLUMNS, MOST_ROWS
from fuzzydesk.tables.options import Area, ReadOptions
from fuzzydesk.tables.reading import read_file
from fuzzydesk.tables.replay import Replay
from fuzzydesk.tables.source import ColumnReading, Source
from fuzzydesk.tables.table import Table
from fuzzydesk.tables.worded_scales import with_further_answers


class Carried(NamedTuple):
    table: Table
    lost: list[Message]  # the edits that did not apply, and why


def with_edits_of(fresh: Table, earlier: Table, report: Report = unreported) -> Carried:
    """What opening the file now and making each edit again would give."""
    replay = Replay(_same_cells(fresh.source, earlier.source), new_rows=False)
    table = replayed(
        with_options_of(fresh, earlier.source, only=False), earlier.history, replay, report
    )
    # Only a project of version 1 has neither.
    if earlier.source.fingerprint is None and earlier.source.text is None:
        replay.lost += _unrecorded_edits(table, earlier)
    read_alike = fresh.source.asked == earlier.source.asked or (
        fresh.source.used == earlier.source.used and table.notes == earlier.notes
    )
    # An unchanged table stays itself, so that its results stay current.
    return Carried(earlier if read_alike and table.same_as(earlier) else table, replay.lost)


def _unrecorded_edits(table: Table, earlier: Table) -> list[Message]:
    def is_kept(column: Column) -> bool:
        own = table.by_name.get(column.name)
        return own is not None and np.array_equal(own.values, column.values, equal_nan=True)

    changed = [column.name for column in earlier.analysed if not is_kept(column)]
    message = Message(
        "This project is too old to know which cells you typed, and the file differs in {names}.",
        names=named(changed),
    )
    return [message] if changed else []


def as_new_rows_of(fresh: Table, first: Table, report: Report = unreported) -> Carried:
    """With the first table's edits, and its kinds and roles too: a few rows cannot show those."""
    replay = Replay(_same_cells(fresh.source, first.source), new_rows=True)
    fresh = with_options_of(fresh, first.source, only=True)
    table = replayed(_conformed(fresh, first.source), first.history, replay, report)
    timed = (in_the_unit_of(first.by_name.get(own.name, own), own) for own in table.columns)
    table = replace(table, columns=tuple(timed))
    return Carried(table, replay.lost)


def read_new_rows(given: Path | pd.DataFrame, first: Table, report: Report = unreported) -> Carried:
    source = first.source
    if isinstance(given, Path):
        fresh = _best_reading(given, source, report)
    else:
        options = ReadOptions(
            keep_totals=source.asked.keep_totals, likely_decimal=source.used.decimal, new_rows=True
        )
        fresh = read_frame(given, options, report)
    return as_new_rows_of(fresh, first, report)


def _best_reading(path: Path, source: Source, report: Report) -> Table:
    """As `source` was read, or else in whichever way gives most of its columns."""
    wanted = {text_key(column.name) for column in source.columns}
    best, most = None, -1
    for options in dict.fromkeys(_readings(path, source)):
        try:
            table = read_file(path, options, report)
        except Problem as problem:
            failure = problem  # the last reading assumes least, so its cause is the true one
            continue
        columns = with_options_of(table, source, only=True).by_name
        names = map(text_key, [*columns, *table.source.empty_columns])
        if (found := len(wanted.intersection(names))) > most:
            best, most = table, found
        may_hide_names = options.area or table.source.used.encoding != source.used.encoding
        if most == len(wanted) or (2 * most > len(wanted) and not may_hide_names):
            break
    if best is None:
        raise failure
    return best


def _readings(path: Path, source: Source) -> Iterator[ReadOptions]:
    """From the most like the first file's to the least."""
    asked, used = source.asked, source.used
    with suppress(OSError):  # reading the file will name the cause
        if source.fingerprint and source.fingerprint.matches(path):
            yield replace(asked, sheet=used.sheet)
    for sheet in (used.sheet, None):
        automatic = ReadOptions(sheet, keep_totals=asked.keep_totals, likely_decimal=used.decimal)
        dialect = replace(automatic, separator=used.separator, encoding=asked.encoding)
        # A short file hardly shows its encoding, and another program has its own separator.
        for options in (dialect, replace(dialect, encoding=used.encoding), automatic):
            in_range = replace(options, area=asked.area, new_rows=bool(asked.area))
            yield replace(in_range, header_rows=asked.header_rows)
            yield options
        # A row or two of words do not show where the header ends.
        for top in (Area.parse(used.area or "A1:A1").top, 0):
            rest = str(Area(top, 0, MOST_ROWS, MOST_COLUMNS))
            yield replace(automatic, area=rest, header_rows=used.header_rows, new_rows=True)


def _conformed(table: Table, source: Source) -> Table:
    """With the names, kinds, roles and answers that the reader gave to the columns of `source`."""
    exact = {reading.name: reading for reading in source.columns}
    loose = {text_key(name): own for name, own in exact.items() if name not in table.by_name}
    spare = {text_key(own.short_name): own for own in loose.values() if own.short_name}
    readings = [exact.get(name) or loose.pop(text_key(name), None) for name in table.by_name]
    # A variable's label may have been reworded, and a CSV of the same survey has only its name.
    spare = {key: own for key, own in spare.items() if text_key(own.name) in loose}
    for place, column in enumerate(table.columns):
        key = text_key(column.short_name or column.name)
        readings[place] = readings[place] or spare.pop(key, None)
    taken = {reading.role for reading in readings if reading} & {Role.LABEL, Role.WEIGHT}

    def conformed(column: Column, reading: ColumnReading | None) -> Column:
        if reading is None:
            return replace(column, role=Role.IGNORE) if column.role in taken else column
        if reading.value_labels and not column.value_labels:
            column = replace(column, value_labels=reading.value_labels)
        if reading.kind is Kind.CATEGORY or reading.answers:
            column = with_labels(column)
        own_codes = column.missing_codes if column.short_name or not reading.missing_codes else ()
        column = replace(
            column.with_answers(reading.answers),
            name=reading.name,
            kind=reading.kind,
            role=reading.role,
            blank_is_zero=reading.blank_is_zero,
            missing_codes=tuple(dict.fromkeys([*reading.missing_codes, *own_codes])),
        )
        worded = column.kind.is_numeric and column.texts is not None
        return with_further_answers(column, column.categories[0]) if worded else column

    columns = list(map(conformed, table.columns, readings))
    for name in table.source.empty_columns:  # no new row has a value there, but blanks may be zeros
        if (own := loose.get(text_key(name))) is not None:
            columns.append(conformed(Column(name, own.role, np.full(len(table), np.nan)), own))
    return replace(table, columns=tuple(columns))


def _same_cells(one: Source, other: Source) -> bool:
    ours, theirs = (
        (own.fingerprint, own.text, own.used.sheet, own.used.area) for own in (one, other)
    )
    return bool(one.fingerprint or one.text) and ours == theirs
