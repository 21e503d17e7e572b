"""The cells that are a worded table's values: words that recur down a column, as no header does."""

import numpy as np
from numpy.typing import NDArray

from fuzzydesk.arrays import Flags, Ints, tally
from fuzzydesk.deferred import pd
from fuzzydesk.tables.formats.cell_parser import CellType
from fuzzydesk.tables.formats.parsed_sheet import ParsedSheet
from fuzzydesk.tables.formats.sheet import Sheet
from fuzzydesk.tables.worded_scales import is_answer, is_numbered_answer
from fuzzydesk.tables.yardsticks import ENOUGH_ROWS, FEW, GLANCE, MAINLY, MOSTLY, PARTLY

_UNLIKELY = 0.001  # a line of words that is rarer than this by chance is a header or a note


def with_values_as_numbers(
    parsed: ParsedSheet, types: NDArray[np.uint8], filled: Flags
) -> NDArray[np.uint8]:
    """Words that are values get the type of numbers, so that one search finds either table."""
    sheet, types = parsed.sheet, _with_units_as_numbers(parsed, types)
    levels = _level_cells(sheet, types, filled)
    head = sheet.codes[:GLANCE]
    beside_numbers = (types[:GLANCE] == CellType.TEXT) & (types[:GLANCE] == CellType.NUMBER).any(
        axis=0
    )
    numbered = [
        code
        for code in np.unique(head[beside_numbers]).tolist()
        if is_numbered_answer(str(sheet.words[code]))
    ]
    if levels is None and not numbered:
        return types
    types = types.copy(order="F")
    types[:GLANCE][np.isin(head, numbered)] = CellType.NUMBER
    if levels is not None:
        types[levels] = CellType.NUMBER
    return types


def _with_units_as_numbers(parsed: ParsedSheet, types: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Where a unit recurs down a column, unlike that of "24 h" in a header. Labels stay words."""
    units = np.where(parsed.type == CellType.TEXT, parsed.unit, 0)
    if not units.any():
        return types
    types = types.copy(order="F")
    for place in range(1, types.shape[1]):
        own = units[parsed.sheet.codes[:, place]]
        found, counts = np.unique(own[own > 0], return_counts=True)
        if counts.max(initial=0) > max(1, np.count_nonzero(types[:, place]) * PARTLY):
            types[own == found[counts.argmax()], place] = CellType.NUMBER
    return types


def _level_cells(sheet: Sheet, types: NDArray[np.uint8], filled: Flags) -> Flags | None:
    """None where numbers fill at least as many columns, since they show the layout better."""
    numbers = tally(filled & (types == CellType.NUMBER), 0)
    words = tally(filled & (types == CellType.TEXT), 0)
    # A lone number under a header is still a column of numbers.
    numeric = (numbers > 0) & (numbers >= words - FEW)
    places = np.flatnonzero((words > numbers) & ~(numeric & (words <= FEW)))
    if len(places) <= np.count_nonzero(numeric):
        return None
    levels = np.zeros_like(filled)
    for place in places.tolist():
        rows = np.flatnonzero(filled[:, place] & (types[:, place] != CellType.NUMBER))
        recurs = _recurring(sheet, sheet.codes[:, place][rows].astype(np.int64))
        if recurs.sum() >= max(MOSTLY * (len(rows) - FEW), PARTLY * len(rows)):
            levels[rows[recurs], place] = True
    worded = np.asarray(levels.any(axis=0))
    if worded.sum() <= np.count_nonzero(numeric & ~worded):
        return None
    _add_rare_levels(levels, filled & (types == CellType.TEXT), filled, numeric & ~worded)
    levels[_heading_lines(sheet, types, filled, levels, worded | numeric)] = False
    levels[_lines_of_options(filled, worded)] = False
    return levels


def _recurring(sheet: Sheet, codes: Ints) -> Flags:
    recurs: Flags = pd.Series(codes).duplicated(keep=False).to_numpy(copy=True)
    if len(codes) <= ENOUGH_ROWS:
        for row in np.flatnonzero(~recurs)[1:].tolist():
            recurs[row] = is_answer(str(sheet.words[codes[row]]))
    return recurs


def _add_rare_levels(levels: Flags, words: Flags, filled: Flags, numeric: Flags) -> None:
    """With few columns of categories, a row may well hold nothing but words that occur once."""
    worded = np.asarray(levels.any(axis=0))
    rare = (words & ~levels)[:, worded].sum(axis=0) / filled[:, worded].sum(axis=0)
    breadth = filled.sum(axis=1)
    if rare.prod() < _UNLIKELY or breadth.max() < 2:
        return
    full = np.flatnonzero((breadth == breadth.max()) & words[:, worded].all(axis=1))[1:]
    levels[np.ix_(full[~words[full][:, numeric].any(axis=1)], worded)] = True


def _lines_of_options(filled: Flags, worded: Flags) -> list[int]:
    """Survey tools name a question once, and its options on a second line that has no row label."""
    lines = np.flatnonzero(filled.sum(axis=1) > 1)[:GLANCE]
    if len(lines) < FEW:
        return []
    questions, options = filled[lines[:2]]
    labels = questions & filled[lines[2:]].all(axis=0) & ~worded
    spanning = (worded & ~questions).any() and options[worded].all()
    return [int(lines[1])] if spanning and (labels & ~options).any() else []


def _heading_lines(
    sheet: Sheet, types: NDArray[np.uint8], filled: Flags, levels: Flags, measured: Flags
) -> list[int]:
    """The header's words recur where it is repeated, or where a column is named after a level."""
    breadth = filled.sum(axis=1)
    wide = np.flatnonzero(breadth >= MAINLY * breadth.max())
    top, columns = int(wide[0]), np.flatnonzero(measured & filled[wide[0]])
    same = sheet.codes[:, columns] == sheet.codes[top, columns]
    copies = np.asarray(same.all(axis=1))
    if len(columns) > 1 and not same[~copies].any() and copies.sum() <= max(2, PARTLY * len(wide)):
        return [int(line) for line in np.flatnonzero(copies)]
    head = np.flatnonzero(breadth)
    head = head[head >= top][:GLANCE]
    strange = (filled[head] & (types[head] == CellType.TEXT) & ~levels[head])[:, measured].sum(
        axis=1
    )
    usual = strange[FEW:].max() if len(head) > FEW else len(measured)
    return [int(line) for line in head[:FEW][strange[:FEW] > 2 * usual + 1]]
