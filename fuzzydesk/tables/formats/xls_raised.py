"""A footnote's number raised within a cell of an .xls. See [MS-XLS], SST and FormatRun."""

import struct
from collections.abc import Iterator, Sequence
from itertools import pairwise

from fuzzydesk.tables.formats.superscripts import SUPERSCRIPTS

_Letters = list[tuple[int, int]]  # where each lies in the stream, and its bytes


def mark_raised_digits(stream: memoryview, fonts: Sequence[int], texts: Sequence[range]) -> None:
    """In place. `fonts` are where those records start, and `texts` hold the shared strings."""
    # There is no font number 4.
    raised = {own + (own >= 4) for own, start in enumerate(fonts) if stream[start + 8] == 1}
    for letters, runs in _Strings(stream, texts).rich() if raised and texts else ():
        text = "".join(chr(int.from_bytes(stream[at : at + n], "little")) for at, n in letters)
        for (start, font), (end, _) in pairwise([*runs, (len(text), 0)]):
            mark = text[start:end].translate(SUPERSCRIPTS)
            if font in raised and text[:start].rstrip()[-1:].isdigit() and mark != text[start:end]:
                _write(stream, letters[start:end], mark)


def _write(stream: memoryview, letters: _Letters, mark: str) -> None:
    """A string of single bytes has room for ¹, ² and ³, but not for ⁴."""
    if max(mark) > "\xff" and any(size == 1 for _, size in letters):
        mark = "*" * len(mark)
    for (place, size), letter in zip(letters, mark, strict=True):
        stream[place : place + size] = ord(letter).to_bytes(size, "little")


class _Strings:
    """They run on from one record to the next, which then says anew how wide its letters are."""

    def __init__(self, stream: memoryview, records: Sequence[range]) -> None:
        self._stream, self._later = stream, list(reversed(records))
        self._rest = self._later.pop()[8:]

    def rich(self) -> Iterator[tuple[_Letters, list[tuple[int, int]]]]:
        """Those with runs: each has its first letter and its font."""
        while self._rest or self._later:
            count, flags = struct.unpack("<HB", self._take(3))
            runs = int.from_bytes(self._take(2 if flags & 8 else 0), "little")
            phonetic = int.from_bytes(self._take(4 if flags & 4 else 0), "little")
            pieces = list(self._letters(count, flags))
            if runs:
                letters = [(place, own.step) for own in pieces for place in own]
                yield letters, list(struct.iter_unpack("<HH", self._take(4 * runs)))
            self._take(phonetic)

    def _letters(self, count: int, flags: int) -> Iterator[range]:
        while count:
            if not self._rest:
                flags = self._take(1)[0]
            size = 1 + (flags & 1)
            yield (piece := self._rest[: count * size : size])
            count, self._rest = count - len(piece), self._rest[len(piece) * size :]

    def _take(self, size: int) -> bytes:
        taken = b""
        while len(taken) < size:
            self._rest = self._rest or self._later.pop()
            piece, self._rest = self._rest[: size - len(taken)], self._rest[size - len(taken) :]
            taken += self._stream[piece.start : piece.stop]
        return taken
