"""The traits of a table by which a method is preselected, with every threshold of that choice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from fuzzydesk.arrays import evenly
from fuzzydesk.messages import Message
from fuzzydesk.tables.column import Column, Kind
from fuzzydesk.tables.table import Table

FEWEST_IN_BATTERY = 8  # fewer columns hardly form groups of their own
BATTERY_SHARE = 0.8  # of the columns: a few strays do not spoil a battery
SPREAD_RATIO = 2.5  # columns on one scale differ less than this from the typical range
SAMPLE_COLUMNS = 200  # few enough to be judged at once, after every edit


class Suitability(NamedTuple):
    score: float  # from 0 to 1; the highest is preselected
    reason: Message  # one sentence


@dataclass(frozen=True)
class Traits:
    """Of the analysed columns."""

    columns: int
    categories: int
    like_share: float  # of the columns that are not categories

    @classmethod
    def of(cls, table: Table) -> Self:
        numeric = [column for column in table.analysed if column.kind.is_numeric]
        numeric.sort(key=lambda column: column.name)  # so that their order has no say
        like = _like_share([numeric[place] for place in evenly(len(numeric), SAMPLE_COLUMNS)])
        return cls(len(table.analysed), len(table.analysed) - len(numeric), like)

    @property
    def are_few(self) -> bool:
        return self.columns < FEWEST_IN_BATTERY

    @property
    def is_battery(self) -> bool:
        return not (self.categories or self.are_few) and self.like_share >= BATTERY_SHARE


def _like_share(columns: Sequence[Column]) -> float:
    """Of the columns, those that cover much the same range and are not counts.

    Each species or pixel has a level of its own, which a mean for many columns would blur.
    """
    if not (columns := [column for column in columns if column.extent.exists]):
        return 0.0
    low, high, whole = np.array([column.extent for column in columns]).T
    counts = (whole > 0) & (low >= 0) & [column.kind is Kind.NUMBER for column in columns]
    spread, typical = high - low, np.median(high - low)
    overlaps = (low <= np.median(high)) & (high >= np.median(low))
    one_range = overlaps & (spread / SPREAD_RATIO <= typical) & (typical / SPREAD_RATIO <= spread)
    return float((one_range & ~counts).mean())
