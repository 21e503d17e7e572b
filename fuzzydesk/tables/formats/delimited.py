"""Text files with a separator: CSV, TSV and their relatives.

The first rows are read as text. Columns that hold plain numbers there go through pandas' parser
for the rest of the file, which is many times faster and hands back any stray text unchanged.
"""

import io
import re
from collections.abc import Callable
from dataclasses import replace
from itertools import chain, islice
from typing import Any, TextIO

import numpy as np

from fuzzydesk.messages import Message, Problem, Report
from fuzzydesk.tables.formats.separators import declared_separator, find_separator, split
from fuzzydesk.tables.lexicon import Lexicon, decimal_marks
from fuzzydesk.tables.limits import check_size
from fuzzydesk.tables.options import ReadOptions
from fuzzydesk.tables.sheet import Sheet, SheetBuilder, sheet_of
from fuzzydesk.tables.words import Kind

HEAD_ROWS = 300
HEAD_CELLS = 30_000
CHUNK_CELLS = 100_000
_NO_MARK = "\x01"  # as pandas' decimal mark, it leaves every number that has a real one as text


def read(content: bytes, encoding: str, options: ReadOptions, report: Report) -> Sheet:
    def text() -> TextIO:
        """The file after any byte-order mark and "sep=" line."""
        stream = io.TextIOWrapper(io.BytesIO(content), encoding, errors="replace")
        if stream.read(1) != "\ufeff":
            stream.seek(0)
        if declared:
            stream.readline()
        return stream

    declared = None
    declared = declared_separator(text().readline(100))
    lines = [line[:5000] for line in text().readlines(200_000)[:100]]
    separator = options.separator or declared or find_separator(lines)
    used = ReadOptions(separator=separator, encoding=encoding)
    most_rows = _count_lines(text(), report)
    widths = [len(row) for row in split(text().readlines(200_000)[-3:], separator)]
    width = max([1, *widths])
    check_size(most_rows - 1, 1 if separator == " " else min(widths, default=1))

    stream = text()
    rows = split(iter(stream.readline, ""), separator)
    head = list(islice(rows, max(12, min(HEAD_ROWS, HEAD_CELLS // width))))
    for number, row in enumerate(head):
        _check_quotes(row, number, separator)
    if len(head) < most_rows - 1 and separator != " ":
        sheet = _read_rest(stream, head, most_rows, replace(used, decimal=options.decimal), report)
        if sheet is not None:
            return replace(sheet, used=used)
    return _read_as_text(text, separator, most_rows, used, report)


def _count_lines(stream: TextIO, report: Report) -> int:
    lines = 1
    while piece := stream.read(1 << 20):
        lines += piece.count("\n")
        check_size(lines - 1, 1)
        report(0.0)
    return lines


def _read_as_text(
    text: Callable[[], TextIO], separator: str, most_rows: int, used: ReadOptions, report: Report
) -> Sheet:
    width = 0
    for number, row in enumerate(split(text(), separator)):
        width = max(width, len(row))
        _check_quotes(row, number, separator)
        if number % 2000 == 0:
            check_size(most_rows, width)
            report(0.2 * number / most_rows)
    builder = SheetBuilder(most_rows, width)
    rows = split(text(), separator)
    chunk = _aligned(list(islice(rows, HEAD_ROWS)))
    while chunk:
        builder.add_rows(chunk)
        report(0.2 + 0.7 * builder.rows / most_rows)
        chunk = list(islice(rows, CHUNK_CELLS // 5 // max(width, 1) + 1))
    return builder.finish(used=used)


def _check_quotes(row: list[str], number: int, separator: str) -> None:
    """A quotation mark that is never closed swallows the following rows into one cell."""
    for field in row:
        if (
            "\n" in field
            and len(re.findall(rf"\n.*{re.escape(separator)}-?[\d.,]+$", field, re.M)) > 0
            and field.count(separator) > field.count("\n")
        ):
            raise Problem(
                Message(
                    "A quotation mark in row {row} is not closed, so the rows after it run "
                    "together. Remove it or close it, and open the file again.",
                    row=number + 1,
                )
            )


def _aligned(head: list[list[str]]) -> list[list[str]]:
    """R writes no header above the row names, which leaves the header one field short."""
    filled = [row for row in head if len(row) > 1 or (row and len(head[-1]) == 2)]
    short = len(filled) > 1 and all(len(row) == len(filled[0]) + 1 for row in filled[1:])
    if short and any(row[-1] for row in filled[1:]):  # not merely a separator ending each row
        filled[0].insert(0, "")
    return head


def _read_rest(
    stream: TextIO,
    head: list[list[str]],
    most_rows: int,
    used: ReadOptions,
    report: Report,
) -> Sheet | None:
    """None when the rows are too irregular for the fast parser."""
    import pandas as pd

    first = sheet_of(_aligned(head), used=used)
    width = first.shape[1]
    if not width or any("\n" in field for field in chain.from_iterable(head[3:])):
        return None
    lexicon, body = Lexicon(first), np.arange(len(head) // 2, len(head))
    marks = decimal_marks(lexicon, body, np.arange(width), used.decimal)
    decimal = marks.usual if marks.usual != used.separator else "."
    codes = first.codes[body]
    worded = (lexicon.kind[codes] >= Kind.TEXT).mean(axis=0) > 0.5
    plain = (marks.commas == (decimal == ",")) & ~lexicon.padded[codes].any(axis=0) & ~worded
    evidence = np.isnan(lexicon.with_point) != np.isnan(lexicon.with_comma)
    if not (used.decimal or used.separator == "," or evidence[codes].any()):
        decimal = _NO_MARK  # later rows may settle whether 1.200 is a thousand and more
    plain[0] = False  # labels keep their spelling
    plain_places: list[Any] = np.flatnonzero(plain).tolist()
    worded_places: list[Any] = np.flatnonzero(~plain).tolist()
    builder = SheetBuilder(most_rows, width)
    builder.add_rows(head)
    try:
        for chunk in pd.read_csv(
            stream,
            sep=used.separator,
            header=None,
            names=range(width),
            dtype=dict.fromkeys(worded_places, object),
            decimal=decimal,
            keep_default_na=False,
            na_values=dict.fromkeys(plain_places, ("", "NA", "NaN", "nan")),
            skip_blank_lines=False,
            skipinitialspace=True,
            low_memory=False,
            chunksize=max(CHUNK_CELLS // width, 500),
        ):
            if not isinstance(chunk.index, pd.RangeIndex):  # pandas took extra fields for an index
                return None
            numeric = np.array([kind.kind in "fi" for kind in chunk.dtypes])
            texts = {
                place: chunk[place].fillna("").astype(str).tolist()
                for place in np.flatnonzero(~numeric).tolist()
            }
            if any("\n" in "".join(cells) for cells in texts.values()):
                return None
            places = np.flatnonzero(numeric).tolist()
            builder.add_columns(chunk[places].to_numpy(np.float64), places, texts)
            report(0.9 * builder.rows / most_rows)
    except (pd.errors.ParserError, pd.errors.EmptyDataError, IndexError):
        return None
    return builder.finish()
