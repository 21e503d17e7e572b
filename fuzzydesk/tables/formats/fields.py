"""Cuts the lines of a text file into fields. A stray quotation mark swallows nothing."""

import io
import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fuzzydesk.arrays import Flags, Ints
from fuzzydesk.tables.formats.cell_parser import parse_cell
from fuzzydesk.tables.formats.scattered import STRAYS
from fuzzydesk.tables.yardsticks import GLANCE

QUOTE = '"'
_INSIDE = r'[^"]*+(?:""[^"]*+)*+'
_PROPER = rf'"(?P<inside>{_INSIDE})"'
_CARELESS = rf'{_PROPER}|"(?P<loose>.*?)"'  # inner marks that are not doubled
_NEVER = r"(?P<inside>(?!))"


class Record(NamedTuple):
    fields: list[str]
    lines: int = 1
    stray: bool = False  # a field opens with a quotation mark that quotes nothing


@cache
def _field(quoting: str, separator: str) -> re.Pattern[str]:
    mark, padding = re.escape(separator), "" if separator == " " else " *"
    return re.compile(rf" *+(?:(?:{quoting}){padding}|(?P<bare>[^{mark}]*+)){mark}", re.DOTALL)


@cache
def _line_ends(separator: str) -> tuple[re.Pattern[str], ...]:
    """For a line whose last cell stays open, one that closes a cell, and one within a cell."""
    mark, padding = re.escape(separator), "" if separator == " " else " *"
    whole = rf' *+(?:"{_INSIDE}"{padding}|(?!")[^{mark}]*+){mark}'
    patterns = rf'(?:{whole})*+ *"{_INSIDE}', rf'{_INSIDE}"{padding}[{mark}\n]', _INSIDE
    return tuple(map(re.compile, patterns))


def _cut(text: str, separator: str, quoting: str = _PROPER) -> Record:
    text = text.removesuffix("\n")
    if QUOTE not in text:
        fields = text.split(separator) if text else []
        padded = text.startswith(" ") or separator + " " in text
        return Record([field.lstrip(" ") for field in fields] if padded else fields)
    fields, stray = [], False
    for match in _field(quoting, separator).finditer(text + separator):
        if (field := match["bare"]) is None:
            field = match[match.lastgroup or 0].replace('""', QUOTE)
        elif field.startswith(QUOTE) and field.count(QUOTE) % 2:
            field, stray = field[1:].strip() or QUOTE, True  # alone, it is a ditto mark
        fields.append(field)
    return Record(fields, text.count("\n") + 1, stray)


class _Occurrences:
    """Where a character is in a text: a bit for each byte, since 64 at a time are fast to count."""

    def __init__(self, text: NDArray[np.uint8], character: str) -> None:
        step = 2**21  # bytes, which stay in the cache
        parts = (text[start : start + step] for start in range(0, len(text), step))
        bits = [np.packbits(own == ord(character), bitorder="little") for own in parts]
        ending = np.zeros(8 - sum(map(len, bits)) % 8, np.uint8)
        self._words = np.concatenate([*bits, ending]).view("<u8")

    def places(self) -> Ints:
        groups = self._words.view(np.uint8)
        some = np.flatnonzero(groups != 0)
        bits = np.flatnonzero(np.unpackbits(groups[some], bitorder="little").view(bool))
        return np.asarray(8 * some[bits >> 3] + (bits & 7))

    @cached_property
    def _totals(self) -> Ints:
        return np.asarray(np.bitwise_count(self._words).astype(np.int64).cumsum())

    def before(self, places: Ints) -> Ints:
        word, bit = places >> 6, (places & 63).astype(np.uint64)
        return np.asarray(self._totals[word] - np.bitwise_count(self._words[word] >> bit))


def with_line_feeds(text: bytes) -> bytes:
    return text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _has_lone_return(text: bytes) -> bool:
    """Windows's line ends can stay, and are slow to replace."""
    if b"\r" not in text:
        return False
    codes = np.frombuffer(text, np.uint8)
    return bool(
        (codes.take(_Occurrences(codes, "\r").places() + 1, mode="clip") != ord("\n")).any()
    )


def _lines_of(text: bytes) -> list[str]:
    return io.StringIO(text.decode(), newline=None).readlines()


def number_count(fields: list[str]) -> int:
    return sum(parse_cell(field).has_value for field in fields)


