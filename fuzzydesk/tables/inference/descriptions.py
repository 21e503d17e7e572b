"""Lines beside a matrix's header that describe its columns: GEO's, GCT's, or a row of groups."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fuzzydesk.arrays import Flags, Ints
from fuzzydesk.messages import Message, Note, Problem, named
from fuzzydesk.tables.column import as_text
from fuzzydesk.tables.formats.cell_parser import CellType
from fuzzydesk.tables.formats.sheet import Sheet
from fuzzydesk.tables.inference import name_hints as hints
from fuzzydesk.tables.inference.header import CORNER, is_line_of_units, texts_on
from fuzzydesk.tables.missing_marks import gaps_among
from fuzzydesk.tables.options import Area
from fuzzydesk.tables.table import unique_names
from fuzzydesk.tables.yardsticks import FEW, GLANCE, MAINLY, SAMPLE

_GEO_PAIR = re.compile(r"([^:]{1,60}): (.*)")


class Heading(NamedTuple):
    """The lines above a table's values."""

    names: int
    describing: list[int]
    area: Area | None = None  # of the names and values, where the format tells it
    annotations: range = range(0)  # the columns that it says are no samples


def stated_heading(sheet: Sheet) -> Heading | None:
    """A GEO series matrix or a GCT file says where its parts are."""
    height, width = sheet.shape
    opening = as_text(sheet.cell(0, 0)).strip() if height > FEW and width > 2 else ""
    if opening.startswith("!S"):
        keys = [as_text(sheet.cell(line, 0)) for line in range(min(height, SAMPLE))]
        if "!series_matrix_table_begin" in keys[:-1]:
            names = keys.index("!series_matrix_table_begin") + 1
            ends = [n for n in range(names, height)[-FEW:] if as_text(sheet.cell(n, 0))[:1] == "!"]
            if ends == [names + 1]:
                raise Problem(
                    Message(
                        "This GEO series matrix describes its samples but holds no values, as is "
                        "usual for sequencing. Open the series' supplementary table of counts."
                    )
                )
            samples = [line for line in range(names) if keys[line].startswith("!Sample_")]
            return Heading(names, samples, Area(names, 0, max(ends, default=height), width))
    if opening in ("#1.2", "#1.3"):
        sizes = " ".join(texts_on(sheet, 1, np.arange(min(width, 4)))).split()
        if len(sizes) in (2, 4) and all(size.isdecimal() for size in sizes):
            beside, below = map(int, sizes[2:] or "10")  # 1.2 has one Description, and no lines
            lines = list(range(3, min(3 + below, height)))
            return Heading(2, lines, Area(2, 0, height, width), range(1, 1 + beside))
    return None


class _Line(NamedTuple):
    place: int  # on the sheet
    corner: str
    cells: list[str]  # above the columns of numbers
    worded: bool
    breadth: int
    coded: bool

    @property
    def levels(self) -> set[str]:
        return set(self.cells) - {""}


def described_heading(
    sheet: Sheet, types: NDArray[np.uint8], lines: Ints, measured: Flags
) -> Heading | None:
    """One line names every column by itself, and another puts them into groups.

    `types` holds the first few of `lines`. Any lines between those two describe as well.
    """
    block = _lines_above_values(sheet, types, lines, np.flatnonzero(measured))
    naming = [
        line
        for line in block
        if len(line.levels) == len(line.cells) and (line.worded or CORNER.fullmatch(line.corner))
    ]
    if not naming:
        return None
    names = max(
        naming, key=lambda own: (own.worded, own.breadth, bool(CORNER.fullmatch(own.corner)))
    )
    below = lines[lines.searchsorted(block[-1].place) + 1 : len(types)]
    strays = set(map(as_text, sheet.words[np.unique(sheet.codes[below][:, measured])]))
    grouping = [
        line
        for line in block
        if line is not names
        and _groups(line, names)
        and not (line.worded and line.levels <= strays)
    ]
    if not grouping:
        return None
    last = max(line.place for line in block if line in grouping or line.worded or line is names)
    describing = [
        line.place
        for line in block
        if line is not names and line.place <= last and line.levels
        if line.corner or line.worded or line.coded
    ]
    return Heading(names.place, describing)


