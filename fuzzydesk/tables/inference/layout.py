"""Where the table is on a sheet: its header, rows and columns, among titles, notes and gaps."""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from fuzzydesk.arrays import Flags, Ints, evenly, tally
from fuzzydesk.tables.column import as_text
from fuzzydesk.tables.formats.cell_parser import CellType
from fuzzydesk.tables.formats.parsed_sheet import ParsedSheet
from fuzzydesk.tables.formats.sheet import Sheet
from fuzzydesk.tables.inference.descriptions import described_heading, stated_heading
from fuzzydesk.tables.inference.header import header_rows, texts_on
from fuzzydesk.tables.inference.level_cells import with_values_as_numbers
from fuzzydesk.tables.inference.survey_exports import header_length
from fuzzydesk.tables.options import Area, ReadOptions
from fuzzydesk.tables.yardsticks import ENOUGH_ROWS, FEW, GLANCE, HANDFUL, MAINLY, SAMPLE

CellTypes = NDArray[np.uint8]

_NOTE = re.compile(
    r"\s*(\*|#|†|©|\(|(notes?|sources?|n|base|fuentes?|notas?|quelle|источник|примечани\w+)\b\s*[:=.])",
    re.IGNORECASE,
)
_RULE = re.compile(r"\s*[:+]?[-=_─]{3}[-=_─+: ]*")


@dataclass(frozen=True)
class Layout:
    header: list[int]
    rows: Ints
    columns: Ints
    skipped: int = 0  # lines of titles and notes
    others: tuple[Area, ...] = ()  # more numbers on the sheet
    describing: tuple[int, ...] = ()  # lines that describe the columns
    annotations: range = range(0)  # columns that the format says are no samples

    @property
    def area(self) -> Area:
        top = self.header[0] if self.header else int(self.rows[0])
        return Area(top, int(self.columns[0]), int(self.rows[-1]) + 1, int(self.columns[-1]) + 1)


def find_layout(parsed: ParsedSheet, types: CellTypes, options: ReadOptions) -> Layout | None:
    """None when there are no rows of values."""
    sheet = parsed.sheet
    filled = types != CellType.EMPTY
    if options.area:
        top, left, bottom, right = Area.parse(options.area)
        if options.new_rows:  # on to the next empty line
            bottom += int(np.append(filled[bottom:, left:right].any(axis=1), False).argmin())
        _keep_only(filled, Area(top, left, bottom, right))
    else:
        filled[_rules(sheet, types, np.flatnonzero(filled.any(axis=1)))] = False
    heading = stated_heading(sheet)
    if heading and heading.area and filled[heading.names].any():
        _keep_only(filled, heading.area)
        filled[heading.describing] = False
    else:
        heading = None
    types = with_values_as_numbers(parsed, types, filled)
    numeric = filled & (types == CellType.NUMBER)
    if options.new_rows and not numeric.any():
        numeric = filled.copy()
    if not numeric.any():
        return None
    lines = np.flatnonzero(filled.any(axis=1))
    others: list[Area] = []
    if not (options.area or heading):
        filled, numeric = _without_comments(sheet, lines, filled, numeric)
        lines, others = _main_lines(types, filled, numeric)
        for area in _side_blocks(filled, lines):
            if numeric[area.top : area.bottom, area.left : area.right].any():
                others.append(area)
            filled[:, area.left : area.right] = numeric[:, area.left : area.right] = False
        lines = lines[np.asarray(filled.any(axis=1))[lines]]

    measured = _number_columns(types, numeric, lines)
    head = np.where(filled[lines[:GLANCE]], types[lines[:GLANCE]], 0)
    header, first = _survey_header(sheet, head, lines)
    if not (header or heading) and options.header_rows in (None, 1):
        heading = described_heading(sheet, head, lines, measured)
    describing = heading.describing if heading else []
    if heading:
        header = [heading.names]
        first = int(lines.searchsorted(max([*header, *describing]), "right"))
    elif options.header_rows is not None and options.area:
        header, first = [], 0
    elif not header:
        header, first = header_rows(parsed, head, numeric[lines[:GLANCE]], lines, measured)
    if options.header_rows not in (None, len(header)):
        start = first - len(header)
        first = start + (options.header_rows or 0)
        header = lines[start:first].tolist()
    rows = _without_repeated_header(sheet, lines[first:], header)
    if not options.area:
        rows = _without_footnotes(sheet, rows, filled, numeric, measured)
        rows = _without_headings(rows, filled, measured)
    if not len(rows):
        return None
    body = np.zeros(len(filled), dtype=bool)
    body[rows] = True
    columns = np.flatnonzero((filled & body[:, None]).any(axis=0))
    named = np.flatnonzero(filled[header].any(axis=0))
    written = int(np.count_nonzero((types != CellType.EMPTY).any(axis=1)))
    apart = sum(
        area.bottom - area.top for area in others if area.top > rows[-1] or area.bottom <= rows[0]
    )
    skipped = (
        0 if options.area else max(0, written - len(rows) - len(header) - len(describing) - apart)
    )
    return Layout(
        header,
        rows,
        np.union1d(columns, named),
        skipped,
        tuple(others),
        tuple(describing),
        heading.annotations if heading else range(0),
    )


