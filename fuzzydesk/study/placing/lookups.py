"""A scorecard as a spreadsheet can follow it: numbered lines of points, and the way to a line.

A cell leads to a place among the lines: 7 is line 7, and 7.25 a quarter of the way on to line 8.
"""

import math
from dataclasses import dataclass

import numpy as np

from fuzzydesk.arrays import Flags, Floats
from fuzzydesk.deferred import pd
from fuzzydesk.study.description.readings import reading_of
from fuzzydesk.study.placing.bins import Bins
from fuzzydesk.study.placing.scorecard import Entry, Scorecard
from fuzzydesk.tables.clock import DAY
from fuzzydesk.tables.column import Column, Kind, as_text, text_key
from fuzzydesk.tables.missing_marks import MISSING_MARK

NOT_UNDERSTOOD, NO_ANSWER = 1, 2  # the lines that all columns share; neither has points
MOST_SPELLINGS = 50  # of numbers with words, such as "<0.5"; more are single rows' values

Cell = str | float


@dataclass(frozen=True, eq=False)
class Lookup:
    column: Column
    first: int  # its first line
    stops: list[Cell]  # what each line stands for
    points: Floats  # (lines, K)
    places: dict[Cell, float]
    """Of the listed answers, then of other spellings and of the marks for no answer."""
    listed: int
    empty: float = NO_ANSWER  # the place of an empty cell
    usual: tuple[float, float] | None = None
    """The range of the numbers; None if it takes none but those in `places`."""

    def place(self, cell: object) -> float:
        """As the sheet's formula finds it: negative for a number outside the usual range."""
        if not (key := _key(cell)):
            return self.empty
        if found := [place for own, place in self.places.items() if _key(own) == key]:
            return max(found)
        if self.usual is None or not isinstance(cell, float):
            return NOT_UNDERSTOOD
        place = self.first + np.interp(cell, np.array(self.stops), np.arange(len(self.stops)))
        return float(place if self.usual[0] <= cell <= self.usual[1] else -place)


def lookups_of(card: Scorecard, usual_rows: Flags) -> list[Lookup]:
    lookups, first = [], NO_ANSWER + 1
    for entry in card.entries:
        numeric = len(entry.question.knots)
        lookups.append(
            _of_values(entry, first, usual_rows) if numeric else _of_levels(entry, first)
        )
        first += len(lookups[-1].stops)
    return lookups


def sheet_unit(column: Column) -> float:
    """What 1 in a sheet is worth in the column: a spreadsheet counts time in days."""
    return DAY if column.is_duration else 1.0


def _coded(column: Column, places: dict[Cell, float]) -> dict[Cell, float]:
    """With the codes that a statistics package has for these answers."""
    known = {_key(cell): place for cell, place in places.items()}
    labels = ((code, _key(label)) for code, label in column.value_labels.items())
    return _distinct([*places.items(), *((c, known[key]) for c, key in labels if key in known)])


def _key(cell: object) -> str:
    """What LOWER(TRIM(…)) makes of it."""
    return " ".join(filter(None, as_text(cell).lower().split(" ")))


def _distinct(places: list[tuple[Cell, float]]) -> dict[Cell, float]:
    """The first of those that a sheet takes for the same."""
    firsts: dict[str, tuple[Cell, float]] = {}
    for pair in places:
        firsts.setdefault(_key(pair[0]), pair)
    return dict(pair for key, pair in firsts.items() if key)


def _of_levels(entry: Entry, first: int) -> Lookup:
    column, features = entry.question.column, entry.question.features
    bins = Bins(features, reading_of(features[0]), np.empty(0))
    rows = np.unique(column.levels[1], return_index=True)[1]
    places = [first + code if code >= 0 else NO_ANSWER for code in bins.codes(rows).tolist()]
    cells, numbers = column.cells(rows).tolist(), column.numbers[rows].tolist()
    plain = {as_text(cell): cell for cell in cells if isinstance(cell, float)}
    lines = {text_key(own): first + n for n, levels in enumerate(bins.levels) for own in levels}
    listed = _distinct(
        [
            (plain.get(level, level), lines[text_key(level)])
            for level in column.categories[0]
            if text_key(level) in lines
        ]
    )
    spelt: list[tuple[Cell, float]] = [
        (plain.get(as_text(cell), as_text(cell)), place)
        for cell, place in zip([*cells, *numbers], places * 2, strict=True)
    ]
    stops: list[Cell] = [" / ".join(levels) for levels in bins.levels]
    points = entry.points(np.eye(bins.count)[: len(features)])
    return Lookup(
        column,
        first,
        stops,
        points,
        _coded(column, _distinct([*listed.items(), *spelt])),
        len(listed),
    )


def _of_values(entry: Entry, first: int, usual_rows: Flags) -> Lookup:
    question, column = entry.question, entry.question.column
    words = reading_of(question.features[0]).words
    values = column.values
    bare = ~np.isnan(column.numbers) & (column.texts is None or pd.isna(column.texts))
    # A code typed for a worded answer might count from the other end, so it is not taken on trust.
    takes_numbers = not words or column.kind is Kind.YES_NO or bare.any()
    stops = question.knots if takes_numbers else np.union1d(question.knots, list(words))

    def place(value: float) -> float:
        inside = np.interp(value, stops, np.arange(len(stops)))
        return NO_ANSWER if math.isnan(value) else first + float(inside)

    listed = _distinct([(word, place(value)) for value, word in words.items()])
    others: list[tuple[Cell, float]] = [
        *((text, place(value)) for text, value in _texts(column)),
        *((key, place(n)) for key, n in column.answers.items() if n not in column.missing_codes),
        *((float(code), NO_ANSWER) for code in column.missing_codes),
    ]
    empty = 0.0 if column.blank_is_zero else column.answers.get("", np.nan)
    unit = sheet_unit(column)
    return Lookup(
        column,
        first,
        [stop / unit if takes_numbers else words.get(stop, stop) for stop in stops.tolist()],
        entry.points(question.ramps(stops)),
        _coded(column, _distinct([*listed.items(), *others])),
        len(listed),
        place(empty),
        _range_of(values[usual_rows] / unit) if takes_numbers else None,
    )


def _texts(column: Column) -> list[tuple[str, float]]:
    """Those in its cells, with their values; but not what single rows wrote there."""
    if column.texts is None:
        return []
    codes, rows, counts = np.unique(
        pd.factorize(column.texts)[0], return_index=True, return_counts=True
    )
    rows, counts = rows[codes >= 0], counts[codes >= 0]
    found = zip(map(as_text, column.texts[rows]), column.values_at(rows), counts, strict=True)
    return [
        (text, float(value))
        for text, value, count in found
        if text_key(text) in column.answers
        or MISSING_MARK.fullmatch(text.strip())
        or (count > 1 if math.isnan(value) else len(rows) <= MOST_SPELLINGS)
    ]


def _range_of(values: Floats) -> tuple[float, float]:
    """Rounded outwards to about three digits."""
    low, high = float(np.nanmin(values)), float(np.nanmax(values))
    digits = 2 - math.floor(math.log10(high - low))
    step, (down, up) = 10.0**-digits, (round(end, digits) for end in (low, high))
    return round(down - step * (down > low), digits), round(up + step * (up < high), digits)
