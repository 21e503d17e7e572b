"""All that relies on XlsxWriter's insides: writing rows in bulk, and clearing up a failure.

XlsxWriter makes the workbook with a mark in the place of each long run of rows. The rows are made
while that archive is copied, so that one core can compress what the other has just written.
"""

import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.worksheet import Worksheet

from fuzzydesk.files.workbook.pictures import with_fixed_sizes
from fuzzydesk.files.workbook.row_markup import Cells, RowMarkup

Runs = Callable[[], Iterable[Sequence[Cells]]]

COMPRESSION = 1  # four times as fast as the usual level, for a file that is a fifth larger
MOST_WAITING = 16  # runs of rows that are made and not yet compressed
_MARK = "<!--rows-->"  # users' text never has a bare <


@contextmanager
def new_book(path: Path, scratch: Path) -> Iterator[Workbook]:
    """Written on leaving. A failure raises its own `OSError`, and leaves no file open."""
    outline = scratch / "outline.xlsx"
    book = Workbook(outline, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
    try:
        yield book
        book.close()
    except FileCreateError as error:
        _close_archive(error.args[0])
        raise error.args[0] from None
    finally:
        for sheet in book.worksheets():
            with suppress(OSError):
                sheet.row_data_fh.close()
    try:
        _fill_in(outline, path, book.worksheets(), zip64=False)  # not every program reads it
    except RuntimeError:  # as zipfile says that a part has passed 2 GB
        _fill_in(outline, path, book.worksheets(), zip64=True)


def _fill_in(outline: Path, path: Path, sheets: Sequence["LongSheet"], *, zip64: bool) -> None:
    with (
        ZipFile(path, "w", ZIP_DEFLATED, compresslevel=COMPRESSION) as archive,
        ExitStack() as last_opened,
        ThreadPoolExecutor(1) as compressor,
    ):
        members: dict[str, IO[bytes]] = {}

        def compress(name: str, piece: bytes) -> None:
            if name not in members:
                last_opened.close()
                members[name] = last_opened.enter_context(
                    archive.open(name, "w", force_zip64=zip64)
                )
            members[name].write(piece)

        waiting = deque[Future[None]]()
        for name, piece in _pieces(outline, sheets):
            waiting.append(compressor.submit(compress, name, piece))
            if len(waiting) > MOST_WAITING:
                waiting.popleft().result()
        for written in waiting:
            written.result()


def _pieces(outline: Path, sheets: Sequence["LongSheet"]) -> Iterator[tuple[str, bytes]]:
    """Each with the name of the workbook's part that it continues."""
    by_name = {f"xl/worksheets/sheet{sheet.index + 1}.xml": sheet for sheet in sheets}
    with ZipFile(outline) as source:
        for name in source.namelist():
            part = source.read(name)
            if sheet := by_name.get(name):
                yield from ((name, piece) for piece in sheet.filled_in(part))
            else:
                yield (
                    name,
                    with_fixed_sizes(part) if name.startswith("xl/drawings/drawing") else part,
                )


def _close_archive(error: OSError) -> None:
    """XlsxWriter abandons its archive on a failed write, and it would complain when collected."""
    for frame, _ in traceback.walk_tb(error.__traceback__):
        for value in list(frame.f_locals.values()):
            if isinstance(value, ZipFile):
                with suppress(OSError, ValueError):
                    value.close()


def style_index(style: Any) -> int:
    return 0 if style is None else int(style._get_xf_index())


class LongSheet(Worksheet):  # type: ignore[misc]
    """Also takes runs of whole columns, which is many times as fast as cell by cell."""

    markup: RowMarkup
    dim_colmax: int | None

    def __init__(self) -> None:
        super().__init__()
        self.heights: dict[int, float] = {}
        self._runs: list[tuple[int, Runs]] = []

    def set_row(self, row: int, height: float) -> None:
        """Also for the rows that `write_runs` is yet to write."""
        self.heights[row] = height
        super().set_row(row, height)

    def write_text(self, row: int, column: int, text: str, style: Any) -> None:
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would take this for its own markup.
            self.write_rich_string(
                row, column, text[0], text[1], text[2:], *([style] if style else [])
            )
        else:
            self.write_string(row, column, text, style)

    def write_runs(self, top: int, shape: tuple[int, int], runs: Runs) -> None:
        """Rows from `top` down. `runs` is called once the book is closed, so it adds no style."""
        bottom = top + shape[0]
        self._write_single_row(bottom)  # what was written cell by cell goes first
        self._check_dimensions(bottom, 0, ignore_row=True)
        self.dim_rowmax = bottom - 1
        self.dim_colmax = max(self.dim_colmax or 0, shape[1] - 1)
        self._runs.append((top, runs))
        self.fh.write(_MARK)

    def filled_in(self, outline: bytes) -> Iterator[bytes]:
        first, *others = outline.split(_MARK.encode())
        yield first
        for (top, runs), after in zip(self._runs, others, strict=True):
            for columns in runs():
                yield self.markup.rows(top, columns, self.heights)
                top += len(columns[0][0])
            yield after