def _keep_only(filled: Flags, area: Area) -> None:
    filled[: area.top] = filled[area.bottom :] = False
    filled[:, : area.left] = filled[:, area.right :] = False


def _survey_header(sheet: Sheet, head: CellTypes, lines: Ints) -> tuple[list[int], int]:
    """Like `header_rows`, for the header of a survey tool, which no guess should cut short."""
    start = int((np.count_nonzero(head, axis=1) > 1).argmax())
    columns = np.flatnonzero(head[start : start + 3].any(axis=0))[:GLANCE]
    texts = [texts_on(sheet, line, columns) for line in lines[start : start + 3]]
    first = start + header_length(texts)
    return lines[start:first].tolist(), first


def _number_columns(types: CellTypes, numeric: Flags, lines: Ints) -> Flags:
    rows = lines[np.asarray(numeric.any(axis=1))[lines]]
    sample = rows[evenly(len(rows), SAMPLE)]
    numeric, types = numeric.T.take(sample, axis=1).T, types.T.take(sample, axis=1).T
    numbers, texts = tally(numeric, 0), tally((types >= CellType.TEXT) & ~numeric, 0)
    mostly: Flags = (numbers > 0) & (numbers >= texts)
    return mostly if mostly.any() else numbers > 0


def _without_comments(
    sheet: Sheet, lines: Ints, filled: Flags, numeric: Flags
) -> tuple[Flags, Flags]:
    """Drop the lines that open a text file with #, unless one is the header or all rows do so."""
    marked = []
    for line in lines[:SAMPLE].tolist():
        if not as_text(sheet.cell(line, 0)).startswith("#"):
            break
        marked.append(line)
    if 0 < len(marked) < min(len(lines), SAMPLE):
        width = filled[lines[len(marked) :][:ENOUGH_ROWS]].sum(axis=1).max()
        comments = [line for line in marked if filled[line].sum() != width]
        if numeric.sum() > numeric[comments].sum():
            filled[comments] = numeric[comments] = False
    return filled, numeric


def _rules(sheet: Sheet, types: CellTypes, lines: Ints) -> list[int]:
    """The lines of dashes that frame a printed table. A row of values keeps its name."""
    ends = np.union1d(lines[:GLANCE], lines[-GLANCE:])
    return [
        line
        for line in ends[~(types[ends] == CellType.NUMBER).any(axis=1)].tolist()
        if all(
            _RULE.fullmatch(as_text(sheet.cell(line, column)))
            for column in np.flatnonzero(types[line]).tolist()
        )
    ]


def _main_lines(types: CellTypes, filled: Flags, numeric: Flags) -> tuple[Ints, list[Area]]:
    """Empty rows cut a sheet into runs. A run goes on the table above unless it has a header."""
    lines = np.flatnonzero(filled.any(axis=1))
    if lines[-1] - lines[0] < len(lines):
        return lines, []
    measured = _number_columns(types, numeric, lines)
    numbers = tally(numeric, 1)
    names = tally(((types >= CellType.TEXT) & filled & ~numeric)[:, measured], 1)
    heading = (numbers == 0) & (names >= min(2, measured.sum()))
    after_gap = np.append(True, np.diff(lines) > 1)
    run = np.cumsum(after_gap)
    numbers_before: Ints = np.cumsum(numbers[lines] > 0) - (numbers[lines] > 0)
    opens_run: Flags = numbers_before == numbers_before[after_gap][run - 1]
    starts = [0]
    for place in np.flatnonzero(heading[lines] & opens_run).tolist():
        if numbers_before[place] > numbers_before[starts[-1]]:
            starts.append(int(run.searchsorted(run[place])))
    tables = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    sizes = [int(numbers[table].sum()) for table in tables]
    main = next(place for place, size in enumerate(sizes) if size >= max(sizes) / 2)
    others = [
        _area(filled, table)
        for place, table in enumerate(tables)
        if place != main and np.count_nonzero(numbers[table]) > 1 and sizes[place] > FEW
    ]
    return tables[main], others


