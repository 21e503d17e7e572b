"""Notes on single cells that were not read as they stand: stray words, limits and codes."""

from dataclasses import replace

import numpy as np

from fuzzydesk.arrays import Flags, Ints
from fuzzydesk.messages import Message, Note, Offer, named, quoted
from fuzzydesk.tables.column import Column, Role, as_text
from fuzzydesk.tables.formats.cell_parser import CellType
from fuzzydesk.tables.inference.body import Body
from fuzzydesk.tables.inference.nature import Nature
from fuzzydesk.tables.inference.role_notes import offer_to_analyse
from fuzzydesk.tables.inference.survey_codes import find_codes
from fuzzydesk.tables.options import address
from fuzzydesk.tables.yardsticks import GLANCE, RARELY


def cell_notes(body: Body, columns: list[Column], natures: list[Nature]) -> list[Note]:
    worded = [p for p, own in enumerate(columns) if own.texts is not None and not own.answers]
    measured = [place for place in worded if natures[place] is Nature.VALUES]
    unanalysed = [
        place
        for place in worded
        if natures[place] is not Nature.VALUES
        and columns[place].role not in (Role.LABEL, Role.ANALYSE)
    ]
    return [
        *_mostly_text(body, unanalysed),
        *_strays(body, measured),
        *_limits(body, measured),
        *_flags(body, measured),
    ]


def overflow_columns(body: Body, natures: list[Nature]) -> dict[int, Note]:
    """The nameless last columns that only a few rows reach, each with its note."""
    notes = {}
    for place in reversed(range(len(natures)) if any(body.given) else ()):
        if body.given[place]:
            break
        rows = np.flatnonzero(body.types[:, place])
        if natures[place] is Nature.VALUES and len(rows) < len(body.rows) / 2:
            message = Message(
                "{cell} lies beyond the header, so its column is not analysed. Check that row: "
                "a separator inside a name or a number shifts the values after it.",
                cell=_cell(body, int(rows[0]), place),
            )
            notes[place] = Note(message, warning=True, offer=offer_to_analyse(body.names[place]))
    return notes


def _cell(body: Body, row: int, place: int) -> Message:
    line, column = int(body.rows[row]), int(body.places[place])
    return Message(
        "{text} in cell {cell} ({name})",
        text=quoted(as_text(body.parsed.sheet.cell(line, column)).strip()),
        cell=address(line, column),
        name=body.names[place],
    )


def _unread(body: Body, place: int) -> Ints:
    return np.flatnonzero(
        (body.types[:, place] >= CellType.TEXT) & np.isnan(body.numbers[:, place])
    )


def _mostly_text(body: Body, places: list[int]) -> list[Note]:
    notes = []
    for place in places:
        unread = _unread(body, place)
        if len(unread) and np.mean(~np.isnan(body.numbers[:, place])) >= RARELY:
            message = Message(
                "A column with some numbers is not analysed because most of it is text, such "
                "as {cell}.",
                cell=_cell(body, int(unread[0]), place),
            )
            notes.append(Note(message, warning=True, offer=offer_to_analyse(body.names[place])))
    return notes


def _strays(body: Body, places: list[int]) -> list[Note]:
    every, firsts, count = list[Message](), dict[int, Message](), 0
    for place in places:
        unread = _unread(body, place)
        every += [_cell(body, row, place) for row in unread[: 4 - len(every)]]
        count += len(unread)
        for row, word in zip(
            unread[:GLANCE], body.codes(place)[unread[:GLANCE]].tolist(), strict=True
        ):
            if word not in firsts and len(firsts) < 3:
                firsts[word] = _cell(body, row, place)
    shown = every if count <= 4 else list(firsts.values())  # among many, each word once
    if not count:
        return []
    more = [Message("{n} more", n=count - len(shown))] if count > len(shown) else []
    message = Message(
        "{cells} is not a number, and counts as missing.",
        "{cells} are not numbers, and count as missing.",
        cells=(*shown, *more),
        n=count,
    )
    return [Note(message, warning=True)]


def _first_and_count(body: Body, places: list[int], words: Flags) -> tuple[Message | None, int]:
    """Of the cells that hold one of the marked words."""
    first, count = None, 0
    for place in places:
        rows = np.flatnonzero(words[body.codes(place)])
        if len(rows) and not count:
            first = _cell(body, int(rows[0]), place)
        count += len(rows)
    return first, count


def _limits(body: Body, places: list[int]) -> list[Note]:
    cell, count = _first_and_count(body, places, body.parsed.limit)
    if cell is None:
        return []
    message = Message(
        "{n} detection limit was read, {cell}: a value below a limit counts as half the "
        "limit, and one above it as the limit.",
        "{n} detection limits were read, such as {cell}: a value below a limit counts as "
        "half the limit, and one above it as the limit.",
        cell=cell,
        n=count,
    )
    return [Note(message)]


def _flags(body: Body, places: list[int]) -> list[Note]:
    cell, _ = _first_and_count(body, places, body.parsed.flagged)
    if cell is None:
        return []
    return [Note(Message("Marks after numbers, as in {cell}, were ignored.", cell=cell))]


def mark_codes(columns: list[Column]) -> list[Note]:
    """Give the analysed columns their codes for "no answer", in place."""
    analysed = [
        place
        for place, column in enumerate(columns)
        if column.role is Role.ANALYSE and column.kind.is_numeric and not column.answers
    ]
    found = find_codes([columns[place] for place in analysed]) if analysed else []
    names, cells = [], 0
    for place, codes in zip(analysed, found, strict=True):
        if codes:
            known = columns[place].missing_codes
            column = columns[place] = replace(columns[place], missing_codes=(*known, *codes))
            names.append(column.name)
            cells += int(np.isin(column.numbers, codes).sum())
    if not names:
        return []
    message = Message(
        "The code {codes}, far outside the scale of {names}, counts as missing ({n} cell).",
        "The code {codes}, far outside the scale of {names}, counts as missing ({n} cells).",
        codes=tuple(as_text(code) for code in sorted(set().union(*found))),
        names=named(names),
        n=cells,
    )
    offer = Offer(Message("Restore the values"), "set_missing_codes", {"names": names, "codes": []})
    return [Note(message, warning=True, offer=offer)]