def _lines_above_values(
    sheet: Sheet, types: NDArray[np.uint8], lines: Ints, places: Ints
) -> list[_Line]:
    """Up to the last line of words or with a name such as Batch; none if that is just a header."""
    own = types[:, places]
    words, numbers = ((own == kind).sum(axis=1) for kind in (CellType.TEXT, CellType.NUMBER))
    start, telling = int((words + numbers > 1).argmax()), list[int]()
    coded = _coded_lines(sheet, lines[start + 1 : len(types)], places)
    for row in range(start, len(types) - 2 if len(places) > 2 else 0):
        # The values have begun once more lines of numbers have passed than a heading would have.
        if row - start - len(telling) > min(FEW + len(telling), len(types) - row - 2):
            break
        corner = corner_of(sheet, lines[row], places[0])
        named = _is_trait(corner) or CORNER.fullmatch(corner)
        if words[row] > numbers[row] or named or lines[row] in coded:
            telling.append(row)
    return [
        _Line(
            int(lines[row]),
            corner_of(sheet, lines[row], places[0]),
            texts_on(sheet, lines[row], places),
            bool(words[row] > numbers[row]),
            int(np.count_nonzero(types[row])),
            lines[row] in coded,
        )
        for row in (range(start, telling[-1] + 1) if len(telling) > 1 else ())
    ]


def _coded_lines(sheet: Sheet, lines: Ints, places: Ints) -> list[int]:
    """The first ones, if a few whole numbers recur in them while all the others have decimals."""

    def is_coded(line: int) -> bool:
        cells = texts_on(sheet, line, places)
        return all(map(str.isdecimal, cells)) and 1 < len(set(cells)) <= len(cells) / 2

    coded = list(takewhile(is_coded, lines.tolist()))
    below = lines[len(coded) :] if coded else ()
    cells = (texts_on(sheet, line, places[:GLANCE]) for line in below)
    whole = (2 * sum(map(str.isdecimal, own)) >= len(own) for own in cells)
    return coded if len(below) > FEW * (len(coded) + 1) and not any(whole) else []


def _is_trait(corner: str) -> bool:
    return bool(hints.SAMPLE_TRAIT.fullmatch(hints.spaced(corner)))


def _groups(line: _Line, names: _Line) -> bool:
    """Above "Light" and "Shade" a heading may be a part of those names, but not above S1 and S2."""
    recurring = 1 < len(line.levels) <= MAINLY * len(line.cells)
    if not line.worded:
        return line.coded or (_is_trait(line.corner) and 1 < len(line.levels) < len(line.cells))
    if is_line_of_units(line.corner, line.cells) or len(line.levels) < 2:
        return False
    samples = names.worded and all(re.search(r"\d", name) for name in names.cells)
    apart = bool(line.corner and names.corner)  # each line has a name of its own
    plain = not line.corner and (all(line.cells) or line.place > names.place)
    return (
        _is_trait(line.corner) or (samples and apart) or (recurring and (samples or apart or plain))
    )


def corner_of(sheet: Sheet, line: int, first_value: int) -> str:
    """What a line is called, to the left of its values."""
    return next(filter(None, texts_on(sheet, line, np.arange(first_value))), "").rstrip(":")


def column_descriptions(
    sheet: Sheet, lines: Sequence[int], names: int, columns: Ints, described: Flags
) -> list[dict[str, str]]:
    """For each of `columns`, with what differs between them first. `names` is the header's line."""
    found: list[dict[str, str]] = [{} for _ in columns]
    places = np.flatnonzero(described)
    if not len(places):
        return found
    corners = [corner_of(sheet, line, columns[places[0]]) for line in lines]
    keys = unique_names([corner or "Group" for corner in corners])
    told: dict[str, dict[int, str]] = {}
    for line, corner, key in zip(lines, corners, keys, strict=True):
        cells, geo = texts_on(sheet, line, columns[places]), corner.startswith("!Sample_")
        filled = list(filter(None, cells))
        if line < names and not geo and len(set(filled)) == len(filled) <= len(cells) / 2:
            for place in range(1, len(cells)):  # merged cells
                cells[place] = cells[place] or cells[place - 1]
        gaps = gaps_among(set(cells))
        for place, cell in zip(places.tolist(), cells, strict=True):
            name, text = _geo_entry(corner, cell) if geo else (key, cell)
            if text and cell not in gaps:
                texts = told.setdefault(name, {})
                texts[place] = f"{texts[place]}; {text}" if place in texts else text
    for key in sorted(told, key=lambda key: len(set(told[key].values())) == 1):
        for place, text in told[key].items():
            found[place][key] = text
    return found


def _geo_entry(corner: str, cell: str) -> tuple[str, str]:
    """Characteristics name themselves, as in "tissue: liver", and need not line up."""
    if "characteristics" in corner and (pair := _GEO_PAIR.fullmatch(cell)):
        return pair[1], pair[2]
    return corner.removeprefix("!Sample_").removesuffix("_ch1").replace("_", " "), cell


def descriptions_note(descriptions: Sequence[dict[str, str]]) -> list[Note]:
    keys = list(dict.fromkeys(key for own in descriptions for key in own))
    message = Message(
        "The line {names} describes the columns, and is not analysed. Hover over a column's name "
        "to see it.",
        "The lines {names} describe the columns, and are not analysed. Hover over a column's name "
        "to see them.",
        names=named(keys),
        n=len(keys),
    )
    return [Note(message)] if keys else []
