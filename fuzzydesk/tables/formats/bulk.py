"""The body of a long text file, read by pandas so that each cell means what it would as text."""

from __future__ import annotations

import io
import re
from collections import Counter

import numpy as np

from fuzzydesk.arrays import Floats, Objects
from fuzzydesk.deferred import pd
from fuzzydesk.tables.formats.cell_parser import CellType
from fuzzydesk.tables.formats.parsed_sheet import ParsedSheet, decimal_marks
from fuzzydesk.tables.formats.sheet import SheetBuilder
from fuzzydesk.tables.options import ReadOptions
from fuzzydesk.tables.yardsticks import HALF

_NO_MARK = "\x01"  # as the decimal mark, it leaves all but whole numbers as text
_LOST_SPELLING = re.compile(r"\.\d+0$")  # the label 1.10 is not 1.1


class Bulk:
    """Learns from the rows that `builder` has how numbers and gaps are written."""

    def __init__(self, builder: SheetBuilder, used: ReadOptions) -> None:
        self._builder, self._separator = builder, used.separator
        head = builder.finish(used=used)
        parsed, (height, width) = ParsedSheet(head), head.shape
        body = np.arange(height // 2, height)
        marks = decimal_marks(parsed, body, np.arange(width), used.decimal)
        codes = head.codes[body]
        worded = (parsed.type[codes] == CellType.TEXT).mean(axis=0) > HALF
        plain = (marks.commas == (marks.usual == ",")) & ~parsed.padded[codes].any(axis=0) & ~worded
        labels = (word.replace(marks.usual, ".") for word in head.words[codes[:, 0]] if word)
        plain[0] &= not any(map(_LOST_SPELLING.search, labels))
        self._texts = set(np.flatnonzero(~plain).tolist())
        distinct = np.count_nonzero(np.diff(np.sort(codes, axis=0), axis=0), axis=0)
        self._repeating = set(np.flatnonzero(worded & (distinct < len(body) / 2)).tolist())
        evidence = np.isnan(parsed.with_point) != np.isnan(parsed.with_comma)
        # Without evidence, later rows may still settle whether 1.200 is a thousand and more.
        sure = used.decimal or used.separator == "," or evidence[codes].any()
        self._decimal = marks.usual if sure and marks.usual != used.separator else _NO_MARK
        among = codes[:, plain]
        gaps = Counter(among[parsed.type[among] <= CellType.MISSING].tolist())
        self._gap = head.words[max(gaps, key=gaps.__getitem__, default=0)] or ""

    def parsed(self, text: bytes, height: int, width: int) -> pd.DataFrame:
        """Several threads may parse a block each."""
        # As a category, a column needs no object for each cell. But 007 or TRUE may be converted.
        frame = self._parsed(text, height, width, repeating := self._repeating)
        converted = {
            place
            for place in (repeating if width <= height else ())
            if place < width and frame[place].cat.categories.inferred_type != "string"
        }
        if not converted:
            return frame
        self._repeating = repeating - converted
        return self._parsed(text, height, width, repeating - converted)

    def _parsed(self, text: bytes, height: int, width: int, categories: set[int]) -> pd.DataFrame:
        texts = {
            place: "category" if place in categories else "object"
            for place in self._texts
            if place < width
        }
        # Giving any types makes pandas slow for each column, and converters for each cell.
        wide = width > height
        return pd.read_csv(
            io.BytesIO(text),
            sep=self._separator,
            decimal=self._decimal,
            names=range(width),
            dtype=texts if texts and not wide else None,
            converters=dict.fromkeys(texts, str) if wide else None,
            na_values=[self._gap],
            keep_default_na=False,
            skipinitialspace=self._is_padded(text),
            skip_blank_lines=False,
            low_memory=False,
        )

    def add(self, frame: pd.DataFrame) -> None:
        numbers, codes = self._builder.new_rows(len(frame))
        for place, (_, cells) in enumerate(frame.items()):
            if cells.dtype.kind in "fiu":
                numbers[:, place] = cells.to_numpy()
                if self._gap:
                    codes[np.isnan(numbers[:, place]), place] = self._builder.encode([self._gap])
            elif isinstance(levels := cells.array, pd.Categorical):
                known = [*levels.categories.tolist(), self._gap]  # a gap has the code −1
                codes[:, place] = self._builder.encode(known)[levels.codes]
            elif place in self._texts:
                words = cells.to_numpy(object, na_value=self._gap)
                codes[:, place] = self._builder.encode(words.tolist())
            else:  # plain numbers with some text among them
                which, found = pd.factorize(cells.to_numpy(object))  # −1 for a gap
                words = np.array([*map(str, found.tolist()), self._gap], object)
                values = self._numbers_among(words)
                numbers[:, place], words[np.isfinite(values)] = values[which], ""
                codes[:, place] = self._builder.encode(words.tolist())[which]

    def _is_padded(self, text: bytes) -> bool:
        """Whether a field begins with a space outside quotes. That slows pandas by a third."""
        if self._separator == " " or b" " not in text:
            return False
        codes = np.frombuffer(text, np.uint8)
        spaces = np.flatnonzero(codes == ord(" "))
        first = spaces[np.isin(codes[spaces - 1], [ord("\n"), ord(str(self._separator))])]
        if not len(first):
            return False
        return bool((np.flatnonzero(codes == ord('"')).searchsorted(first) % 2 == 0).any())

    def _numbers_among(self, words: Objects) -> Floats:
        """NaN for the text."""
        marks = str.maketrans({".": "?", self._decimal: "."})
        spelled = np.array([word.translate(marks) for word in words.tolist()], object)
        values = np.array(pd.to_numeric(spelled, errors="coerce"), dtype=float)
        return np.where(np.isfinite(values), values, np.nan)
