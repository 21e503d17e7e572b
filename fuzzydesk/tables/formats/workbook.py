"""Excel and OpenDocument workbooks."""

import io
import struct
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any
from xml.etree.ElementTree import ParseError

import numpy as np
import python_calamine as calamine

from fuzzydesk.messages import Message, Problem, Report
from fuzzydesk.tables.formats import (
    ods_details,
    xls_details,
    xlsb_details,
    xlsx_bands,
    xlsx_cells,
    xlsx_details,
)
from fuzzydesk.tables.formats.archives import DAMAGED_ARCHIVE
from fuzzydesk.tables.formats.raised_runs import with_raised_digits
from fuzzydesk.tables.formats.scattered import Packed, Places, Scatter, without_strays
from fuzzydesk.tables.formats.sheet import Sheet, SheetBuilder, padded
from fuzzydesk.tables.formats.sheet_scan import SCAN_SHARE, Scan, repacked
from fuzzydesk.tables.options import ReadOptions

CHUNK_CELLS = 20_000
CALAMINE_BYTES = 120  # to a cell at its peak: a list that grows by doubling, then the rectangle
CALAMINE_COPIES = 5  # of a byte of text: as read, as listed, in its cell, and with overheads
_DAMAGE = (
    *DAMAGED_ARCHIVE,
    *(calamine.CalamineError, ParseError, struct.error, LookupError, OverflowError, ValueError),
)


class Workbook:
    def __init__(self, content: bytes) -> None:
        self._scans: list[Scan] = []  # of the formats whose sheets calamine reads all at once
        with _as_problem():
            self._package = zipfile.ZipFile(io.BytesIO(content)) if content[:2] == b"PK" else None
            self._content = self._looked_over(content)
            _check_memory(sum(scan.cells for scan in self._scans), self._text_bytes())
            self._book: calamine.CalamineWorkbook | None = self._opened()
        self._in_file_order = self._book.sheet_names
        sheets = [
            s for s in self._book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet
        ]
        sheets.sort(key=lambda sheet: sheet.visible != calamine.SheetVisibleEnum.Visible)
        self.names = tuple(sheet.name for sheet in sheets)

    def _looked_over(self, content: bytes) -> bytes:
        if self._package is None:
            content, self._scans = xls_details.scan(content)
            return content
        _check_package(self._package, len(content))
        if raised := with_raised_digits(self._package):
            content = repacked(self._package, raised)
            self._package = zipfile.ZipFile(io.BytesIO(content))
        if ods_details.CONTENT in self._package.namelist():
            changed, self._scans = ods_details.scan(self._package)
            return repacked(self._package, {ods_details.CONTENT: changed}) if changed else content
        return content

    def _text_bytes(self) -> int:
        """At most: the file, which calamine copies, and the texts that its cells share."""
        parts = self._package.infolist() if self._package else ()
        shared = (own.file_size for own in parts if "sharedstrings" in own.filename.lower())
        return len(self._content) + sum(shared)

    def _opened(self) -> calamine.CalamineWorkbook:
        try:
            return _load(self._content)
        except calamine.CalamineError:
            if self._package is None:
                raise
            # Spreadsheets and zipfile forgive what calamine does not, such as two times for a part.
            self._content = repacked(zipfile.ZipFile(io.BytesIO(self._content)), {})
            return _load(self._content)

    def read(self, name: str | None, report: Report) -> Sheet:
        with _as_problem():
            sheet = self._read(str(name), report)
        rows, columns = np.array(sheet.unsaved_formulas, dtype=np.int64).reshape(-1, 2).T
        inside = (rows < sheet.shape[0]) & (columns < sheet.shape[1])
        sheet.numbers[rows[inside], columns[inside]] = np.nan  # a stored 0 is no result
        return sheet

    def _read(self, name: str, report: Report) -> Sheet:
        if self._scans or self._package is None:
            return self._whole(name, self._scans[self._in_file_order.index(name)], report)
        if xlsb_details.BOOK in self._package.namelist():
            changed, scan = xlsb_details.scan(self._package, name, report)
            _check_memory(scan.cells, self._text_bytes())
            return self._whole(name, scan, report, changed)
        if (part := xlsx_details.sheet_part(self._package, name)) is None:
            raise LookupError(name)
        scan = xlsx_details.scan(self._package, part, report)
        if not scan.cells:
            return _in_pieces(self._package, part, name, scan, report)
        builder, share = SheetBuilder(0, 0), 0.0
        for band, share in xlsx_bands.bands(self._package, part):
            self._book = None  # it holds a copy of the file, and all its text
            _check_memory(0, len(band))
            cells = _cells(_load(band), name)
            _add(builder, cells, int((cells.end or (0,))[0] / share), report)
        if share:
            return without_strays(builder.finish(used=ReadOptions(sheet=name), **scan.details))
        _check_memory(scan.cells, self._text_bytes())
        return self._whole(name, scan, report)

    def _whole(self, name: str, scan: Scan, report: Report, content: bytes | None = None) -> Sheet:
        report(SCAN_SHARE)
        book = _load(content) if content else self._book or _load(self._content)
        cells, details = _cells(book, name), {"used": ReadOptions(sheet=name), **scan.details}
        if scan.packed:
            _gather(scatter := Scatter(), cells, scan.packed)
            return scatter.sheet(**details)
        _add(builder := SheetBuilder(0, 0), cells, 0, report)
        return without_strays(builder.finish(**details))


