"""The raw cells of one sheet, as arrays: each distinct text is kept, and later parsed, once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fuzzydesk.arrays import Floats, Objects
from fuzzydesk.messages import Note
from fuzzydesk.tables.column import Kind, Role
from fuzzydesk.tables.limits import check_size, fits
from fuzzydesk.tables.options import ReadOptions
from fuzzydesk.tables.yardsticks import LARGEST_VALUE

Codes = NDArray[np.int32]
GROWTH = 1.5  # room to spare, so that a growing sheet is copied only a few times


class Declared(NamedTuple):
    """What the source says that a column is."""

    kind: Kind | None = None  # None leaves it to the cells
    steps: tuple[str, ...] = ()  # a scale's, from the lowest; none if its numbers speak for it
    role: Role = Role.ANALYSE
    is_duration: bool = False
    short_name: str = ""  # this and the rest, of a statistics package's variable, as in `Column`
    value_labels: Mapping[str, str] = {}
    answers: Mapping[str, float] = {}
    missing_codes: tuple[float, ...] = ()


@dataclass(frozen=True)
class Sheet:
    numbers: Floats  # (n, m): the cells that the file stores as finite numbers; NaN elsewhere
    codes: Codes  # (n, m): each other cell's place in `words`; 0 where there is no text
    words: Objects  # text and dates; words[0] is None
    used: ReadOptions = field(default_factory=ReadOptions)
    hidden_rows: tuple[int, ...] = ()
    hidden_columns: tuple[int, ...] = ()
    unsaved_formulas: tuple[tuple[int, int], ...] = ()
    declared: Mapping[int, Declared] = field(default_factory=dict)  # by column
    notes: tuple[Note, ...] = ()  # on what the format's reader decided

    @property
    def shape(self) -> tuple[int, int]:
        return self.codes.shape[0], self.codes.shape[1]

    def cell(self, row: int, column: int) -> Any:
        code = self.codes[row, column]
        return self.words[code] if code else float(self.numbers[row, column])


_type_of = np.frompyfunc(type, 1, 1)


def padded(rows: Sequence[Sequence[Any]], width: int) -> Objects:
    full = (row if len(row) == width else [*row, *[""] * (width - len(row))] for row in rows)
    return np.fromiter(chain.from_iterable(full), object, len(rows) * width).reshape(
        len(rows), width
    )


class SheetBuilder:
    """Collects a sheet a few rows at a time, so that no object is kept for a number."""

    def __init__(self, most_rows: int, width: int) -> None:
        check_size(most_rows - 2, width)  # less a header and the last line's end
        self.rows, self.width = 0, width
        self._numbers = np.empty((most_rows, width), order="F")
        self._codes = np.zeros((most_rows, width), dtype=np.int32, order="F")
        self._places: dict[Any, int] = {"": 0}

    def add_rows(self, rows: Sequence[Sequence[Any]], left: int = 0) -> None:
        """Rows of numbers, text and dates. Short ones are padded."""
        width = self.width - left
        cells = padded(rows, width).ravel()
        kinds = np.asarray(_type_of(cells))
        numeric = np.equal(kinds, np.array(float)) | np.equal(kinds, np.array(int))
        truths = np.flatnonzero(np.equal(kinds, np.array(bool)))
        cells[truths] = [str(truth).upper() for truth in cells[truths]]
        numbers, codes = np.full(len(cells), np.nan), np.zeros(len(cells), dtype=np.int32)
        numbers[numeric] = cells[numeric]
        codes[~numeric] = self.encode(cells[~numeric].tolist())
        place = np.s_[self.rows : self.rows + len(rows), left : self.width]
        self.skip_to(self.rows + len(rows))
        self._numbers[place] = numbers.reshape(len(rows), width)
        self._codes[place] = codes.reshape(len(rows), width)

    def skip_to(self, row: int) -> None:
        """Leave the rows up to this one empty."""
        self._numbers[self.rows : row], self.rows = np.nan, row

    def make_room(self, rows: int, width: int) -> None:
        """For a sheet whose size shows only as it is read."""
        self.width, room = max(self.width, width), self._codes.shape
        if rows > room[0] or width > room[1]:
            height, ample = (
                max(needed, int(GROWTH * own)) if needed > own else own
                for needed, own in zip((rows, width), room, strict=True)
            )
            larger = SheetBuilder(*((height, ample) if fits(height, ample) else (rows, self.width)))
            larger.skip_to(self.rows)
            kept = np.s_[: self.rows, : min(room[1], self.width)]
            larger._numbers[kept], larger._codes[kept] = self._numbers[kept], self._codes[kept]
            self._numbers, self._codes = larger._numbers, larger._codes

    def new_rows(self, count: int) -> tuple[Floats, Codes]:
        """The numbers and codes of so many more rows, empty and to be filled in."""
        place = np.s_[self.rows : self.rows + count, : self.width]
        self.skip_to(self.rows + count)
        return self._numbers[place], self._codes[place]

    def encode(self, words: list[Any]) -> Codes:
        next_codes = map(len, repeat(self._places))
        return np.fromiter(map(self._places.setdefault, words, next_codes), np.int32, len(words))

    def finish(self, **details: Any) -> Sheet:
        filled = np.s_[: self.rows, : self.width]
        numbers, codes = self._numbers[filled], self._codes[filled]
        endless = (numbers > LARGEST_VALUE) | (numbers < -LARGEST_VALUE)
        if endless.any():  # no amount, and so a word
            codes[endless] = self.encode(list(map(str, numbers[endless].tolist())))
            numbers[endless] = np.nan
        words = np.fromiter(self._places, object, len(self._places))
        words[0] = None
        return Sheet(numbers, codes, words, **details)


def sheet_of(rows: Sequence[Sequence[Any]], **details: Any) -> Sheet:
    builder = SheetBuilder(len(rows), max(map(len, rows), default=0))
    builder.add_rows(rows)
    return builder.finish(**details)
