"""A column: its cells, what kind of thing they hold, and its role in an analysis."""

import datetime
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import Any

import numpy as np

from fuzzydesk.arrays import Flags, Floats, Ints, Objects, order_statistics, pieces
from fuzzydesk.deferred import pd
from fuzzydesk.messages import Message, Problem, quoted
from fuzzydesk.tables.clock import as_duration, duration_text
from fuzzydesk.tables.extent import Extent, extents
from fuzzydesk.tables.missing_marks import gaps_among
from fuzzydesk.tables.yardsticks import SAMPLE

MOST_LEVELS = 999  # thousands of levels are names, and no profile could show them


class Kind(Enum):
    """What a column holds, whatever it is used for."""

    NUMBER = "number"
    SCALE = "scale"
    YES_NO = "yes/no"
    CATEGORY = "category"
    TEXT = "text"
    DATE = "date"

    @property
    def is_numeric(self) -> bool:
        return self in (Kind.NUMBER, Kind.SCALE, Kind.YES_NO)


class Role(Enum):
    """What a column is used for."""

    ANALYSE = "analyse"
    LABEL = "label"
    DESCRIBE = "describe"
    WEIGHT = "weight"
    IGNORE = "ignore"


ROLE_NAMES = {
    Role.ANALYSE: Message("Analyse"),
    Role.LABEL: Message("Label"),
    Role.DESCRIBE: Message("Describe"),
    Role.WEIGHT: Message("Weight"),
    Role.IGNORE: Message("Ignore"),
}


def as_text(cell: Any) -> str:
    """A cell as a person would type it: 1856 rather than 1856.0, a date without midnight."""
    if isinstance(cell, str):
        return cell
    if cell is None or cell != cell:
        return ""
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return str(cell.date())
    if isinstance(cell, datetime.timedelta):
        return duration_text(cell.total_seconds())
    return str(cell)


def text_key(text: str) -> str:
    """Equal for names or answers that differ only in case, spacing or the shape of apostrophes."""
    return " ".join(text.casefold().replace("’", "'").split())


def _own_number(key: str) -> float:
    return float(key) if re.fullmatch(r"-?\d+(\.\d+)?(e[-+]\d+)?", key) else np.nan


def natural_order(key: str) -> tuple[float, list[str | int]]:
    """Numbers by their size, then words alphabetically, with "site 2" before "site 10"."""
    if not np.isnan(number := _own_number(key)):
        return number, [key]
    parts = re.split(r"(\d{1,18})", key)
    return np.inf, [int(part) if place % 2 else part for place, part in enumerate(parts)]


