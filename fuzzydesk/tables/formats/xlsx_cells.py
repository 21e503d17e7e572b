"""Where the cells of an .xlsx sheet lie, found with numpy: a parser would take far longer."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from zipfile import ZipFile

import numpy as np
from numpy.typing import NDArray

from fuzzydesk.arrays import Flags, Ints
from fuzzydesk.parallel import meanwhile

PIECE_BYTES = 1 << 19
_DATA = re.compile(rb"<(\w+:|)sheetData[^>]*>")
_LONGEST_ADDRESS = 16
_ENDS_A_NAME = np.isin(np.arange(256), list(b" \t\r\n/>"))
_STARTS_A_VALUE = np.isin(np.arange(256), list(b"vif"))
Bytes = NDArray[np.uint8]


class Piece(NamedTuple):
    """Whole rows of the sheet's XML."""

    head: bytes  # all before the first row
    prefix: bytes  # of the elements' names
    text: bytes
    rows: Ints  # of each cell
    columns: Ints
    filled: Flags
    marks: Ints  # the r of each <row> and of each address
    has_formulas: bool

    def in_one_row(self) -> bytes:
        """As a sheet whose cells have no addresses, and so follow each other."""
        text = np.frombuffer(self.text, np.uint8).copy()
        text[self.marks] = ord("x")
        row, data = self.prefix + b"row", self.prefix + b"sheetData"
        cells = text.tobytes().replace(b"</%s>" % row, b"</%sxow>" % self.prefix)
        return b"%s<%s>%s</%s></%s></%sworksheet>" % (self.head, row, cells, row, data, self.prefix)


def pieces(package: ZipFile, part: str) -> Iterator[Piece]:
    with package.open(part) as stream:
        text = b""
        while not (data := _DATA.search(text)):
            if not (more := stream.read(PIECE_BYTES)):
                return
            text += more
        head, prefix, text, row = text[: data.end()], data[1], text[data.end() :], 0
        row_end, data_end, last = b"</%srow>" % prefix, b"</%ssheetData" % prefix, False
        coming = meanwhile(stream.read, PIECE_BYTES)  # unpacked while the one before is searched
        while not last:
            last = not (more := coming.result())
            coming = meanwhile(stream.read, PIECE_BYTES)
            text += more
            if last:
                whole = text.partition(data_end)[0]
            else:
                whole, end, text = text.rpartition(row_end)
                whole += end
            piece, row = _located(head, prefix, whole, row)
            yield piece


def _located(head: bytes, prefix: bytes, text: bytes, row: int) -> tuple[Piece, int]:
    """`row` is the number of the row before, from 1. That of its own last row is returned."""
    every = np.frombuffer(text + bytes(_LONGEST_ADDRESS + len(prefix)), np.uint8)
    names = np.flatnonzero(every == ord("<")) + (1 + len(prefix))
    initials = every[names]
    tags = np.flatnonzero((initials == ord("c")) | (initials == ord("r")))
    is_row, starts = initials[tags] == ord("r"), names[tags]
    known = _ENDS_A_NAME[every[starts + 1 + 2 * is_row]]
    known &= ~is_row | (every[starts + 2] == ord("w"))
    known &= every[starts - len(prefix)] != ord("/")
    tags, is_row, starts = tags[known], is_row[known], starts[known]

    places = starts + 2 + 2 * is_row  # nearly every program writes the address first
    given = (every[places] == ord("r")) & (every[places + 1] == ord("="))
    if not given.all():
        signs = np.flatnonzero(every == ord("="))
        found = np.append(
            signs[(every[signs - 1] == ord("r")) & (every[signs - 2] <= 32)] - 1, len(text)
        )
        places = found[found.searchsorted(starts)]
        given = places < np.append(names, len(text))[tags + 1]
    rows, columns = np.zeros((2, len(tags)), dtype=np.int64)
    rows[given], columns[given] = _addresses(every, places[given] + 3)

    lines = _counted_on(np.append(row, rows[is_row]), np.append(True, given[is_row]))
    if not given.all():
        rows = np.where(given, rows, lines[np.cumsum(is_row)])
        columns = _counted_on(columns, given | is_row)
    filled = _STARTS_A_VALUE[np.append(initials, 0)[tags + 1]]
    marks = np.append(starts[is_row], places[given])
    cells = ~is_row
    located = rows[cells] - 1, columns[cells] - 1, filled[cells], marks
    piece = Piece(head, prefix, text, *located, bool((initials == ord("f")).any()))
    return piece, int(lines[-1])


def _addresses(every: Bytes, places: Ints) -> tuple[Ints, Ints]:
    """The row and the column of each, from 1."""
    rows, columns = np.zeros((2, len(places)), dtype=np.int64)
    while (letter := (value := (every[places] | 32) - np.uint8(ord("a"))) < 26).any():
        columns, places = np.where(letter, 26 * columns + value + 1, columns), places + letter
    while (digit := (value := every[places] - np.uint8(ord("0"))) < 10).any():
        rows, places = np.where(digit, 10 * rows + value, rows), places + digit
    return rows, columns


def _counted_on(numbers: Ints, given: Flags) -> Ints:
    """One that is not given follows the one before."""
    places = np.arange(len(numbers))
    last = np.maximum.accumulate(np.where(given, places, 0))
    return np.asarray(numbers[last] + places - last)
