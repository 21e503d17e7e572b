"""A large .xlsx sheet as a series of small workbooks, each with a band of its rows.

calamine takes about 70 bytes for each cell while it reads, and cannot be stopped. Bands keep that
small.
"""

import io
import re
from collections.abc import Iterator
from zipfile import ZipFile

BAND_BYTES = 6_000_000
_OPENING = re.compile(rb"<((?:\w+:)?)sheetData>\s*<\1row [^>]*?\br=")
_NEEDED = re.compile(
    r"xl/(_rels/)?(workbook|styles|sharedStrings)\.xml(\.rels)?|_rels/\.rels", re.I
)


def bands(package: ZipFile, part: str) -> Iterator[tuple[io.BytesIO, float]]:
    """Each, with the share of the sheet read by its end. None unless it is worth it."""
    names = list(filter(_NEEDED.fullmatch, package.namelist()))
    size, whole = BAND_BYTES, package.getinfo(part).file_size
    # The shared text is parsed again with each band; much of it would double the time.
    if whole < 8 * size or sum(package.getinfo(name).file_size for name in names) > size:
        return
    with package.open(part) as stream:
        text = stream.read(size)
        if not (opening := _OPENING.search(text)):
            return
        prefix, start = opening[1], text.index(b">", opening.start()) + 1
        head, text = text[:start], text[start:]
        row_end, tail = b"</%srow>" % prefix, b"</%ssheetData></%sworksheet>" % (prefix, prefix)
        while text:
            more = stream.read(size)
            end = text.rfind(row_end) + len(row_end) if row_end in text else 0
            if not more or b"</%ssheetData>" % prefix in text:
                yield _workbook(package, names, part, head, text, more, stream.read()), 1.0
                return
            if end:
                done = (stream.tell() - len(more)) / whole
                yield _workbook(package, names, part, head, memoryview(text)[:end], tail), done
            text = text[end:] + more


def _workbook(
    package: ZipFile, names: list[str], part: str, *pieces: bytes | memoryview
) -> io.BytesIO:
    content = io.BytesIO()
    with ZipFile(content, "w") as band:
        for name in names:
            band.writestr(name, package.read(name))
        with band.open(part, "w") as sheet:
            sheet.writelines(pieces)
    content.seek(0)
    return content
