"""Which lines above a table's values are its header, and the column names that they give."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fuzzydesk.arrays import Flags, Floats, Ints
from fuzzydesk.tables.column import as_text
from fuzzydesk.tables.formats.cell_parser import CellType
from fuzzydesk.tables.formats.parsed_sheet import ParsedSheet
from fuzzydesk.tables.formats.sheet import Sheet
from fuzzydesk.tables.formats.units import is_unit
from fuzzydesk.tables.yardsticks import (
    FEW,
    GLANCE,
    HANDFUL,
    LONGEST_LABEL,
    MAINLY,
    MOSTLY,
    PARTLY,
    RARELY,
    SAMPLE,
    YEARS,
)

CORNER = re.compile(
    r"(row|id|name|label|sample|site|item|subject|country|region|state|year|gene|product|species"
    r"|wavelength|time|nombre|muestra|país|año|имя|название|образец|год)s?([ _]?(id|name))?|.*\\.*",
    re.IGNORECASE,
)
_UNITS = re.compile(r"\W*(units?|unidad(es)?|einheit|ед\w*\.?( изм\w*)?)\W*", re.IGNORECASE)
_UNIT_MARK = re.compile(r"%$|^[(\[]|^[-–—mg]$")
_NO_UNIT = ("-", "–", "—")


def texts_on(sheet: Sheet, line: int, columns: Ints) -> list[str]:
    return [" ".join(as_text(sheet.cell(line, column)).split()) for column in columns.tolist()]


def is_line_of_units(corner: str, cells: Sequence[str]) -> bool:
    """A lone letter may as well be a group, such as M beside F."""
    filled = list(filter(None, cells))
    units = sum(bool(_UNIT_MARK.search(own)) or (len(own) > 1 and is_unit(own)) for own in filled)
    return bool(_UNITS.fullmatch(corner)) or units >= len(filled) * (1 if corner else PARTLY)


def header_rows(
    parsed: ParsedSheet, types: NDArray[np.uint8], numeric: Flags, lines: Ints, measured: Flags
) -> tuple[list[int], int]:
    """The sheet's header rows, and the place in `lines` where the values begin.

    `types` and `numeric` hold the first few of `lines`; `measured` marks the columns of numbers.
    """
    filled = types != CellType.EMPTY
    cover = filled[:, measured].sum(axis=1)
    numbers = numeric[:, measured].sum(axis=1)
    names = ((types >= CellType.TEXT) & ~numeric)[:, measured].sum(axis=1)
    if not numbers.any():
        return [], len(types)
    full = np.quantile(cover[numbers > 0], MOSTLY)
    width = np.median(filled.sum(axis=1)[numbers > 0])
    wide = (cover >= MAINLY * full) & (filled.sum(axis=1) >= MAINLY * width)
    naming = wide & (names > numbers)
    first_wide = int(wide.argmax())

    # Lines such as "Year:, 2024" may stand above the header, so look a little past them.
    seen = np.cumsum(wide & (numbers > 0))
    early = naming & (seen <= min(FEW, (seen[-1] - 1) // 2))
    if early.any() and not _numbers_name_columns(
        parsed, lines[first_wide:], types[first_wide:], measured, surely=True
    ):
        breadth = filled.sum(axis=1)
        last = int(np.flatnonzero(early & (breadth >= breadth[early].max() - 1))[0])
        header = [last]
        while (
            last + 2 < len(types)
            and numbers[last + 1] == 0
            and naming[last + 1]
            and not _is_row_of_strays(parsed.sheet, lines, types, last + 1, measured)
        ):
            last += 1
            header = [*header[-2:], last] if lines[last] == lines[last - 1] + 1 else [last]
        if last + 2 < len(types) and _is_second_row(parsed, lines, types, last, measured):
            last += 1
            header.append(last)
        header = [
            row
            for row in header
            if breadth[row] >= MOSTLY * breadth[header].max()
            or row == last
            or _groups(parsed.sheet, lines[row], filled[row], measured)
        ]
    elif len(types) > first_wide + 1 and _numbers_name_columns(
        parsed, lines[first_wide:], types[first_wide:], measured
    ):
        header, last = [first_wide], first_wide
    else:
        start = first_wide
        while start and numbers[start - 1] and lines[start - 1] == lines[start] - 1:
            start -= 1
        partial = (
            start
            and names[start - 1]
            and filled[start - 1].sum() > 1
            and lines[start - 1] == lines[start] - 1
        )
        return ([int(lines[start - 1])] if partial else []), start

    if last + 2 < len(types) and _names_the_labels(filled, header, measured):
        last += 1
        header.append(last)
    above = header[0] - 1
    if (
        above >= 0
        and lines[above] == lines[above + 1] - 1
        and _groups(parsed.sheet, lines[above], filled[above], measured)
    ):
        header.insert(0, above)
    return lines[header].tolist(), last + 1


def _is_row_of_strays(
    sheet: Sheet, lines: Ints, types: NDArray[np.uint8], row: int, measured: Flags
) -> bool:
    """Whether a line of words under the header is a named row that says "<LOD" or "lost"."""
    labelled = np.flatnonzero(~measured & (types[row - 1 : row + 2] >= CellType.TEXT).all(axis=0))
    if not len(labelled) or _UNITS.fullmatch(as_text(sheet.cell(lines[row], labelled[0])).strip()):
        return False
    codes = sheet.codes[lines[row - 1 : len(types)]][:, measured]
    above, own = codes[0], codes[1]
    among_numbers = codes[2:][(types[row + 1 :, measured] == CellType.NUMBER).any(axis=1)]
    alike = len(np.unique(own)) == 1 < len(np.unique(above)) == len(above) and above.all()
    return bool(alike or np.isin(own[types[row, measured] >= CellType.TEXT], among_numbers).all())


def _names_the_labels(filled: Flags, header: list[int], measured: Flags) -> bool:
    """pandas puts the name of the row labels on a line of its own, under an empty corner."""
    below = filled[header[-1] + 1]
    if below[measured.argmax() :].any() or filled[header][:, below].any():
        return False
    later = filled[header[-1] + 2 :]
    return bool(later[:, measured].any(axis=1).all())  # otherwise it is one of several headings


def _groups(sheet: Sheet, line: int, filled: Flags, measured: Flags) -> bool:
    """Whether a line above the header names groups of columns, rather than the whole table."""
    places = np.flatnonzero(filled)
    first = as_text(sheet.cell(line, places[0]))
    if first.rstrip().endswith(":") or len(first) > LONGEST_LABEL:
        return False
    spread = len(places) > 1 and (np.diff(places) > 1).any()
    return bool(filled[measured].sum() >= 2 and (spread or filled[measured].all()))


def _is_second_row(
    parsed: ParsedSheet, lines: Ints, types: NDArray[np.uint8], last: int, measured: Flags
) -> bool:
    """Whether the line under a header continues it, with units or years and no row label."""
    below, body = types[last + 1], types[last + 2 :]
    labelled = ~measured & (body >= CellType.TEXT).all(axis=0)
    if lines[last + 1] != lines[last] + 1 or (below[labelled] > CellType.MISSING).any():
        return False
    places = np.flatnonzero(measured).tolist()
    cells = {as_text(parsed.sheet.cell(lines[last + 1], place)).strip() for place in places} - {""}
    if labelled.any() and cells and cells.issubset(_NO_UNIT):
        return True
    if (below[measured] >= CellType.TEXT).any() and not (below[measured] == CellType.NUMBER).any():
        return bool((body[:, measured] == CellType.NUMBER).any())
    return bool(labelled.any()) and _are_years(
        _values(parsed, lines[last + 1 : last + 2], measured)[0]
    )


def _values(parsed: ParsedSheet, lines: Ints, measured: Flags) -> Floats:
    columns = np.flatnonzero(measured)[:SAMPLE]
    return parsed.numbers(lines, columns, np.zeros(len(columns), dtype=bool))


def _are_years(values: Floats) -> bool:
    values = values[~np.isnan(values)]
    return len(values) > 0 and bool(
        ((values >= YEARS[0]) & (values <= YEARS[1]) & (values % 1 == 0)).all()
    )


def _numbers_name_columns(
    parsed: ParsedSheet,
    lines: Ints,
    types: NDArray[np.uint8],
    measured: Flags,
    *,
    surely: bool = False,
) -> bool:
    """Whether the first of `lines` is a header of years, wavelengths or item numbers."""
    values = _values(parsed, lines[:GLANCE], measured)
    top, body = values[0][~np.isnan(values[0])], values[1:]
    if len(body) == 0 or len(top) == 0:
        return False
    steps = np.diff(values[:, ~np.isnan(values[0])], axis=1)
    ordered = np.asarray((steps > 0).all(axis=1) | (steps < 0).all(axis=1))
    if len(top) > 1 and _are_years(top) and not any(map(_are_years, body[:FEW])):
        return bool(ordered[0]) or not surely
    if surely:
        return False
    below = types[1:GLANCE]
    labelled = ~measured & ((below >= CellType.TEXT).mean(axis=0) > 1 - RARELY)
    if labelled.any():
        corner = as_text(parsed.sheet.cell(lines[0], int(labelled.argmax()))).strip()
        if not corner or CORNER.fullmatch(corner):
            return True
    distinct = len(np.unique(top)) == len(top)
    worded = measured & (types[0] == CellType.TEXT) & ~(below == CellType.TEXT).any(axis=0)
    if distinct and worded.any() and (worded.sum() > 1 or ordered[0] or worded[measured.argmax()]):
        return True
    if len(top) < FEW or not ordered[0]:
        return False
    regular = np.ptp(steps, axis=1) <= 1e-6 * np.abs(steps).max(axis=1)
    if regular[0] and not regular[1:].any():
        return len(top) > FEW or top[0] in (0, 1) or bool(top.min() > np.nanmax(body, initial=0))
    return len(top) > HANDFUL and bool(ordered[1:].mean() < RARELY)


def column_names(header: Sequence[Sequence[str]], worded: Flags) -> list[str]:
    """One name for each column, empty if it has none. A group's name spans the gap to its right."""
    rows = [list(line) for line in header]
    for upper, lower in itertools.pairwise(rows):
        spanning, counts = "", Counter(lower)
        for place, name in enumerate(upper):
            # A lone column of remarks after a group of numbers is no part of it.
            apart = worded[place] and not worded[place - 1] and counts[lower[place]] == 1
            spanning = (name or ("" if apart else spanning)) if lower[place] else ""
            upper[place] = name or spanning
    for lower in rows[1:]:  # a row of units has a dash where there is none
        lower[:] = ["" if name in _NO_UNIT else name for name in lower]
    if not rows:
        return [""] * len(worded)
    return [" ".join(dict.fromkeys(filter(None, parts))) for parts in zip(*rows, strict=True)]
