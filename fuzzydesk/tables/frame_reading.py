"""Reads a DataFrame as its CSV would be read, except that its header and index are known."""

from __future__ import annotations

from dataclasses import replace

from fuzzydesk.deferred import pd
from fuzzydesk.messages import Message, Problem, Report, unreported
from fuzzydesk.tables.column import Column, Role
from fuzzydesk.tables.formats.frame import label_levels, sheet_of_frame
from fuzzydesk.tables.inference.role_notes import with_role_notes
from fuzzydesk.tables.no_table import NoTable
from fuzzydesk.tables.options import Area, ReadOptions
from fuzzydesk.tables.reading import table_of
from fuzzydesk.tables.source import ColumnReading, Source
from fuzzydesk.tables.table import Table


def read_frame(frame: pd.DataFrame, options: ReadOptions, report: Report = unreported) -> Table:
    options.check()
    of_files = options.sheet, options.area, options.header_rows, options.separator, options.encoding
    if any(option is not None for option in of_files):
        raise Problem(
            Message(
                "A DataFrame has no sheet, range, header rows, separator or encoding. Leave "
                "those options out."
            )
        )
    no_numbers = Message("The DataFrame has no numbers to analyse. Give it columns of numbers.")
    if frame.empty:
        raise Problem(no_numbers)
    sheet = sheet_of_frame(frame)
    asked = replace(options, likely_decimal=options.likely_decimal or ".")
    if not _may_hold_titles(frame):
        whole = str(Area(0, 0, *sheet.shape))
        asked = replace(asked, area=whole, header_rows=int(any(sheet.codes[0])))
    try:
        table = table_of(sheet, Source("DataFrame", asked=asked), report)
    except NoTable as problem:
        raise Problem(no_numbers) from problem
    columns = _labelled_by_index(table.columns, len(label_levels(frame.index)))
    readings = tuple(map(ColumnReading.of, columns))
    source = replace(table.source, asked=options, columns=readings)
    table = with_role_notes(replace(table, columns=columns, source=source))
    if not (table.analysed or options.new_rows):
        raise Problem(no_numbers)
    return table


def _may_hold_titles(frame: pd.DataFrame) -> bool:
    """A title or a second header among the rows leaves no column of numbers, as in a raw export."""
    typed = (
        frame.infer_objects().select_dtypes(["number", "bool", "category"]).notna().to_numpy().any()
    )
    return len(frame) > 1 and not typed and all(isinstance(key, str) for key in frame.columns)


def _labelled_by_index(columns: tuple[Column, ...], levels: int) -> tuple[Column, ...]:
    """An index names the rows and is never analysed, whatever it looks like."""
    index, others = columns[:levels], columns[levels:]
    if not index:
        return columns
    recognised = any(level.role is Role.LABEL for level in index)
    return (
        *(
            level
            if recognised and level.role is not Role.ANALYSE
            else replace(level, role=Role.LABEL)
            for level in index
        ),
        *(
            replace(column, role=Role.IGNORE)
            if column.role is Role.LABEL and not recognised
            else column
            for column in others
        ),
    )