def _as_levels(cells: Objects, codes: Ints) -> tuple[list[str], Ints]:
    merged, words = pd.factorize(np.array(list(map(as_text, cells.tolist())), dtype=object))
    return words.tolist(), merged[codes]


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    role: Role
    numbers: Floats
    """What each cell is worth as a number; NaN where it is none."""
    texts: Objects | None = None
    """The text or date in each cell that is more than its number; None elsewhere."""
    missing_codes: tuple[float, ...] = ()
    kind: Kind = Kind.NUMBER
    answers: Mapping[str, float] = field(default_factory=dict)
    """The number that each worded answer stands for, by its `text_key`; "" is an empty cell."""
    blank_is_zero: bool = False
    """As in a table of counts. A mark such as "n/a" is not blank."""
    descriptions: Mapping[str, str] = field(default_factory=dict)
    """What lines above the header say of this column, such as {"Tissue": "liver"}."""
    is_duration: bool = False
    """Its numbers are seconds, which `duration_text` writes as in 1:02:03."""
    short_name: str = ""
    """What a statistics package calls the variable, where `name` is its label."""
    value_labels: Mapping[str, str] = field(default_factory=dict)
    """That package's label for each code, such as {"1": "North"}."""

    @property
    def values(self) -> Floats:
        """The numbers, with the codes for a missing answer taken out."""
        return self.values_at(slice(None))

    def values_at(self, rows: Ints | slice) -> Floats:
        numbers = self.numbers[rows]
        if self.blank_is_zero:
            numbers = np.where(self._blank_at(rows), 0.0, numbers)
        if not self.missing_codes:
            return numbers
        return np.where(np.isin(numbers, self.missing_codes), np.nan, numbers)

    def cell(self, row: int) -> Any:
        if self.texts is not None and self.texts[row] is not None:
            return self.texts[row]
        number = float(self.numbers[row])
        if number != number:
            return None
        return as_duration(number) if self.is_duration else number

    def cells(self, rows: Ints | slice = slice(None)) -> Objects:
        """The cells as the user gave them: text, dates, numbers, or None."""
        numbers = self.numbers[rows]
        if self.texts is None:
            cells = self._as_cells(numbers)
            cells[np.isnan(numbers)] = None
            return cells
        cells = self.texts[rows].copy()
        plain = np.equal(cells, np.array(None)) & ~np.isnan(numbers)
        cells[plain] = self._as_cells(numbers[plain])
        return cells

    def _as_cells(self, numbers: Floats) -> Objects:
        if self.is_duration:
            return np.fromiter(map(as_duration, numbers.tolist()), object, len(numbers))
        return numbers.astype(object)

    @cached_property
    def levels(self) -> tuple[list[str], Ints]:
        """The distinct cells as text, in the order of first appearance, and each row's place."""
        if self.texts is not None:
            return self.levels_of_texts(*pd.factorize(self.texts))
        codes, numbers = pd.factorize(self.numbers, use_na_sentinel=False)
        return _as_levels(self._as_cells(numbers), codes)

    def level_count(self, rows: Ints | slice) -> int:
        """Of the different cells among these rows, less the empty one."""
        if "levels" in vars(self):
            words, codes = self.levels
            used = np.flatnonzero(np.bincount(codes[rows])).tolist()
            return sum(bool(words[level]) or "" in self.answers for level in used)
        if self.texts is None:
            numbers = self.numbers[rows]
            return len(np.unique(numbers[~np.isnan(numbers)]))
        return len(set(self.cells(rows).tolist()) - {None})

    def levels_of_texts(self, codes: Ints, texts: Objects) -> tuple[list[str], Ints]:
        """Given its factorized texts. Numbers are added apart: an object for each would be slow."""
        if len(bare := np.flatnonzero(codes < 0)):
            places, numbers = pd.factorize(self.numbers[bare], use_na_sentinel=False)
            codes[bare] = places + len(texts)
            codes, order = pd.factorize(codes)
            texts = np.append(texts, self._as_cells(numbers))[order]
        return _as_levels(texts, codes)

    @cached_property
    def categories(self) -> tuple[list[str], Ints]:
        """The levels in order, whatever their case and spacing, and each row's; −1 if missing.

        A scale's answers come in its own order. Marks such as "n/a" are missing, but "None" is not.
        """
        words, codes = self.levels
        gaps = gaps_among(words) if self.texts is not None else set()
        gaps |= {self.value_labels.get(as_text(code), "") for code in self.missing_codes}
        keys = ["" if word in gaps else text_key(word) for word in words]
        by_use = np.argsort(np.bincount(codes, minlength=len(words))[::-1], kind="stable")
        spellings = {}
        for level in (len(words) - 1 - by_use).tolist():  # the commonest wins, or else the first
            spellings[keys[level]] = " ".join(words[level].split())
        ranks = self.answers or {text_key(own): float(n) for n, own in self.value_labels.items()}
        order = sorted(
            spellings.keys() - {"", *map(as_text, self.missing_codes)},
            key=lambda key: (ranks.get(key, np.inf), natural_order(key), key),
        )
        places = {key: place for place, key in enumerate(order)}
        each = np.array([places.get(key, -1) for key in keys], dtype=np.int64)
        return [spellings[key] for key in order], each[codes]

    @cached_property
    def extent(self) -> Extent:
        return extents([self.values])[0]

    @cached_property
    def distribution(self) -> Floats:
        """The values; in a long column, some from the lowest to the highest."""
        return order_statistics(self.values[:, None], SAMPLE)[:, 0]

    @cached_property
    def missing(self) -> int:
        if self.kind is Kind.CATEGORY:
            return int(np.count_nonzero(self.categories[1] < 0))
        return int(np.count_nonzero(np.isnan(self.values)))

    @property
    def blank(self) -> Flags:
        """The cells that hold nothing, not even a mark such as "n/a"."""
        return self._blank_at(slice(None))

    def _blank_at(self, rows: Ints | slice) -> Flags:
        empty = np.isnan(self.numbers[rows])
        return empty if self.texts is None else empty & np.equal(self.texts[rows], np.array(None))

    @property
    def holds_numbers(self) -> bool:
        """Whether most of its first cells are numbers."""
        numbers = np.count_nonzero(~np.isnan(self.numbers[:SAMPLE]))
        return bool(2 * numbers > sum(cell is not None for cell in self.cells(slice(SAMPLE))))

    def require_numbers(self) -> None:
        if np.isnan(self.numbers).all() and not self.blank_is_zero:
            raise Problem(
                Message(
                    "{name} holds no numbers. Turn its answers into numbers first, with Recode.",
                    name=quoted(self.name),
                )
            )

    def with_answers(self, answers: Mapping[str, float]) -> "Column":
        """Worded answers get these numbers, in place of any that they had."""
        given = {key: _own_number(key) for key in self.answers} | dict(answers)
        if not given:
            return self
        words, codes = self.levels
        keys = list(map(text_key, words))
        worded = np.array([key in given for key in keys], dtype=bool)[codes]
        numbers = np.where(
            worded, np.array([given.get(k, np.nan) for k in keys])[codes], self.numbers
        )
        # A cell that was a bare number, or empty, must go on showing what it held.
        texts, empty = self.texts, np.array([not key for key in keys], dtype=bool)[codes]
        rows = np.flatnonzero(worded & (empty | ~np.isnan(self.numbers)))
        if len(rows := rows if texts is None else rows[pd.isna(texts[rows])]):
            texts = np.full(len(numbers), None, object) if texts is None else texts.astype(object)
            texts[rows] = np.array(words, dtype=object)[codes[rows]]
        changed = replace(self, numbers=numbers, texts=texts, answers=answers)
        return changed.knowing(levels=self.levels)

    def of_kind(self, kind: Kind) -> "Column":
        return self if kind is self.kind else self._with_the_same_cells(kind=kind)

    def in_role(self, role: Role) -> "Column":
        return self if role is self.role else self._with_the_same_cells(role=role)

    def _with_the_same_cells(self, **changes: Any) -> "Column":
        kept = vars(self).keys() & {"levels", "categories", "extent", "distribution"}
        return replace(self, **changes).knowing(**{name: vars(self)[name] for name in kept})

    def knowing(self, **found: Any) -> "Column":
        """Takes cached properties that are at hand, since a long column is slow to go through."""
        vars(self).update(found)
        return self

    def same_as(self, other: "Column") -> bool:
        return self is other or (
            (self.name, self.role, self.kind, set(self.missing_codes), self.answers)
            == (other.name, other.role, other.kind, set(other.missing_codes), other.answers)
            and self.blank_is_zero == other.blank_is_zero
            and np.array_equal(self.numbers, other.numbers, equal_nan=True)
            and (
                self.texts is other.texts
                or all(
                    np.array_equal(self.cells(rows), other.cells(rows))
                    for rows in pieces(len(self.numbers), 5)
                )
            )
        )


def extents_of(columns: Sequence[Column]) -> list[Extent]:
    """Each one's `extent`, found for all of them at once."""
    unknown = [column for column in columns if "extent" not in vars(column)]
    for column, extent in zip(unknown, extents([own.values for own in unknown]), strict=True):
        column.knowing(extent=extent)
    return [column.extent for column in columns]