def _area(filled: Flags, lines: Ints, left: int = 0) -> Area:
    columns = np.flatnonzero(filled[lines].any(axis=0)) + left
    return Area(int(lines[0]), int(columns[0]), int(lines[-1]) + 1, int(columns[-1]) + 1)


def _side_blocks(filled: Flags, lines: Ints) -> list[Area]:
    """Beyond an empty column, a short run of cells is a remark or another table."""
    inside = np.zeros((len(filled), 1), dtype=bool)
    inside[lines] = True
    used = np.flatnonzero((filled & inside).any(axis=0))
    if len(groups := np.split(used, np.flatnonzero(np.diff(used) > 1) + 1)) == 1:
        return []
    spans = [slice(group[0], group[-1] + 1) for group in groups]
    rows = [lines[np.asarray(filled[:, span].any(axis=1))[lines]] for span in spans]
    tallest = max(map(len, rows))
    return [
        _area(filled[:, span], own, int(span.start))
        for span, own in zip(spans, rows, strict=True)
        if len(own) < MAINLY * tallest
        and lines.searchsorted(own[-1]) - lines.searchsorted(own[0]) < MAINLY * tallest
    ]


def _without_repeated_header(sheet: Sheet, rows: Ints, header: list[int]) -> Ints:
    """Printed reports repeat the header on each page."""
    if not header:
        return rows
    names = sheet.codes[header[-1]]
    if np.count_nonzero(names) < 2:
        return rows
    repeats = rows
    for column in np.flatnonzero(names)[:GLANCE]:
        repeats = repeats[sheet.codes[repeats, column] == names[column]]
    return rows[~np.isin(rows, repeats)] if len(repeats) else rows


def _without_headings(rows: Ints, filled: Flags, measured: Flags) -> Ints:
    """Lone names that cut a table into sections from its first row on, such as North and South."""
    if not len(rows) or filled[rows[0], measured].any():
        return rows
    bare = ~filled.any(axis=1, where=measured) & (filled.sum(axis=1) == 1)
    headings = np.flatnonzero(bare[rows])
    sections = np.diff(headings, append=len(rows)) - 1
    if len(headings) > 1 and headings[0] == 0 and (sections >= 2).all():
        return np.delete(rows, headings)
    return rows


def _without_footnotes(
    sheet: Sheet, rows: Ints, filled: Flags, numeric: Flags, measured: Flags
) -> Ints:
    """Drop the notes under a table, but not its last rows when they merely have no values."""
    counts = tally(numeric[:, measured], 1)[rows]
    if not counts.any():
        return rows[:0]
    usual = np.median(counts[counts > 0])
    last = int(np.flatnonzero(counts >= usual / 2)[-1])
    firsts = filled[rows[evenly(last + 1, GLANCE)]].argmax(axis=1)
    longest = max(
        len(as_text(sheet.cell(row, column)))
        for row, column in zip(rows[evenly(last + 1, GLANCE)], firsts, strict=True)
    )
    spaced = np.count_nonzero(np.diff(rows[: last + 1]) > 1) > last / 2
    for place in range(max(last, 1), len(rows)):
        row = int(rows[place])
        column = int(filled[row].argmax())
        text = as_text(sheet.cell(row, column))
        marked = bool(_NOTE.match(text)) and not _NOTE.match(as_text(sheet.cell(rows[0], column)))
        apart = row - rows[place - 1] > 1 and not spaced
        if counts[place]:
            is_note = (
                counts[place] < usual
                and counts[place] <= max(1, usual / 2)
                and (marked or (apart and counts[place] == 1 and place > last))
            )
        elif filled[row].sum() > 2:
            is_note = marked or (len(text) > max(1.5 * longest, 25))
        else:
            wordy = len(text) > 1.5 * longest + FEW or ": " in text or not re.search(r"\w", text)
            is_note = (
                marked
                or apart
                or wordy
                or bool(measured[column] and not numeric[row, column] and len(text) >= HANDFUL)
            )
        if is_note:
            return rows[:place]
    return rows
