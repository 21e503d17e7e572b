"""Rows of a text file with too many or too few fields, whose values may be under wrong names."""

from dataclasses import replace

import numpy as np

from fuzzydesk.arrays import Flags, Ints
from fuzzydesk.messages import Message, Note, Offer, quoted, some
from fuzzydesk.tables.column import as_text
from fuzzydesk.tables.formats.cell_parser import CellType
from fuzzydesk.tables.formats.delimited import TextSheet
from fuzzydesk.tables.inference.layout import CellTypes, Layout
from fuzzydesk.tables.no_table import NoTable
from fuzzydesk.tables.options import ReadOptions
from fuzzydesk.tables.yardsticks import HALF, PARTLY


def with_even_rows(
    sheet: TextSheet, types: CellTypes, layout: Layout, options: ReadOptions
) -> tuple[Layout, list[Note]]:
    """The layout without the rows that may be shifted, and the notes on how lines were cut."""
    notes, rows = _cutting_notes(sheet), layout.rows
    widths = sheet.widths[rows]
    header = int(sheet.widths[layout.header].max(initial=0))
    if (widths == (header or widths[0])).all():
        return layout, notes
    cells = types[rows]
    reach, width = _reach(cells), int(np.bincount(widths, widths > 1).argmax()) or 1
    # Some programs end the header with a separator and the rows without, or the other way round.
    agrees = _reach(types[layout.header]).max(initial=0) <= width <= header or (
        header < width and _are_spare(cells[widths == width, header:width])
    )
    if header and not agrees:
        if not (widths == header).any():
            return layout, [*notes, _mismatch(header, width, options)]
        width = header

    fitting = cells[widths == width]
    measured = (fitting == CellType.NUMBER).sum(axis=0) > (fitting == CellType.TEXT).sum(axis=0)
    odd = (widths != width) & ((widths > 1) | (cells[:, 0] == CellType.NUMBER))  # not a heading
    in_place = ~(cells[:, measured] == CellType.TEXT).any(axis=1)
    in_place &= ~(cells[:, ~(fitting == CellType.NUMBER).any(axis=0)] == CellType.NUMBER).any(
        axis=1
    )
    # Nothing is shifted in a row that only has spare separators, or differs only in a last remark.
    harmless = (widths > width) & (reach <= width)
    if width > 1 and measured[width - 2] and not measured[width - 1]:
        last = cells[:, width - 2 : width] == CellType.NUMBER
        harmless |= last[:, 0] & ~last[:, 1] & ~(cells[:, width:] == CellType.NUMBER).any(axis=1)
    odd &= ~(harmless & in_place)
    short = odd & (widths < width) & in_place
    keep = options.keep_uneven
    spaced = sheet.used.separator == " "  # there, a gap anywhere makes a row short
    if keep is None and not spaced and _drops_last_gaps(cells, widths, reach, short):
        kept, odd = short, odd & ~short
    else:
        kept, odd = (odd, odd & False) if keep else (odd & False, odd)
    if kept.any():
        notes.append(_kept_note(sheet, rows[kept], width))
    if odd.any():
        notes.append(_left_out_note(sheet, rows[odd], width))
        inside = reach[~odd].max(initial=0)
        columns = layout.columns[layout.columns < max(inside, width)]
        layout = replace(layout, rows=rows[~odd], columns=columns)
    return layout, notes


def _reach(cells: CellTypes) -> Ints:
    """How many cells each row has, up to its last filled one."""
    return np.asarray(cells.shape[1] - (cells[:, ::-1] != CellType.EMPTY).argmax(axis=1))


def _are_spare(cells: CellTypes) -> bool:
    """Whether the fields beyond the header are empty, but for a remark here and there."""
    return not (cells == CellType.NUMBER).any() and bool(cells.any(axis=1).mean() < HALF)


def _drops_last_gaps(cells: CellTypes, widths: Ints, reach: Ints, short: Flags) -> bool:
    """Whether short rows are the file's habit: they recur, and no row ends in an empty field."""
    has_gaps = (np.count_nonzero(cells, axis=1) < reach).any()
    repeated = short.sum() > 2 and (has_gaps or short.mean() > PARTLY)
    return bool(repeated and (reach == widths).all())


def _mismatch(header: int, width: int, options: ReadOptions) -> Note:
    """Raises it as a problem, unless the user has said where the header is."""
    message = Message(
        "The header has {header} fields and the rows have {rows}, so values may stand under the "
        "wrong names. Look for a missing name, or a separator inside a name or a number. To read "
        "the file as it is, say how many rows its header has.",
        header=header,
        rows=width,
    )
    if options.header_rows is None or options.new_rows:
        raise NoTable(message)
    message = Message(
        "The header has {header} fields and the rows have {rows}. Check that the values stand "
        "under the right names.",
        header=header,
        rows=width,
    )
    return Note(message, warning=True)


def _lines(sheet: TextSheet, rows: Ints) -> tuple[object, ...]:
    """Each row's line in the file, with its first cell to know it by."""
    first = [
        Message("{line} ({text})", line=str(sheet.lines[row]), text=quoted(text, 20))
        if (text := as_text(sheet.cell(row, 0)))
        else str(sheet.lines[row])
        for row in rows[:4].tolist()
    ]
    return some([*first, *rows[4:]])


def _left_out_note(sheet: TextSheet, rows: Ints, width: int) -> Note:
    message = Message(
        "Line {lines} was left out: it does not have the table's {width} fields, so its values "
        "may be shifted. Look there for a separator too many or too few.",
        "Lines {lines} were left out: they do not have the table's {width} fields, so their values "
        "may be shifted. Look there for a separator too many or too few.",
        lines=_lines(sheet, rows),
        width=width,
        n=len(rows),
    )
    return Note(message, True, Offer(Message("Keep uneven rows"), "reread", {"keep_uneven": True}))


def _kept_note(sheet: TextSheet, rows: Ints, width: int) -> Note:
    message = Message(
        "Line {lines} does not have the table's {width} fields. Its values were put in the "
        "columns from the left.",
        "Lines {lines} do not have the table's {width} fields. Their values were put in the "
        "columns from the left.",
        lines=_lines(sheet, rows),
        width=width,
        n=len(rows),
    )
    offer = Offer(Message("Leave out uneven rows"), "reread", {"keep_uneven": False})
    return Note(message, True, offer)


def _cutting_notes(sheet: TextSheet) -> list[Note]:
    notes = []
    if sheet.header_moved:
        message = Message(
            "The header is one field short, as R writes it, so the first column has no name."
        )
        notes.append(Note(message))
    if sheet.stray_quotes:
        message = Message(
            "A quotation mark on line {lines} is not closed. The line was read as one row.",
            "Quotation marks on lines {lines} are not closed. Each line was read as one row.",
            lines=_lines(sheet, np.array(sheet.stray_quotes)),
            n=len(sheet.stray_quotes),
        )
        notes.append(Note(message))
    return notes
