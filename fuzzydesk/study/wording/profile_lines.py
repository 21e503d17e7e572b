"""A column's profile as the lines that the window, the workbook and the report all show."""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from fuzzydesk.arrays import Floats, Ints
from fuzzydesk.messages import Message, Text
from fuzzydesk.study.description.column_profile import ALL_OTHERS, ColumnProfile
from fuzzydesk.study.description.readings import SHARE_SPREAD, Form
from fuzzydesk.study.wording.values import line_name
from fuzzydesk.tables.column import as_text

MARKS = {1: "▲", -1: "▼", 0: ""}
MEAN, MEDIAN, BASE = Message("Mean"), Message("Median"), Message("Base (n)")
NORMAL_IQR = 1.349  # standard deviations between the quartiles of a normal distribution


class ProfileLine(NamedTuple):
    label: Text
    values: Floats  # (1 + K,): for all rows, and then for each cluster
    style: str  # percent, mean or count, as in a listing
    contrasts: Floats | None = None
    """(K,): standard deviations from all rows. None on a lesser line, such as a spread."""
    marks: Ints | None = None
    most_decimals: int = 0
    is_duration: bool = False

    def mark(self, cluster: int) -> int:
        return 0 if self.marks is None else int(self.marks[cluster])


def lines_of(profile: ColumnProfile, most_levels: int | None = None) -> list[ProfileLine]:
    """The mean or median with its spread, and then the share of each answer or level."""
    lines = _centre(profile)
    levels = [
        _share(level, shares, None if profile.level_marks is None else profile.level_marks[place])
        for place, (level, shares) in enumerate(zip(profile.levels, profile.shares, strict=True))
    ]
    if lines or most_levels is None or len(levels) <= most_levels:
        return lines + levels
    # A category keeps the levels that differ most, in their own order.
    power = np.nan_to_num(profile.shares[:, 1:] - profile.shares[:, :1]) ** 2 @ profile.bases[1:]
    power += [0 if own.marks is None else own.marks.any() * profile.bases[0] for own in levels]
    power[[level == ALL_OTHERS for level in profile.levels]] = -1
    kept = np.sort(np.argsort(-power, kind="stable")[: most_levels - 1])
    rest = np.delete(profile.shares, kept, axis=0).sum(axis=0)
    return [*(levels[place] for place in kept), _share(ALL_OTHERS, rest, None)]


def base_line(bases: Ints) -> ProfileLine:
    return ProfileLine(BASE, bases.astype(np.float64), "count")


def _share(label: Text, shares: Floats, marks: Ints | None) -> ProfileLine:
    return ProfileLine(label, shares, "percent", _contrasts(shares, SHARE_SPREAD), marks)


def _contrasts(values: Floats, spread: float) -> Floats:
    gaps = values[1:] - values[0]
    with np.errstate(over="ignore"):
        return np.nan_to_num(gaps / spread) if spread > 0 else np.zeros(len(gaps))


def _centre(profile: ColumnProfile) -> list[ProfileLine]:
    means, spreads, marks = profile.means, profile.spreads, profile.mean_marks
    label = line_name(profile.reading) or MEAN
    if profile.reading.form is Form.ANSWER:  # the answers follow, in their order
        first, *_, last = map(as_text, profile.reading.words)
        label = Message("Mean ({ends})", ends=f"{first} … {last}")
    if means is None:
        return []
    if profile.reading.form is Form.SHARE or spreads is None:
        return [_share(label, means, marks)]
    spread = spreads[0]
    if profile.quartiles is not None:
        spread = np.ptp(profile.quartiles[:, 0]) / NORMAL_IQR or spread
    # Two digits of the spread are enough, however near to 0 a mean lies.
    decimals = max(2, 1 - math.floor(math.log10(spread))) if spread > 0 else 6
    line = partial(
        ProfileLine, style="mean", most_decimals=decimals, is_duration=profile.reading.is_duration
    )
    if profile.quartiles is None:
        return [
            line(label, means, contrasts=_contrasts(means, spread), marks=marks),
            line(Message("Standard deviation"), spreads),
        ]
    lower, medians, upper = profile.quartiles
    return [
        line(MEDIAN, medians, contrasts=_contrasts(medians, spread), marks=marks),
        line(Message("Lower quartile"), lower),
        line(Message("Upper quartile"), upper),
        line(MEAN, means),
    ]