def _load(content: bytes) -> calamine.CalamineWorkbook:
    return calamine.load_workbook(io.BytesIO(content))


def _cells(book: calamine.CalamineWorkbook, name: str) -> calamine.CalamineSheet:
    return book.get_sheet_by_name(name, load_merged_cells=False)


def _check_memory(cells: int, text_bytes: int) -> None:
    """numpy raises MemoryError where calamine would abort. Pages never touched cost nothing."""
    np.empty(cells * CALAMINE_BYTES + text_bytes * CALAMINE_COPIES, dtype=np.uint8)


def _in_pieces(package: zipfile.ZipFile, part: str, name: str, scan: Scan, report: Report) -> Sheet:
    books, scatter, done = xlsx_bands.SmallBooks(package, part), Scatter(), 0
    for piece in xlsx_cells.pieces(package, part):
        if len(filled := np.flatnonzero(piece.filled)):
            places = Places(piece.rows[filled], piece.columns[filled])
            _check_memory(len(piece.rows), len(book := books.holding(piece.in_one_row())))
            cells = _cells(_load(book), name)
            _gather(scatter, cells, Packed(places, np.zeros_like(filled), filled))
        done += len(piece.text)
        report(SCAN_SHARE + 0.7 * done / package.getinfo(part).file_size)
    return scatter.sheet(used=ReadOptions(sheet=name), **scan.details)


def _gather(scatter: Scatter, cells: calamine.CalamineSheet, packed: Packed) -> None:
    height, width = (int(own.max(initial=0)) + 1 for own in (packed.rows, packed.columns))
    rows: list[list[Any]] = cells.to_python(skip_empty_area=False, preserve_errors=True)
    grid = padded([row[:width] for row in rows] + [[]] * (height - len(rows)), width)
    scatter.add(packed.places, _without_errors(grid[packed.rows, packed.columns].tolist()))


def _add(builder: SheetBuilder, cells: calamine.CalamineSheet, guess: int, report: Report) -> None:
    if cells.start is None or cells.end is None:
        return
    (top, left), height, width = cells.start, cells.end[0] + 1, cells.end[1] + 1
    if top < builder.rows:
        raise ValueError("rows out of order")
    builder.make_room(height, width)
    builder.skip_to(top)
    rows: Iterator[list[Any]] = (
        iter(cells.to_python(preserve_errors=True))
        if guess
        else islice(cells.iter_rows(preserve_errors=True), top, None)
    )
    while chunk := list(islice(rows, CHUNK_CELLS // width + 1)):
        builder.add_rows([_without_errors(row) for row in chunk], left)
        report(SCAN_SHARE + 0.7 * builder.rows / max(height, guess))


def _without_errors(row: list[Any]) -> list[Any]:
    if calamine.CellError not in map(type, row):
        return row
    return [cell.value if isinstance(cell, calamine.CellError) else cell for cell in row]


def _check_package(package: zipfile.ZipFile, size: int) -> None:
    unpacked = sum(part.file_size for part in package.infolist())
    if unpacked > max(100 * size, 50_000_000):
        raise Problem(
            Message(
                "The workbook is too large: it unpacks to {megabytes} MB, far more than its size "
                "suggests. Copy the table into a new workbook, or save it as CSV.",
                megabytes=unpacked // 1_000_000,
            )
        )
    if "META-INF/manifest.xml" in package.namelist() and b"encryption-data" in package.read(
        "META-INF/manifest.xml"
    ):
        raise calamine.PasswordError


@contextmanager
def _as_problem() -> Iterator[None]:
    try:
        yield
    except calamine.PasswordError as error:
        raise Problem(
            Message(
                "The workbook is protected by a password. Open it in your spreadsheet program "
                "and save a copy without the password."
            )
        ) from error
    except Problem:
        raise
    except BaseException as error:
        # calamine reports some damage as a Rust panic, which has no class to import.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        raise Problem(
            Message(
                "The file is damaged, or is not a workbook. "
                "Open it in its own program and save it again as an Excel workbook or as CSV."
            )
        ) from error
