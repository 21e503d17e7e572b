"""Many like columns that make up much of a table: one answer scale, counts or a spectrum."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import groupby

import numpy as np

from fuzzydesk.arrays import Floats, evenly, paired_correlations
from fuzzydesk.tables.column import Column, Kind, extents_of, text_key
from fuzzydesk.tables.extent import Extent
from fuzzydesk.tables.inference.counts import FEWEST_IN_BATTERY, are_counts, tail_off_from_zero
from fuzzydesk.tables.inference.survey_exports import QUESTION
from fuzzydesk.tables.like_answers import FEWEST_STEPS, can_be_ordered
from fuzzydesk.tables.yardsticks import GLANCE, HALF, MANY, MOSTLY, SAMPLE

_SHORT_BATTERY = 0.7  # the share of the table that a few like columns must have
_FROM_A_DIGIT = re.compile(r"\d.*", re.DOTALL)


def find_battery(variables: Sequence[Column]) -> list[Column]:
    """Only what plainly is one: setting informative columns aside costs more than keeping them."""
    if len(variables) <= FEWEST_IN_BATTERY:
        return []
    numeric = [column for column in variables if column.kind.is_numeric]
    ends = extents_of(numeric)
    candidates = (
        count_columns(numeric, ends),
        _on_one_scale(numeric, ends),
        _worded_alike(variables),
        _ticks(numeric),
        _spectrum(numeric),
    )
    plain = [own for own in candidates if _is_much_of(variables, own)]
    return max(plain, key=lambda own: len(set(map(_question, own))), default=[])


def _is_much_of(variables: Sequence[Column], battery: Sequence[Column]) -> bool:
    if len(battery) < FEWEST_IN_BATTERY:
        return False
    members = set(battery)
    others = {_question(column) for column in variables if column not in members}
    share = len(battery) / (len(battery) + len(others))
    return share > HALF if len(battery) >= MANY else share >= _SHORT_BATTERY


def _question(column: Column) -> str:
    """The options of one question count as one variable, however many they are."""
    ticked = column.kind is Kind.YES_NO
    return column.descriptions.get(QUESTION, column.name) if ticked else column.name


def count_columns(numeric: Sequence[Column], ends: Sequence[Extent]) -> list[Column]:
    """The run of columns that hold counts, less the site's own whole numbers at its ends."""
    whole = {own.name for own, end in zip(numeric, ends, strict=True) if end.whole and end.low >= 0}
    run = _longest_run(numeric, lambda column: column.name in whole or None)
    if not any(column.extent.low == 0 for column in run):
        return []
    values = np.array([column.distribution for column in run]).T
    like = np.flatnonzero(tail_off_from_zero(values) | (values == 0).any(axis=0))
    inner = slice(like[0], like[-1] + 1) if len(like) else slice(0)
    return run[inner] if are_counts(values[:, inner]) else []


def _on_one_scale(numeric: Sequence[Column], ends: Sequence[Extent]) -> list[Column]:
    """Between and beside the items that use the whole scale, some may use only a part of it."""
    places = defaultdict(list)
    for place, (column, extent) in enumerate(zip(numeric, ends, strict=True)):
        if column.kind is Kind.SCALE:
            places[extent.low, extent.high].append(place)
    if not places:
        return []
    (low, high), full = max(places.items(), key=lambda item: len(item[1]))
    apart = _worded_apart(numeric)
    if 2 * len(alike := [place for place in full if place not in apart]) > len(full):
        full = alike
    else:
        apart = set()
    stems = {_stem(numeric[place]) for place in full}
    words = [numeric[place].answers for place in full]

    def belongs(place: int) -> bool:
        column, extent = numeric[place], ends[place]
        if not extent.is_short:
            return False
        near = extent.within(low - 1, high + 1) and extent.high - extent.low >= max(
            2, high - low - 2
        )
        worded_alike = bool(column.answers) and column.answers in words
        return worded_alike or near or _stem(column) in stems

    among = [place for place in range(len(numeric)) if belongs(place)]
    inside = [p for p in range(full[0], full[-1]) if ends[p].whole and ends[p].within(low, high)]
    # A respondent's own details on a similar scale stand apart from the items.
    first, last, fitting = full[0], full[-1], set(among) - apart
    while first - 1 in fitting:
        first -= 1
    while last + 1 in fitting:
        last += 1
    return [numeric[p] for p in sorted({*among, *inside}) if first <= p <= last]


def _worded_apart(numeric: Sequence[Column]) -> set[int]:
    """The places of yes/no in words, and of scales with answers of their own, as income has."""
    uses = Counter(answer for column in numeric for answer in column.answers)
    return {
        place
        for place, own in enumerate(numeric)
        if own.answers
        and (
            own.kind is Kind.YES_NO or 2 * sum(uses[a] == 1 for a in own.answers) > len(own.answers)
        )
    }


def _worded_alike(variables: Sequence[Column]) -> list[Column]:
    """Questions with much the same answers are one battery, even if their order is not known."""
    answers = {
        column: frozenset(map(text_key, column.categories[0]))
        for column in variables
        if column.texts is not None and can_be_ordered(column)
    }
    lists = Counter(own for own in answers.values() if len(own) >= FEWEST_STEPS)
    usual = max(lists, key=lists.__getitem__, default=frozenset())
    return [
        column
        for column, own in answers.items()
        if own in lists and 2 * len(own & usual) > len(own | usual)
    ]


def _ticks(numeric: Sequence[Column]) -> list[Column]:
    """Any two yes/no columns look alike, so only names show that they are one question."""
    by_stem = defaultdict(list)
    for column in numeric:
        if column.kind is Kind.YES_NO:
            by_stem[_stem(column)].append(column)
    return max(by_stem.values(), key=len, default=[])


def _spectrum(numeric: Sequence[Column]) -> list[Column]:
    run = _longest_run(numeric, lambda own: _stem(own) if own.kind is Kind.NUMBER else None)
    if len(run) < MANY:
        return []
    places = evenly(len(run) - 1, GLANCE)
    left, right = (_sample([run[place + step] for place in places]) for step in (0, 1))
    return run if np.mean(paired_correlations(left, right) >= MOSTLY) >= HALF else []


def _stem(column: Column) -> str:
    """What stands before the number in a name such as Q7 or nm450."""
    return column.descriptions.get(QUESTION, _FROM_A_DIGIT.sub("", column.name)).casefold()


def _longest_run(columns: Sequence[Column], key: Callable[[Column], Hashable]) -> list[Column]:
    runs = (list(run) for shared, run in groupby(columns, key) if shared is not None)
    return max(runs, key=len, default=[])


def _sample(columns: Sequence[Column]) -> Floats:
    rows = evenly(len(columns[0].numbers), SAMPLE)
    return np.array([column.values_at(rows) for column in columns])
