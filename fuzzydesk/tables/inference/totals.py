"""Rows and columns that only sum up the others. Their numbers give them away; names only help."""

import re

import numpy as np

from fuzzydesk.arrays import Floats, evenly, rows_of
from fuzzydesk.messages import Message, Note, Offer, quoted, some
from fuzzydesk.tables.column import as_text
from fuzzydesk.tables.formats.cell_parser import CellType
from fuzzydesk.tables.inference import sums
from fuzzydesk.tables.inference.body import Body
from fuzzydesk.tables.inference.role_notes import offer_to_analyse
from fuzzydesk.tables.yardsticks import (
    ENOUGH_ROWS,
    FEW,
    GLANCE,
    HALF,
    LONG_SAMPLE,
    LONGEST_LABEL,
    MANY,
)

_TOTAL = re.compile(
    r"\b((sub-?|grand )?totals?|totale[sn]?|sum[ma]?[ae]?|all(?!-)|overall|gesamt\w*|insgesamt"
    r"|razem|totaal|итого?|всего|сумма|合计|合計)\b|Σ",
    re.IGNORECASE,
)
_STATISTIC = re.compile(rf"({'|'.join(sums.STATISTICS)})\W*", re.IGNORECASE)
_MEAN = re.compile(rf"({sums.MEAN})\W*", re.IGNORECASE)
_DIFFERENCE = re.compile(
    r"diff|change|delta|gain|growth|net\b|profit|balance|Δ|разн", re.IGNORECASE
)


def _is_named_total(name: str) -> bool:
    return bool(_TOTAL.search(name.replace("_", " ")))


def _is_only_total(label: str) -> bool:
    """Whether the label is the bare word, unlike "Total fat"."""
    return bool(_TOTAL.fullmatch(label.strip(" :")))


def _is_named_mean(name: str) -> bool:
    return bool(_MEAN.fullmatch(name))


def _summary_rows(values: Floats, labels: dict[int, str]) -> list[int]:
    statistics = [row for row in labels if _STATISTIC.fullmatch(labels[row])]
    if len(labels) == 1 and re.fullmatch("(?!avg).{1,3}", min(labels.values()), re.IGNORECASE):
        statistics = []  # alone, Max may be a person and N an element
    every = np.arange(len(values))
    others = np.delete(every, statistics)
    named = np.flatnonzero(np.isin(others, list(labels))).tolist()
    found = (
        others[sums.total_rows(rows_of(values, others), named)].tolist() if len(others) > 2 else []
    )
    apart = {*statistics, *found, *(row for row in labels if _is_only_total(labels[row]))}
    parts = np.delete(every, list(apart))
    # A statistic is of the whole table, or of the section that it closes. "All" may be a mean.
    sections = np.split(parts, np.flatnonzero(np.diff(parts) > 1) + 1)
    for row in sorted(apart.difference(found)):
        above = [own for own in sections if len(own) and own[-1] < row] if row in statistics else []
        at_an_end = not MANY <= row < len(values) - MANY
        blocks = [parts] * at_an_end + above[-1:]
        if any(sums.is_statistic(labels[row], values[row], values[own]) for own in blocks):
            found.append(row)
    return sorted(found)


def remove_total_rows(body: Body, measured: list[int]) -> list[Note]:
    labels = _summary_labels(body)
    some_columns = measured[
        :: len(measured) // min(ENOUGH_ROWS, FEW + 500_000 // len(body.rows)) + 1
    ]
    with np.errstate(over="ignore", invalid="ignore"):
        rows = _summary_rows(body.numbers[:, some_columns], labels)
    notes = []
    if rows:
        message = Message(
            "Row {rows} holds totals of the other rows, and was left out.",
            "Rows {rows} hold totals of the other rows, and were left out.",
            rows=some(
                [quoted(labels[row]) if row in labels else str(body.rows[row] + 1) for row in rows]
            ),
            n=len(rows),
        )
        offer = Offer(Message("Keep totals"), "reread", {"keep_totals": True})
        notes.append(Note(message, offer=offer))
    labels = {
        row: labels[row] for row in labels if not _is_only_a_name(body, row, labels, measured)
    }
    if rows:
        body.remove_rows(rows)
    doubts = {
        _is_only_total: Message(
            "Row {rows} is named as a total but is not the sum of other rows, so it is analysed.",
            "Rows {rows} are named as totals but are not sums of other rows, so they are analysed.",
        ),
        _is_named_mean: Message(
            "Row {rows} is named as a mean but is not the mean of other rows, so it is analysed.",
            "Rows {rows} are named as means but are not means of other rows, so they are analysed.",
        ),
    }
    for is_named, doubt in doubts.items():
        kept = [row for row in labels if row not in rows and is_named(labels[row])]
        if kept and (is_named is _is_only_total or len(kept) == 1):  # or it is a rating
            names = some([quoted(labels[row]) for row in kept])
            message = doubt.given(rows=names, n=len(kept))
            places = (kept - np.searchsorted(rows, kept)).tolist()
            offer = Offer(Message("Leave them out"), "leave_out", {"rows": places})
            notes.append(Note(message, warning=True, offer=offer))
    return notes


def _is_only_a_name(body: Body, row: int, labels: dict[int, str], measured: list[int]) -> bool:
    """Such as the company Total: alone in the midst of the rows, and smaller than some of them."""
    if len(labels) > 1 or not 0 < row < len(body.rows) - MANY:
        return False
    largest = np.fmax.reduce(body.numbers, axis=0)[measured]
    return bool(np.mean(body.numbers[row, measured] < largest) > HALF)


def total_columns(body: Body, measured: list[int]) -> dict[int, Note]:
    """The places of the totals columns, each with its note."""
    rows = evenly(len(body.rows), GLANCE)
    names = [body.names[place] for place in measured]
    named = list(map(_is_named_total, names))
    with np.errstate(over="ignore", invalid="ignore"):
        found = sums.total_columns(body.numbers[rows[:, None], measured], named)
    message = Message("{name} is the total of other columns, so it is not analysed.")
    return {
        measured[own]: Note(
            message.given(name=quoted(names[own])), offer=offer_to_analyse(names[own])
        )
        for own, parts in found.items()
        if named[own] or not any(_DIFFERENCE.search(names[place]) for place in (own, *parts))
    }


def _summary_labels(body: Body) -> dict[int, str]:
    """The rows whose label says "total" or "mean". In a long table, only near its ends."""
    count = len(body.rows)
    rows = np.arange(count) if count <= LONG_SAMPLE else np.r_[:MANY, count - MANY : count]
    labels = {}
    for place in range(min(FEW, len(body.places))):
        worded, codes = rows[body.types[rows, place] >= CellType.TEXT], body.codes(place)
        for row, word in zip(worded.tolist(), body.parsed.sheet.words[codes[worded]], strict=True):
            label = as_text(word).strip()
            # N, SE and Average are also answers and directions, which recur down a column.
            if (
                len(label) < LONGEST_LABEL and (_is_named_total(label) or _is_named_mean(label))
            ) or (
                row >= count - MANY
                and _STATISTIC.fullmatch(label)
                and np.count_nonzero(codes == codes[row]) == 1
            ):
                labels[row] = label
    return labels
