"""The meaning of every cell of a sheet, with the decimal mark settled from the evidence."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzydesk.arrays import Flags, Floats, Ints, as_slice
from fuzzydesk.messages import Message, Note, Offer, Report, quoted, unreported
from fuzzydesk.parallel import in_pieces
from fuzzydesk.tables.formats.cell_parser import CellType, ParsedCell, are_names, parse_cell
from fuzzydesk.tables.formats.sheet import Codes, Sheet
from fuzzydesk.tables.yardsticks import LONG_SAMPLE, MANY

PARSED_SHARE = 0.95  # of the progress in reading a table


def _as_array(words: list[ParsedCell]) -> Floats:
    return np.fromiter(chain.from_iterable(words), np.float64).reshape(len(words), -1)


def _cells(array: NDArray[Any], rows: Ints | slice, columns: Ints | slice) -> NDArray[Any]:
    """Column by column, without copying whole columns for a few rows."""
    if isinstance(rows, slice) or isinstance(columns, slice):
        return array.T[columns, rows]
    return array.T[np.ix_(columns, rows)]


class ParsedSheet:
    """Each distinct word of a sheet, fields. Index these arrays with the sheet's codes."""

    def __init__(self, sheet: Sheet, report: Report = unreported) -> None:
        self.sheet = sheet
        count = len(sheet.words)
        self.type = np.empty(count, dtype=np.uint8)
        self.with_point, self.with_comma = np.empty((2, count))
        self.unit = np.empty(count, dtype=np.uint32)
        flags = np.empty((6, count), dtype=bool)
        self.padded, self.limit, self.percent, self.flagged, self.bracketed, self.spaced = flags
        self.in_run_of_names = np.empty(count, dtype=bool)  # which need no closer look
        for start in range(0, count, step := 2000):
            part = slice(start, start + step)
            words = sheet.words[part].tolist()
            self.in_run_of_names[part] = named = are_names(words)
            words = words[:1] if named else words
            fields = _as_array(list(map(parse_cell, words))).T
            self.type[part], self.with_point[part], self.with_comma[part] = fields[:3]
            flags[:-1, part], self.unit[part] = fields[3:-1], fields[-1]
            self.spaced[part] = [isinstance(word, str) and word != word.strip() for word in words]
            report(0.9 + 0.05 * start / count)

    def types(self) -> NDArray[np.uint8]:
        """The `CellType` of each cell."""
        types = np.empty(self.sheet.shape, dtype=np.uint8, order="F")

        def fill(some: slice) -> None:
            own, codes = types.T[some], self.sheet.codes.T[some]
            np.multiply(np.isfinite(self.sheet.numbers.T[some]), np.uint8(CellType.NUMBER), out=own)
            typed = (codes != 0) & (own == CellType.EMPTY)
            own[typed] = self.type[codes[typed]]

        in_pieces(fill, types.shape[1], len(types))
        return types

    def cells_with(
        self, words: Flags, rows: Ints | slice, columns: Ints
    ) -> tuple[Ints, Ints, Codes]:
        """The cells that hold one of the marked words: their rows, columns and codes."""
        codes = _cells(self.sheet.codes, rows, as_slice(columns))
        written = np.flatnonzero(codes != 0)
        marked = words.take(found := codes.ravel()[written])
        column, row = np.divmod(written[marked], max(codes.shape[1], 1))
        return row, column, found[marked]

    def numbers(
        self,
        rows: Ints,
        columns: Ints,
        commas: Flags,
        *,
        suffixed: bool = False,
        in_place: bool = False,
    ) -> Floats:
        """The cells as numbers, (n, m). `commas` marks the columns with a decimal comma.

        With `suffixed`, text such as "1.25 m" gives its number too. With `in_place`, they
        may take the room of the sheet's own numbers, which are then no longer to be relied on.
        """
        part, places = as_slice(rows), as_slice(columns)
        in_place &= isinstance(part, slice) and isinstance(places, slice)
        shape = len(rows), len(columns)
        numbers = self.sheet.numbers[part, places] if in_place else np.empty(shape, order="F")
        # A cell that makes sense only the other way is read that way: 1,5 among 2.5 and 3.5.
        point = np.where(np.isnan(self.with_point), self.with_comma, self.with_point)
        comma = np.where(np.isnan(self.with_comma), self.with_point, self.with_comma)
        if not suffixed:
            point[self.type == CellType.TEXT] = comma[self.type == CellType.TEXT] = np.nan
        valued = ~np.isnan(point)
        in_workbook = self.sheet.used.sheet and self.percent.any()

        def fill(some: slice) -> None:
            stored = numbers.T[some]
            if not in_place:
                stored[:] = _cells(self.sheet.numbers, part, as_slice(columns[some]))
            row, column, words = self.cells_with(valued, part, columns[some])
            typed = np.where(commas[some][column], comma.take(words), point.take(words))
            if in_workbook:  # a percentage may be typed among cells that are stored as fractions
                largest = np.nanmax(np.abs(stored), axis=1, initial=0)[column]
                typed[self.percent[words] & (largest > 0) & (largest <= 1)] /= 100
            stored[column, row] = typed

        in_pieces(fill, len(columns), len(rows))
        return numbers


