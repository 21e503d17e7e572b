"""Where each column of numbers begins and ends, found for all columns at once."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from fuzzydesk.arrays import Floats
from fuzzydesk.parallel import in_pieces

LONGEST_SCALE = 10  # answer scales run to 10 at most, while counts have no top


class Extent(NamedTuple):
    low: float  # NaN for a column without numbers
    high: float
    whole: bool

    @property
    def exists(self) -> bool:
        return self.low <= self.high

    @property
    def is_yes_no(self) -> bool:
        return self.whole and self.low >= 0 and self.high == 1

    @property
    def is_short(self) -> bool:
        """Like the answers on a scale: 1 to 7, 0 to 10, −3 to 3."""
        span = self.high - self.low
        return self.whole and span <= LONGEST_SCALE and -5 <= self.low <= self.high <= 11

    def within(self, low: float, high: float) -> bool:
        return low <= self.low and self.high <= high


def extents(columns: Sequence[Floats]) -> list[Extent]:
    def of(some: slice) -> list[Extent]:
        part = columns[some]
        block = np.array(part) if len(part) > 1 else part[0][None]  # a long one is not copied
        low, high = (end.reduce(block, axis=1, initial=np.nan) for end in (np.fmin, np.fmax))
        whole = (low == np.floor(low)) & (high == np.floor(high))
        if whole.any():
            whole &= ~(block > np.floor(block)).any(axis=1)
        return list(map(Extent, low.tolist(), high.tolist(), whole.tolist()))

    return list(chain(*in_pieces(of, len(columns), len(columns[0]) if columns else 0)))
