"""How many different things a column holds, or several columns together."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from fuzzydesk.arrays import Ints, evenly
from fuzzydesk.deferred import pd
from fuzzydesk.tables.column import Column
from fuzzydesk.tables.yardsticks import LONG_SAMPLE

MOST_CLASSES = 30  # a category with more, such as a country, says which unit a row belongs to


@lru_cache(maxsize=1)
def telling_rows(count: int) -> Ints:
    """The first rows show what repeats in a sorted table, and the spaced ones what varies."""
    return np.union1d(np.arange(min(count, LONG_SAMPLE // 2)), evenly(count, LONG_SAMPLE // 2))


def count_levels(column: Column) -> int:
    """In a long table, among its `telling_rows`."""
    return column.level_count(telling_rows(len(column.numbers)))


def distinct_share(column: Column) -> float:
    """1 if every row has a value of its own."""
    return count_levels(column) / len(telling_rows(len(column.numbers)))


def combinations(columns: Sequence[Column]) -> int:
    together = np.zeros(len(columns[0].numbers), dtype=np.int64)
    for column in columns:
        codes = pd.factorize(column.numbers if column.texts is None else column.cells())[0] + 1
        together = pd.factorize(together * (codes.max() + 1) + codes)[0]
    return int(together.max()) + 1
