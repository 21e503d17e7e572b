"""Opens a file by its content, whatever its extension says."""

import re
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from pathlib import Path

from fuzzydesk.messages import Message, Problem, Report, quoted
from fuzzydesk.parallel import meanwhile
from fuzzydesk.tables.fingerprint import Fingerprint
from fuzzydesk.tables.formats import delimited, markup, package_file
from fuzzydesk.tables.formats.archives import unpacked
from fuzzydesk.tables.formats.decoding import encoding_of, lettered_lines
from fuzzydesk.tables.formats.sheet import Sheet
from fuzzydesk.tables.formats.workbook import Workbook
from fuzzydesk.tables.limits import MOST_BYTES
from fuzzydesk.tables.options import ReadOptions

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1b]")


@dataclass(frozen=True)
class Book:
    """A file's sheets, visible ones first. A text file has one, without a name."""

    names: tuple[str, ...]
    read: Callable[[str | None, Report], Sheet]
    hashing: Future[Fingerprint] | None = None  # on another core, while the file is read
    lettered: bytes = b""  # lines of a text file on which to try encodings

    @property
    def fingerprint(self) -> Fingerprint | None:
        return self.hashing.result() if self.hashing else None


def open_book(path: Path, options: ReadOptions) -> Book:
    try:
        _check_bytes(path, path.stat().st_size)
        content = path.read_bytes()
    except OSError as error:
        raise Problem(unreadable(path, error)) from error
    hashing = meanwhile(Fingerprint.of, content)
    content = unpacked(content, MOST_BYTES + 1)
    _check_bytes(path, len(content))
    if content.startswith(_WORKBOOK_MARKS):
        workbook = Workbook(content)
        return Book(workbook.names, workbook.read, hashing)
    if package_file.package_format(content):
        return Book(
            (), lambda _, report: package_file.read(content, path, options, report), hashing
        )
    return replace(text_book(content, options), hashing=hashing)


def _check_bytes(path: Path, size: int) -> None:
    if size > MOST_BYTES:
        raise Problem(
            Message(
                "{name} is too large: the limit is 2 GB. Save a part of the table.",
                name=quoted(path.name),
            )
        )


def text_book(content: bytes, options: ReadOptions) -> Book:
    lettered = lettered_lines(content)
    encoding = options.encoding or encoding_of(content, lettered, markup.declared_encoding(content))
    start = content[:4000].decode(encoding, "replace")
    if _is_binary(start) and not options.encoding:
        raise Problem(
            Message(
                "The file is damaged, or is not a table. "
                "Open it in its own program and save it as an Excel workbook or as CSV."
            )
        )
    if markup.is_markup(start):
        page = markup.Page(content.decode(encoding, "replace"), encoding)
        return Book(page.names, page.read, lettered=lettered)
    return Book(
        (), lambda _, report: delimited.read(content, encoding, options, report), lettered=lettered
    )


def _is_binary(start: str) -> bool:
    """Text has a stray control character at most; among random bytes, one in eleven is one."""
    return (
        start.startswith("%PDF") or len(_CONTROL.findall(start.rstrip("\0"))) > 2 + len(start) / 25
    )


def unreadable(path: Path, error: OSError) -> Message:
    name = quoted(path.name or path, 80)
    if isinstance(error, FileNotFoundError):
        return Message("The file {name} was not found. Check its name and folder.", name=name)
    if path.is_dir():
        return Message("{name} is a folder. Choose a table file inside it.", name=name)
    return Message(
        "{name} cannot be read: {cause}. Close it in other programs, and check that you have "
        "permission to open it.",
        name=name,
        cause=error.strerror or "",
    )