@dataclass(frozen=True)
class DecimalMarks:
    usual: str
    commas: Flags  # for each column
    note: Note | None
    shown: bool = True  # False if no number has a mark, and `usual` is merely the default


def decimal_marks(
    parsed: ParsedSheet, rows: Ints, columns: Ints, asked: str | None, likely: str | None = None
) -> DecimalMarks:
    """Each column follows its own evidence, or else the file's; 1,234 alone is no evidence."""
    if asked:
        return DecimalMarks(asked, np.full(len(columns), asked == ","), None)
    point, comma = ~np.isnan(parsed.with_point), ~np.isnan(parsed.with_comma)
    leaning = comma.astype(np.int8) - point
    either = point & comma & (parsed.with_point != parsed.with_comma)
    sample = as_slice(rows[:: 1 + (len(rows) - 1) // LONG_SAMPLE])
    _, column, words = parsed.cells_with((leaning != 0) | either, sample, columns)
    lean, doubtful = np.bincount(column, leaning[words], len(columns)), either[words]
    note = None
    if lean.any() or not doubtful.any():
        usual = "," if lean.sum() > 0 else "."
        if usual == ",":
            note = Note(Message("Numbers were read with a decimal comma."))
    elif likely:
        usual = likely
    else:
        codes = _cells(parsed.sheet.codes, sample, as_slice(columns)).T
        usual, note = _guess(parsed, codes, either[codes])
    return DecimalMarks(
        usual, np.where(lean != 0, lean > 0, usual == ","), note, bool(lean.any() or doubtful.any())
    )


def _guess(
    parsed: ParsedSheet, codes: NDArray[np.int32], doubtful: Flags
) -> tuple[str, Note | None]:
    """Every mark is followed by three digits. Whole numbers beside them tell the likely size."""
    example = codes[doubtful][0]
    point, comma = parsed.with_point, parsed.with_comma
    mark = "." if abs(point[example]) < abs(comma[example]) else ","
    beside = codes[:, doubtful.any(axis=0)]
    whole = np.abs(point[beside][(point == comma)[beside]])
    small = np.median(np.minimum(np.abs(point), np.abs(comma))[codes[doubtful]])
    separator = parsed.sheet.used.separator
    # A program that writes decimals as 646.100 does not write 29 beside them.
    zeros = ((comma if mark == "." else point)[codes[doubtful]] % 10 == 0).any()
    padded = zeros and doubtful.sum() >= MANY and len(np.unique(whole[whole > 0])) > 1
    larger = padded or (whole.any() and np.median(whole[whole > 0]) > 10 * small)
    if (whole >= 1000).any() or (mark == "." and separator == ","):  # large numbers go unmarked
        thousands, sure = mark == separator, mark == "." or mark == separator
    elif mark == ".":
        thousands, sure = bool(larger), not larger and separator != ";"
    else:
        thousands, sure = (
            bool(larger or separator == "," or (separator != ";" and not whole.any())),
            separator == ",",
        )
    other = "," if mark == "." else "."
    usual, rejected = (other, mark) if thousands else (mark, other)
    if sure and not thousands:
        return usual, None
    text = quoted(parsed.sheet.words[example])
    as_thousands = Message("Read as thousands")
    as_decimals = Message("Read as decimals")
    message = (
        Message("In numbers such as {text}, the mark was read as a thousands separator.", text=text)
        if thousands
        else Message("In numbers such as {text}, the mark was read as the decimal mark.", text=text)
    )
    offer = Offer(as_decimals if thousands else as_thousands, "reread", {"decimal": rejected})
    return usual, Note(message, not sure, offer)
