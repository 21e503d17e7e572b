"""A column as a variable of SPSS: numbers with labels wherever it has levels."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

import numpy as np
import pandas as pd

from fuzzydesk.arrays import Floats
from fuzzydesk.tables.column import Column, Kind, as_text, text_key

LONGEST_TEXT = 32_767  # bytes
_EPOCH = datetime.datetime(1582, 10, 14)
_MOST_MISSING_CODES = 3  # or else one range and one code
_MOST_DECIMALS = 6
_MEASURES = {Kind.NUMBER: "scale", Kind.SCALE: "ordinal"}


@dataclass(frozen=True)
class Variable:
    cells: Any  # floats, or text
    measure: str = "nominal"
    labels: dict[float, str] = field(default_factory=dict)
    missing: list[Any] = field(default_factory=list)
    format: str | None = None


def cut(text: str, size: int) -> str:
    """At most `size` bytes, and whole letters."""
    return text.replace("\0", " ").encode(errors="replace")[:size].decode(errors="ignore")


def of_texts(cells: Iterable[Any]) -> Variable:
    texts = [cut(as_text(cell), LONGEST_TEXT) for cell in cells]
    return Variable(pd.array(texts, dtype="string[python]"))


def of_numbers(numbers: Floats, measure: str, labels: dict[float, str] | None = None) -> Variable:
    present = numbers[np.isfinite(numbers)]
    largest, some = np.abs(present).max(initial=1), present[:1000]
    if largest >= 1e16:
        return Variable(numbers, measure, labels or {}, format="E12.4")
    exact = (places for places in range(_MOST_DECIMALS) if (some.round(places) == some).all())
    decimals = next(exact, _MOST_DECIMALS)
    width = max(8, len(f"-{largest:.{decimals}f}"))
    return Variable(numbers, measure, labels or {}, format=f"F{width}.{decimals}")


def of_column(column: Column) -> Variable:
    if column.is_duration:
        whole = not (column.values % 1 > 0).any()
        return Variable(column.values, "scale", format="TIME10" if whole else "TIME13.2")
    if column.kind in (Kind.TEXT, Kind.DATE):
        return _carried(column)
    numbers, labels = _in_its_own_codes(column) or _in_new_codes(column)
    variable = of_numbers(numbers, _MEASURES.get(column.kind, "nominal"), labels)
    absent = column.categories[1] < 0 if column.kind is Kind.CATEGORY else np.isnan(column.values)
    return _with_missing(variable, np.union1d(numbers[absent], column.missing_codes))


def _carried(column: Column) -> Variable:
    cells = column.cells().tolist()
    given = [cell for cell in cells if cell is not None]
    if all(isinstance(cell, float) for cell in given):
        return of_numbers(column.numbers, "nominal")
    if not all(isinstance(cell, datetime.date) for cell in given):
        return of_texts(cells)
    moments = (cell and datetime.datetime.fromisoformat(cell.isoformat()) for cell in cells)
    seconds = np.array([(own - _EPOCH).total_seconds() if own else np.nan for own in moments])
    timed = any(len(as_text(cell)) > len("2000-01-01") for cell in given)
    return Variable(seconds, "scale", format="DATETIME20" if timed else "DATE11")


def _in_its_own_codes(column: Column) -> tuple[Floats, dict[float, str]] | None:
    """Those of the file that it came from, unless a cell has none."""
    labels = {float(code): label for code, label in column.value_labels.items()}
    numbers = (
        np.where(column.blank, 0.0, column.numbers) if column.blank_is_zero else column.numbers
    )
    if column.texts is None or (column.kind.is_numeric and not column.answers):
        return numbers, labels
    known = {text_key(label): code for code, label in labels.items()}
    places, texts = pd.factorize(column.texts)
    codes = [known.get(text_key(as_text(text))) for text in texts]
    if not labels or None in codes:
        return None
    return np.where(places < 0, numbers, np.array([*codes, np.nan])[places]), labels


def _in_new_codes(column: Column) -> tuple[Floats, dict[float, str]]:
    names, places = column.categories
    if column.kind is Kind.CATEGORY:
        return np.where(places < 0, np.nan, places + 1.0), dict(zip(count(1.0), names))
    # An answer off the scale, such as "Don't know", gets a code far above it.
    spare = count(10.0 ** len(f"{np.abs(np.nan_to_num(column.numbers)).max():.0f}") * 9 + 1)
    numbers, labels = column.numbers.copy(), dict[float, str]()
    for place, name in enumerate(names):
        rows = places == place
        if np.isnan(numbers[rows]).all():
            numbers[rows] = next(spare)
        if name != as_text(code := float(numbers[rows][0])):
            labels.setdefault(code, name)
    return numbers, labels


def _with_missing(variable: Variable, codes: Floats) -> Variable:
    """Codes that SPSS cannot declare become its own missing value."""
    gaps = codes[~np.isnan(codes)].tolist()
    if len(gaps) <= _MOST_MISSING_CODES:
        return replace(variable, missing=gaps)
    coded = np.isin(variable.cells, gaps)
    for run, rest in ((gaps, []), (gaps[1:], gaps[:1]), (gaps[:-1], gaps[-1:])):
        if not (~coded & (variable.cells >= run[0]) & (variable.cells <= run[-1])).any():
            return replace(variable, missing=[{"lo": run[0], "hi": run[-1]}, *rest])
    return replace(variable, cells=np.where(coded, np.nan, variable.cells))
