"""Reads what a careful person would read from a file, and says what was decided."""

import os
from dataclasses import replace
from pathlib import Path

import numpy as np

from fuzzydesk.messages import (
    Message,
    Note,
    Offer,
    Problem,
    Report,
    named,
    quoted,
    some,
    unreported,
)
from fuzzydesk.tables.formats.book import Book, open_book, text_book
from fuzzydesk.tables.formats.decoding import encoding_notes
from fuzzydesk.tables.formats.delimited import TextSheet
from fuzzydesk.tables.formats.parsed_sheet import PARSED_SHARE, ParsedSheet
from fuzzydesk.tables.formats.sheet import Sheet
from fuzzydesk.tables.inference.assembly import Assembly
from fuzzydesk.tables.inference.durations import duration_notes, with_durations
from fuzzydesk.tables.inference.layout import Layout, find_layout
from fuzzydesk.tables.inference.long_data import long_format_note
from fuzzydesk.tables.inference.uneven_rows import with_even_rows
from fuzzydesk.tables.no_table import NoTable
from fuzzydesk.tables.options import ReadOptions, address, column_letters
from fuzzydesk.tables.source import ColumnReading, Source
from fuzzydesk.tables.table import Table

_EMPTY = Message("The file is empty: it holds no data. Choose a file that has a table in it.")
_NO_NUMBERS = Message(
    "The table has no numbers or categories to analyse, only names or free text. Choose a table "
    "with numbers or with answers that recur, or check its separator and decimal mark."
)


def read_table(
    path: str | os.PathLike[str],
    sheet: str | None = None,
    *,
    area: str | None = None,
    header_rows: int | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    keep_totals: bool = False,
) -> Table:
    """Read the table in a workbook or text file. Raises `Problem`, whose text names the cause."""
    options = ReadOptions(sheet, area, header_rows, separator, decimal, encoding, keep_totals)
    return read_file(Path(path), options)


def read_file(path: Path, options: ReadOptions, report: Report = unreported) -> Table:
    return read_source(Source(path.name, str(path.absolute()), asked=options), report)


def book_of(source: Source) -> Book:
    source.asked.check()
    if source.path is not None:
        return open_book(Path(source.path), source.asked)
    return text_book(
        (source.text or "").encode(errors="replace"), replace(source.asked, encoding="utf-8")
    )


def read_source(source: Source, report: Report = unreported) -> Table:
    opened = [book_of(source)]
    names, wanted = opened[0].names, source.asked.sheet
    if wanted is None and source.used.sheet in names:  # reading it again
        wanted = source.used.sheet
    source = replace(source, sheets=names)

    def table_on(name: str | None) -> Table:
        opened[:] = opened or [book_of(source)]
        sheet, fingerprint = opened[0].read(name, report), opened[0].fingerprint
        if sheet.codes.size > 1_000_000:  # making its table needs the room that the file takes
            opened.clear()
        return table_of(sheet, replace(source, fingerprint=fingerprint), report)

    if not names:
        return table_on(None)
    if wanted is not None:
        return table_on(_sheet_named(wanted, names))

    # The first sheet with a real table wins; a cover sheet with a number or two does not.
    problems, small = [], []
    for name in names:
        try:
            table = table_on(name)
        except NoTable as problem:
            problems.append(problem)
            continue
        if len(table) > 2 and _is_mainly_data(table):
            return table
        small.append(table)
    if small:
        return max(small, key=lambda table: len(table) * len(table.analysed))
    if not problems:
        raise Problem(_EMPTY)
    raise NoTable(min((p.message for p in problems), key=lambda m: (m == _EMPTY, m == _NO_NUMBERS)))


def _is_mainly_data(table: Table) -> bool:
    """A list of variables has a category or two beside its names and descriptions."""
    ordered = sum(column.kind.is_numeric for column in table.analysed)
    return ordered > 1 or len(table.analysed) > max(2, len(table.columns) / 2)


def _sheet_named(wanted: str, names: tuple[str, ...]) -> str:
    if wanted in names:
        return wanted
    for name in names:
        if name.strip().casefold() == str(wanted).strip().casefold():
            return name
    raise Problem(
        Message(
            "There is no sheet named {name}. Choose one of {names}.",
            name=quoted(wanted),
            names=named(names, 12),
        )
    )