class Lines:
    """UTF-8 lines, a block at a time. `width` is the table's, which settles doubtful quotes."""

    def __init__(
        self, text: bytes, separator: str, width: int | None = None, start: int = 0
    ) -> None:
        self._text, self._next, self._written, self.width = text, start, separator, width
        self.separator = separator if separator.isascii() else "\x1f"  # pandas takes one byte
        self._ahead: list[str] = []  # read in search of a closing quote
        self._block: list[str] | None = None
        self.encoded = b""  # the block

    def advance(self, size: int) -> bool:
        """Take the next block, if there is one."""
        self.encoded = "".join(self._ahead).encode() + self._read(size)
        self._ahead, self._block = [], None
        return bool(self.encoded)

    @property
    def go_on(self) -> bool:
        return bool(self._ahead) or self._next < len(self._text)

    @property
    def block(self) -> list[str]:
        if self._block is None:
            self._block = _lines_of(self.encoded)
        return self._block

    def _read(self, size: int) -> bytes:
        end = self._text.find(b"\n", self._next + size) + 1 or len(self._text)
        text, self._next = self._text[self._next : end], end
        if text and not text.endswith(b"\n"):
            text += b"\n"
        if self.separator == " " or _has_lone_return(text):
            text = with_line_feeds(text)
        if b"\0" in text:  # pandas would end a cell there
            text = text.replace(b"\0", b"")
        if not text.isascii() and "\ufffd" in (mended := text.decode(errors="replace")):
            text = mended.encode()
        if self._written != self.separator:
            text = text.replace(self._written.encode(), self.separator.encode())
        if self.separator == " ":
            text = re.sub(b"  +", b" ", text.replace(b"\t", b" "))
            return text.replace(b" \n", b"\n").replace(b"\n ", b"\n").removeprefix(b" ")
        return text

    def records(self) -> Iterator[Record]:
        """All of the block's."""
        place = 0
        while place < len(self.block):
            yield (record := self.record_at(place))
            place += record.lines

    def survey(self) -> tuple[Ints, Ints]:
        """How many fields each line has, and the lines for which only `record_at` can tell."""
        text, separator = np.frombuffer(self.encoded, np.uint8), ord(self.separator)
        ends = _Occurrences(text, "\n").places()
        separators_before = _Occurrences(text, self.separator).before
        counts = np.diff(separators_before(ends), prepend=0) + 1
        if ord(QUOTE) not in self.encoded:
            return counts, np.flatnonzero(self._are_overlong(counts))
        quotes = _Occurrences(text, QUOTE).places()
        each = np.diff(quotes.searchsorted(ends), prepend=0)
        line, doubtful = np.repeat(np.arange(len(ends)), each), each % 2 == 1
        paired = ~doubtful[line]
        (opening, closing), line = quotes[paired].reshape(-1, 2).T, line[paired][::2]
        borders = np.isin(np.arange(256), [separator, *b'"\r\n'])
        doubtful[line[~(borders[text[opening - 1]] & borders[text[closing + 1]])]] = True
        inside = separators_before(closing) - separators_before(opening)
        hidden = np.bincount(line, inside, len(ends)).astype(int)
        counts -= hidden
        doubtful |= self._are_overlong(counts)
        return counts, np.flatnonzero(doubtful | ((hidden > 0) & (counts != self.width)))

    def _are_overlong(self, counts: Ints) -> Flags:
        return np.asarray(counts > (self.width or np.inf) + GLANCE)

    def _closed_up(self, record: Record) -> Record:
        """Every row gets the room of the longest, so a stray value far to the right comes near."""
        if self.width is None or len(record.fields) <= self.width + GLANCE:
            return record
        beyond = [field for field in record.fields[self.width :] if field.strip()]
        if len(beyond) > STRAYS:
            return record
        return record._replace(fields=[*record.fields[: self.width], *["", *beyond] * bool(beyond)])

    def record_at(self, place: int) -> Record:
        """It may run past the block's end; the next block then starts after it."""
        record = self._one_line(self.block[place])
        if record.stray and (lines := self._open_lines(place)) and not self._are_rows(lines):
            del self._ahead[: max(0, place + len(lines) - len(self.block))]
            return _cut("".join(lines), self.separator)
        return self._closed_up(record)

    def _one_line(self, line: str) -> Record:
        if '\\"' in line:  # R and databases escape an inner mark so
            record = _cut(line.replace('\\"', '""'), self.separator)
            if not record.stray:
                return record
        record = _cut(line, self.separator)
        if QUOTE in line and len(record.fields) != self.width:
            for quoting in (_CARELESS, _NEVER):
                other = _cut(line, self.separator, quoting)
                # Without its quotes, any "a, b" makes a row longer: only ditto marks may do so.
                if len(other.fields) == self.width and (quoting != _NEVER or QUOTE in other.fields):
                    return other._replace(stray=other.stray or record.stray)
        return record

    def _lines_after(self, place: int) -> Iterator[str]:
        yield from (self.block[own] for own in range(place + 1, len(self.block)))
        yield from self._ahead
        while lines := _lines_of(self._read(0)):
            self._ahead += lines
            yield from lines

    def _open_lines(self, start: int) -> list[str]:
        """The lines of a record with line breaks in its cells, if their quotes close properly."""
        opened, closed, inside = _line_ends(self.separator)
        lines = [self.block[start]]
        for line in self._lines_after(start) if opened.fullmatch(lines[0]) else ():
            lines.append(line)
            if closing := closed.match(line):
                if not opened.fullmatch(line, closing.end()):
                    return lines
            elif not inside.fullmatch(line):
                break
        return []

    def _are_rows(self, lines: list[str]) -> bool:
        """Whether lines between two quotation marks are like rows of the table by themselves."""
        first, *others = (self._one_line(line).fields for line in lines if line.strip())
        has_numbers = number_count(first) > 0
        alike = sum(
            len(fields) == self.width and (number_count(fields) > 0) == has_numbers
            for fields in others
        )
        return len(first) == self.width != 1 and 2 * alike > len(others)
