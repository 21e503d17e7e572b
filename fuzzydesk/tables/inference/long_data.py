"""Recognising a table that has one value on each line."""

from itertools import combinations as pairs_of
from typing import NamedTuple

from fuzzydesk.messages import Message, Note, Offer
from fuzzydesk.tables.column import Column, Role
from fuzzydesk.tables.inference.blanks import lists_only_finds
from fuzzydesk.tables.inference.levels import combinations, count_levels, distinct_share
from fuzzydesk.tables.table import Table
from fuzzydesk.tables.yardsticks import HANDFUL, MAINLY, MANY, NEARLY_ALL, PARTLY

_MOST_COLUMNS = 15
_MOST_MEASURES = 2  # a value and its error; with more, the rows have a profile of their own


class LongLayout(NamedTuple):
    rows: str
    columns: str
    values: str
    absent_is_zero: bool = False


def long_layout(table: Table) -> LongLayout | None:
    """Two columns that repeat, and together tell the lines apart, beside one with values."""
    if len(table) < HANDFUL + 1 or len(table.columns) > _MOST_COLUMNS:
        return None
    amounts = [
        column
        for column in table.having(Role.ANALYSE, Role.WEIGHT)
        if column.kind.is_numeric and not column.answers
    ]
    if not 0 < len(amounts) <= HANDFUL:
        return None
    repeating = [own for own in table.columns if count_levels(own) > 1 and _repeats(own)]
    naming = [column for column in repeating if column not in amounts]
    if len(amounts) == 1 and len(naming) == 2 and combinations(naming) >= PARTLY * len(table):
        return _layout(table, naming, amounts[0])  # a cell may have several lines, or none
    for one, other in pairs_of(repeating, 2):
        if not (one.kind.is_numeric and other.kind.is_numeric) and _fills_a_grid(one, other):
            measures = [own for own in amounts if not _belongs_to(own, one, other)]
            if 0 < len(measures) <= _MOST_MEASURES:
                return _layout(table, [one, other], measures[0])
    return None


def likeliest_layout(table: Table) -> LongLayout:
    """Where none is recognised, the first names and the last values."""
    ranked = sorted(table.columns, key=lambda own: own.role is Role.ANALYSE and own.kind.is_numeric)
    guess = LongLayout(ranked[0].name, ranked[1 % len(ranked)].name, ranked[-1].name)
    return long_layout(table) or guess


def long_format_note(table: Table) -> list[Note]:
    offer = Offer(Message("Pivot it"), "command", {"name": "pivot"})
    message = Message("This looks like long data, with one value on each line.")
    return [Note(message, not table.having(Role.WEIGHT), offer)] if long_layout(table) else []


def _repeats(column: Column) -> bool:
    return distinct_share(column) <= MAINLY and not (column.numbers % 1 > 0).any()


def _fills_a_grid(one: Column, other: Column) -> bool:
    lines, cells = len(one.numbers), count_levels(one) * count_levels(other)
    possible = NEARLY_ALL * lines <= cells <= MANY * lines
    return possible and combinations([one, other]) >= NEARLY_ALL * lines


def _belongs_to(column: Column, *keys: Column) -> bool:
    """As a site's altitude does to the site."""
    return any(combinations([key, column]) == combinations([key]) for key in keys)


def _layout(table: Table, keys: list[Column], values: Column) -> LongLayout:
    unit, key = sorted(keys, key=table.columns.index)
    absent = 1 - combinations(keys) / (count_levels(unit) * count_levels(key))
    zeros = absent > 0 and lists_only_finds(values.values, absent)
    return LongLayout(unit.name, key.name, values.name, zeros)
