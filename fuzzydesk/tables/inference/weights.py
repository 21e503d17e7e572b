"""Columns that say how much each row counts: a survey's weights, and a table's frequencies."""

from collections.abc import Sequence
from math import prod

import numpy as np

from fuzzydesk.arrays import Floats
from fuzzydesk.tables.column import Column, Kind
from fuzzydesk.tables.extent import Extent
from fuzzydesk.tables.inference import name_hints as hints
from fuzzydesk.tables.inference.levels import combinations, count_levels
from fuzzydesk.tables.yardsticks import ENOUGH_ROWS, FEW, HANDFUL, NEARLY_ALL

_MOST_CELLS_TO_A_ROW = 4  # empty cells of a contingency table are often left out


def survey_weights(names: list[str], measured: dict[int, Floats], ends: list[Extent]) -> list[int]:
    """Most columns called weight are a body's, so the values must look like a survey's."""
    called = [
        place
        for place in measured
        if ends[place].low >= 0
        and (hints.WEIGHT.fullmatch(names[place]) or hints.SURVEY_WEIGHT.fullmatch(names[place]))
    ]
    among_answers = sum(not ends[place].is_short for place in measured) <= len(names) / 3

    def is_weight(place: int) -> bool:
        values, extent = measured[place], ends[place]
        if hints.SURVEY_WEIGHT.fullmatch(names[place]):
            return True
        if extent.whole or len(values) < ENOUGH_ROWS:
            return False
        unequal = extent.high > HANDFUL * np.nanmedian(values)
        return _averages_one(values) or bool(among_answers and unequal and len(called) == 1)

    found = list(filter(is_weight, called))
    if not found or len(found) == len(measured) == len(names):
        return []
    # Their variants are scaled otherwise, and have a word before "weight" or after it.
    variants = [p for p in called if not ends[p].whole and ends[p].low < 1 and names[p] != "weight"]
    chances = [p for p in measured if hints.INCLUSION_CHANCE.fullmatch(names[p])]
    return sorted({*found, *variants, *chances})


def likeliest_weight(columns: Sequence[Column]) -> Column:
    """The final weight averages 1, and has been adjusted most."""

    def merit(column: Column) -> tuple[bool, bool, float]:
        is_chance = bool(hints.INCLUSION_CHANCE.fullmatch(hints.spaced(column.name)))
        return not is_chance, _averages_one(column.values), float(np.nanstd(column.values))

    return max(columns, key=merit)


def _averages_one(values: Floats) -> bool:
    return bool(abs(np.nanmean(values) - 1) <= 1 - NEARLY_ALL)


def frequency_column(variables: Sequence[Column]) -> Column | None:
    """In a contingency table, each row is another combination of levels, and has its count."""
    counted = [
        column
        for column in (variables if 2 < len(variables) <= 20 else ())
        # Two names and a count are rather a long table, such as site, species and count.
        if hints.FREQUENCY.fullmatch(name := hints.spaced(column.name))
        or (len(variables) > FEW and hints.TALLY.fullmatch(name))
    ]
    if len(counted) != 1 or not counted[0].kind.is_numeric:
        return None
    factors = [column for column in variables if column is not counted[0]]
    extent, rows = counted[0].extent, len(counted[0].numbers)
    if not (extent.whole and extent.low >= 0) or any(own.kind is Kind.NUMBER for own in factors):
        return None
    crossed = prod(map(count_levels, factors)) <= _MOST_CELLS_TO_A_ROW * rows
    named_so = hints.FREQUENCY.fullmatch(hints.spaced(counted[0].name))
    # Answers to many questions differ in every row too, and one of them may be a frequency.
    plausible = crossed or (named_so and not extent.is_short)
    return counted[0] if plausible and combinations(factors) == rows else None
