"""Columns of numbers that measure nothing: IDs, classes, date parts, coordinates and weights."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from fuzzydesk.arrays import Floats
from fuzzydesk.tables.extent import Extent
from fuzzydesk.tables.inference import name_hints as hints
from fuzzydesk.tables.inference.body import Body
from fuzzydesk.tables.inference.identifiers import (
    is_identifier,
    is_named_identifier,
    is_unique,
    rank_places,
)
from fuzzydesk.tables.inference.levels import MOST_CLASSES
from fuzzydesk.tables.inference.nature import Nature
from fuzzydesk.tables.inference.weights import survey_weights
from fuzzydesk.tables.yardsticks import ENOUGH_ROWS, FEW, HALF, HANDFUL, MANY, MOSTLY, YEARS

_WIDE = 200  # in a wider table, only names and the columns at its ends can stand out
_EXCEL_DAYS = (3_654, 55_153)  # the years 1910 to 2050
_RECENT_DAYS = (36_526, 49_310)  # 2000 to 2035
_LAST_OF_DATE_PART = {"month": 12, "quarter": 4, "week": 53, "hour": 24, "minute": 59, "day": 366}


def natures_of_numbers(given: Sequence[str], body: Body, natures: Sequence[Nature]) -> list[Nature]:
    """Looks again at the columns that `natures` takes for values."""
    natures, names = list(natures), list(map(hints.spaced, given))
    columns, ends = list(body.numbers.T), body.extents
    places = [place for place, nature in enumerate(natures) if nature is Nature.VALUES]
    scales = Counter(ends[place].high for place in places if ends[place].is_short)
    leading = True
    for place in _serial_dates(names, columns, ends, places):
        natures[place] = Nature.SERIAL_DATE
        places.remove(place)
    for place in places:
        name, extent = names[place], ends[place]
        if extent.whole and not hints.NUMBER_OF.fullmatch(name):
            rated = extent.is_short and scales[extent.high] > 2
            nature = _by_name(name, columns[place], extent, rated=rated, leading=leading)
            at_an_end = len(names) <= _WIDE or not MANY <= place < len(names) - MANY
            if nature is None and at_an_end and not hints.MEASURE.fullmatch(name):
                heads = leading and natures[place + 1 : place + 2] == [Nature.TEXT]
                nature = _by_values(columns[place], extent, first=place == 0, heads=heads)
            if place == 0 and not name and any(names) and is_unique(columns[0]):
                nature = Nature.CODE  # the header has no name for the row labels
            natures[place] = nature or Nature.VALUES
        elif extent.within(*YEARS) and hints.DECIMAL_YEAR.fullmatch(name):
            natures[place] = Nature.DATE_PART
        leading &= natures[place] is not Nature.VALUES

    def measured() -> dict[int, Floats]:
        return {place: columns[place] for place in places if natures[place] is Nature.VALUES}

    def give(nature: Nature, found: list[int]) -> None:
        for place in found:
            if nature is Nature.WEIGHT or not hints.MEASURE.fullmatch(names[place]):
                natures[place] = nature

    give(Nature.CODE, rank_places(measured(), ends))
    give(Nature.WEIGHT, survey_weights(names, measured(), ends))
    give(Nature.COORDINATE, _coordinates(names, measured(), ends))
    give(Nature.CLASS, _sorted_classes(measured(), ends))
    return natures


def _serial_dates(
    names: list[str], columns: Sequence[Floats], ends: list[Extent], places: list[int]
) -> list[int]:
    """Without a name to say so: amounts of this size spread more, are round or have their like."""
    large = [place for place in places if ends[place].high > _EXCEL_DAYS[0]]
    named = [
        place
        for place in large
        if ends[place].within(*_EXCEL_DAYS)
        and hints.WHEN.fullmatch(names[place])
        and (ends[place].within(*_RECENT_DAYS) or hints.DATE.fullmatch(names[place]))
    ]
    alike = [p for p in large if p not in named and _RECENT_DAYS[0] / 2 < ends[p].low < 10**5]
    return named + [
        place
        for place in (alike if len(alike) <= 2 else [])
        if ends[place].whole
        and ends[place].within(*_RECENT_DAYS)
        and not (hints.MEASURE.fullmatch(names[place]) or hints.suggests_identifier(names[place]))
        and len(days := np.unique(columns[place][columns[place] % 10 > 0])) > HANDFUL
        and days[-1] - days[0] <= 31 * min(len(days), 120)  # monthly at most, for ten years
    ]


def _by_name(
    name: str, values: Floats, extent: Extent, *, rated: bool, leading: bool
) -> Nature | None:
    """`rated`: other columns have the same short scale, so `phone` or `variety` is an item too."""
    if _is_named_date_part(name, extent, rated=rated):
        return Nature.DATE_PART
    if hints.DATE.fullmatch(name) and extent.low >= YEARS[0]:
        return Nature.CODE
    nominal = hints.ALWAYS_NOMINAL.fullmatch(name) or (not rated and hints.NOMINAL.fullmatch(name))
    if nominal and _repeats(values):
        return Nature.CLASS
    if not is_named_identifier(name, values, extent, rated=rated, leading=leading):
        return None
    # A few sites or districts are a category, which can describe the clusters.
    few = extent.is_short and _repeats(values) and not hints.IDENTIFIER.fullmatch(name)
    return Nature.CLASS if few else Nature.CODE


def _repeats(values: Floats) -> bool:
    present = values[~np.isnan(values)]
    return len(np.unique(present)) <= min(MOST_CLASSES, max(MOSTLY * len(present), 2))


def _is_named_date_part(name: str, extent: Extent, *, rated: bool) -> bool:
    if extent.within(*YEARS) and hints.YEAR.fullmatch(name):
        return True
    if not hints.DATE_PART.fullmatch(name) or (rated and extent.high <= 7):
        return False
    return extent.within(0, _LAST_OF_DATE_PART.get(name, YEARS[1]))


def _by_values(values: Floats, extent: Extent, *, first: bool, heads: bool) -> Nature | None:
    gaps = np.isnan(values)
    present = values[~gaps] if gaps.any() else values
    if len(present) >= ENOUGH_ROWS and extent.within(1900, 2035):
        return Nature.DATE_PART
    return Nature.CODE if is_identifier(present, extent, first=first, heads=heads) else None


def _coordinates(names: list[str], measured: dict[int, Floats], ends: list[Extent]) -> list[int]:
    def called(*wanted: str) -> list[int]:
        return [place for place in measured if names[place] in wanted]

    varied = [place for place in measured if not ends[place].is_short]
    north = [p for p in varied if ends[p].within(-90, 90) and hints.LATITUDE.fullmatch(names[p])]
    east = [
        place
        for place in (varied if north else [])
        if ends[place].within(-180, 360) and hints.LONGITUDE.fullmatch(names[place])
    ]
    found = [*north, *east] if east else called("latitude", "longitude")
    found += [place for place in varied if hints.GRID_AXIS.fullmatch(names[place])]
    # Beside z or a few other letters, x and y are just the names of two variables.
    if len(pair := called("x", "y")) == 2 and not called("z"):
        found += pair if sum(len(names[place]) > 1 for place in measured) >= FEW else []
    return found if len(measured) > len(found) else []  # else the places are what is clustered


def _sorted_classes(measured: dict[int, Floats], ends: list[Extent]) -> list[int]:
    """A few whole numbers in runs, before or after measurements, as in a file sorted by class."""
    places = list(measured)
    if len(places) < FEW or np.mean([ends[place].whole for place in places]) >= HALF:
        return []
    return [
        place
        for place in (places[0], places[-1])
        if ends[place].whole and _is_in_runs(measured[place], ends[place])
    ]


def _is_in_runs(values: Floats, extent: Extent) -> bool:
    runs = np.count_nonzero(np.diff(values)) + 1
    return bool(
        len(values) >= ENOUGH_ROWS
        and 2 <= runs <= min(len(values) / 8, MOST_CLASSES)
        and extent.high - extent.low <= runs == len(np.unique(values))
    )
