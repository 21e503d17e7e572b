"""The axis along a sequence, on which its series lie one after another."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from fuzzydesk.arrays import Floats, Ints
from fuzzydesk.figures.toolkit.chart import Axis
from fuzzydesk.messages import abridged
from fuzzydesk.tables.sequence import Series

MOST_NAMED = 40  # columns; an axis of more gets round numbers
GAP = 0.15  # between two series, of the longer one's length
LONGEST_MARK = 16


@dataclass(frozen=True)
class Course:
    """The points that a curve passes through."""

    columns: Ints
    positions: Floats
    breaks: Ints  # the places at which another series begins
    axis: Axis

    @classmethod
    def along(cls, sequence: Sequence[Series], most: int) -> "Course":
        """With about `most` points at most, evenly spread and with both ends."""
        count = sum(len(own.columns) for own in sequence)
        laid = [sequence[0].positions]
        gap = GAP * max(np.ptp(own.positions) for own in sequence)
        onward = np.sign(laid[0][-1] - laid[0][0])
        for own in sequence[1:]:
            laid.append(laid[-1][-1] + onward * (gap + np.abs(own.positions - own.positions[0])))
        taken = [
            np.unique(np.linspace(0, len(own) - 1, 2 + len(own) * most // count).round()).astype(
                int
            )
            for own in laid
        ]
        columns = [own.columns[some] for own, some in zip(sequence, taken, strict=True)]
        positions = np.hstack([own[some] for own, some in zip(laid, taken, strict=True)])
        marks = None
        if len(sequence) > 1 or not sequence[0].is_numbered or count <= MOST_NAMED:
            marks = [
                (float(places[point]), abridged(own.texts[point], LONGEST_MARK))
                for own, places, some in zip(sequence, laid, taken, strict=True)
                for point in some.tolist()
            ]
        title, pad = "  |  ".join(own.name for own in sequence), np.ptp(positions) * onward / 50
        axis = Axis(title, positions[0] - pad, positions[-1] + pad, marks)
        return cls(np.hstack(columns), positions, np.cumsum(list(map(len, taken)))[:-1], axis)

    def strokes(self, curves: Floats) -> list[tuple[Floats, ...]]:
        """For each of (curves, points, 2), a line for each series. Missing values are bridged."""
        series = []
        for part in np.split(curves, self.breaks, axis=1):
            known = ~np.isnan(part[..., 1])
            ends = known.sum(axis=1).cumsum().tolist()
            points = part[known]
            series.append([points[start:end] for start, end in pairwise([0, *ends])])
        return list(zip(*series, strict=True))
