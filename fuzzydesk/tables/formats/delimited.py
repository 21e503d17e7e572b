"""Text files with a separator: CSV, TSV and their relatives.

The first rows are read as text, and show which columns hold plain numbers. pandas reads the rest,
a block at a time. It gets only lines that it cannot misread: the others are first written anew.
"""

import codecs
import io
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import compress

import numpy as np

from fuzzydesk.arrays import Ints, pieces
from fuzzydesk.deferred import pd
from fuzzydesk.messages import Report
from fuzzydesk.parallel import in_order
from fuzzydesk.tables.formats.bulk import Bulk
from fuzzydesk.tables.formats.fields import QUOTE, Lines, Record, with_line_feeds
from fuzzydesk.tables.formats.row_names import short_header
from fuzzydesk.tables.formats.separators import declared_separator, separator_and_width
from fuzzydesk.tables.formats.sheet import Sheet, SheetBuilder
from fuzzydesk.tables.limits import check_size
from fuzzydesk.tables.options import ReadOptions

HEAD_BYTES = 30_000
HEAD_LINES = 6  # of the table's width, however long they are
BLOCK_CELLS = 700_000
BLOCK_LINES = 500  # pandas takes long over each column of a block, however few lines it has

_Block = tuple[bytes, Ints, dict[int, Record]]


@dataclass(frozen=True)
class TextSheet(Sheet):
    widths: Ints = field(kw_only=True)  # (n,): how many fields each row has in the file
    lines: Ints = field(kw_only=True)  # (n,): the line on which it starts, from 1
    stray_quotes: tuple[int, ...] = ()  # rows
    header_moved: bool = False


def read(content: bytes, encoding: str, options: ReadOptions, report: Report) -> TextSheet:
    text = _as_utf8(content, encoding).removesuffix(b"\x1a")  # DOS's mark for the end of a file
    start = len(codecs.BOM_UTF8) * text.startswith(codecs.BOM_UTF8)
    first_line = b"".join(text[start : start + 100].splitlines(keepends=True)[:1])
    if declared := declared_separator(first_line.decode(errors="replace")):
        start += len(first_line)
    separator, width = separator_and_width(_sample(text, start), options.separator or declared)
    lines = Lines(text, separator, width, start)
    most_rows = 1 + _line_count(text)
    check_size(most_rows - 1, 1)

    records = dict(enumerate(_head(lines)))  # by row: those that pandas did not cut by itself
    rows = [record.fields for record in records.values()]
    if header := short_header(rows, lines.width or 0):
        header.insert(0, "")
    widths = [np.fromiter(map(len, rows), np.int64)]
    builder = SheetBuilder(len(rows), int(widths[0].max(initial=1)))
    check_size(most_rows - 2, builder.width)  # less a header and the last line's end
    builder.add_rows(rows)
    odd = _odd(records, 0)
    if lines.go_on:
        bulk = Bulk(builder, ReadOptions(separator=lines.separator, decimal=options.decimal))
        size = _block_bytes(len(text), most_rows, builder.width)

        def parsed(block: _Block) -> tuple[pd.DataFrame, Ints, dict[int, Record]]:
            plain, counts, records = block
            return bulk.parsed(plain, len(counts), int(counts.max())), counts, records

        for frame, counts, records in in_order(parsed, _blocks(lines, size)):
            odd |= _odd(records, builder.rows)
            widths.append(counts)
            builder.make_room(max(most_rows, builder.rows + len(counts)), int(counts.max()))
            bulk.add(frame)
            report(0.9 * min(1, builder.rows / most_rows))

    sheet, heights = builder.finish(), np.ones(builder.rows, dtype=np.int64)
    heights[list(odd)] = [record.lines for record in odd.values()]
    return TextSheet(
        sheet.numbers,
        sheet.codes,
        sheet.words,
        ReadOptions(separator=separator, encoding=encoding),
        widths=np.concatenate(widths),
        lines=np.cumsum(heights) - heights + 1 + bool(declared),
        stray_quotes=tuple(row for row, record in odd.items() if record.stray),
        header_moved=bool(header),
    )


def _odd(records: dict[int, Record], above: int) -> dict[int, Record]:
    """Those with a stray quote or several lines, by their row on the sheet and without fields."""
    return {
        above + row: record._replace(fields=[])
        for row, record in records.items()
        if record.stray or record.lines > 1
    }


def _as_utf8(content: bytes, encoding: str) -> bytes:
    """With lines that end in a line feed, which those of an old Mac's file do not."""
    if codecs.lookup(encoding).name not in ("utf-8", "utf-8-sig"):
        content = content.decode(encoding, "replace").encode(errors="replace")
    if b"\r" in io.BytesIO(content).readline().removesuffix(b"\r\n"):
        return with_line_feeds(content)
    return content


def _line_count(text: bytes) -> int:
    """Several times faster than `bytes.count`."""
    codes = np.frombuffer(text, np.uint8)
    return sum(int(np.count_nonzero(codes[part] == ord("\n"))) for part in pieces(len(codes), 1))


def _block_bytes(size: int, rows: int, width: int) -> int:
    """Equal blocks, of an even number if there are several, so that no core is left waiting."""
    count = rows // max(BLOCK_LINES, BLOCK_CELLS // width)
    return size // max(1, count + count % 2)


def _sample(text: bytes, start: int) -> str:
    """The first lines and the last, so that no preamble hides the table."""
    stream = io.BytesIO(text)
    stream.seek(start)
    lines = stream.readlines(HEAD_BYTES // 3)
    lines += (stream.readline() for _ in range(HEAD_LINES - len(lines)))
    if len(text) > HEAD_BYTES:
        stream.seek(-(HEAD_BYTES // 2), io.SEEK_END)
        stream.readline()
    return io.StringIO(b"".join([*lines, stream.read()]).decode(errors="replace"), None).read()


def _head(lines: Lines) -> list[Record]:
    head: list[Record] = []
    while sum(len(own.fields) >= (lines.width or 0) for own in head) < HEAD_LINES:
        if not lines.advance(HEAD_BYTES):
            break
        head += lines.records()
    return head


def _blocks(lines: Lines, size: int) -> Iterator[_Block]:
    while lines.advance(size):
        yield _tidy(lines)


def _tidy(lines: Lines) -> _Block:
    """The block as plain records, the number of fields in each, and those written anew, by row."""
    counts, doubtful = lines.survey()
    if not len(doubtful):
        return lines.encoded, counts, {}
    block, separator = lines.block, lines.separator
    kept, rewritten, end, joined = np.ones(len(block), dtype=bool), {}, 0, 0
    for place in doubtful.tolist():
        if place < end:
            continue
        record = rewritten[place - joined] = lines.record_at(place)
        end, joined = place + record.lines, joined + record.lines - 1
        kept[place + 1 : end], counts[place] = False, len(record.fields)
        quoted = (QUOTE + own.replace(QUOTE, 2 * QUOTE) + QUOTE for own in record.fields)
        block[place] = separator.join(quoted) + "\n"
    return "".join(compress(block, kept)).encode(), counts[kept], rewritten