def table_of(sheet: Sheet, source: Source, report: Report = unreported) -> Table:
    """It may write over the sheet's numbers, whose room a large table needs."""
    parsed = ParsedSheet(sheet, report)
    sheet = parsed.sheet = with_durations(parsed)  # whose words are the same
    types = parsed.types()
    report(PARSED_SHARE)
    asked = source.asked
    if sheet.used.area and asked.area is None and asked.header_rows is None:  # the format knows
        asked = replace(asked, area=sheet.used.area, header_rows=sheet.used.header_rows)
    layout = find_layout(parsed, types, asked)
    report(PARSED_SHARE)
    _check_formulas(sheet, layout)
    if layout is None:
        raise NoTable(_NO_NUMBERS if types.any() else _EMPTY)
    on_text = encoding_notes(sheet.used.encoding)
    if isinstance(sheet, TextSheet):
        layout, on_rows = with_even_rows(sheet, types, layout, source.asked)
        on_text += on_rows
    built = Assembly(parsed, types, layout, source.asked, report)
    used = replace(
        sheet.used, area=str(layout.area), header_rows=len(layout.header), decimal=built.decimal
    )
    table = Table(
        tuple(built.columns),
        np.zeros(len(built.rows), dtype=bool),
        replace(
            source,
            used=used,
            columns=tuple(map(ColumnReading.of, built.columns)),
            empty_columns=built.empty_columns,
        ),
        (
            *on_text,
            *_layout_notes(sheet, layout, source),
            *_hidden_notes(sheet, layout, built),
            *built.notes,
        ),
    )
    if table.missing == len(table) * len(table.analysed) and not source.asked.new_rows:
        raise NoTable(_NO_NUMBERS)
    notes = (*table.notes, *sheet.notes, *duration_notes(table.columns), *long_format_note(table))
    return replace(table, notes=notes)


def _check_formulas(sheet: Sheet, layout: Layout | None) -> None:
    """Formulas without results look empty, and would pass for missing values."""
    cells = sheet.unsaved_formulas
    if cells and layout is not None:
        area = layout.area
        cells = tuple(
            (row, column)
            for row, column in cells
            if area.top <= row < area.bottom and area.left <= column < area.right
        )
        rows, columns = ({cell[axis] for cell in cells} for axis in (0, 1))
        if len(cells) < np.isfinite(sheet.numbers).sum() / 2 and min(len(rows), len(columns)) < 2:
            return  # one derived row or column, which the notes name
    if cells:
        raise NoTable(
            Message(
                "The table's formulas, such as the one in {cell}, were never calculated and have "
                "no stored values. Open the workbook in Excel and save it, or in LibreOffice "
                "press Ctrl+Shift+F9 and save.",
                cell=address(*cells[0]),
            )
        )


def _layout_notes(sheet: Sheet, layout: Layout, source: Source) -> list[Note]:
    notes = []
    if len(source.sheets) > 1:
        others = [name for name in source.sheets if name != sheet.used.sheet]
        message = Message(
            "The table comes from the sheet {name}; the file also has {others}.",
            name=quoted(sheet.used.sheet),
            others=named(others),
        )
        notes.append(Note(message))
    if layout.skipped:
        message = Message(
            "The table is in {area}; {n} line of titles or notes was skipped.",
            "The table is in {area}; {n} lines of titles or notes were skipped.",
            area=str(layout.area),
            n=layout.skipped,
        )
        notes.append(Note(message))
    for area in layout.others[:3]:
        message = Message(
            "The numbers in {area} stand apart from the table, and were not read.", area=str(area)
        )
        offer = Offer(Message("Read those instead"), "reread", {"area": str(area)})
        notes.append(Note(message, warning=True, offer=offer))
    if not layout.header:
        notes.append(
            Note(Message("There is no header, so the columns are named by their letters."))
        )
    if sheet.unsaved_formulas:
        message = Message(
            "Formulas without stored values were read as empty: {cells}. Open the workbook in "
            "Excel or LibreOffice and save it, so that they are calculated.",
            cells=some([address(*cell) for cell in sheet.unsaved_formulas]),
        )
        notes.append(Note(message, warning=True))
    return notes


def _hidden_notes(sheet: Sheet, layout: Layout, built: Assembly) -> list[Note]:
    notes = []
    if rows := np.flatnonzero(np.isin(built.rows, sheet.hidden_rows)).tolist():
        message = Message(
            "{n} row that is hidden or filtered out in the workbook was read too ({rows}).",
            "{n} rows that are hidden or filtered out in the workbook were read too ({rows}).",
            rows=some([str(built.rows[row] + 1) for row in rows]),
            n=len(rows),
        )
        offer = Offer(Message("Leave them out"), "leave_out", {"rows": rows})
        notes.append(Note(message, warning=True, offer=offer))
    if columns := np.intersect1d(layout.columns, sheet.hidden_columns).tolist():
        message = Message(
            "The hidden column {columns} was read too.",
            "The hidden columns {columns} were read too.",
            columns=some([column_letters(column) for column in columns]),
            n=len(columns),
        )
        notes.append(Note(message, warning=True))
    return notes
