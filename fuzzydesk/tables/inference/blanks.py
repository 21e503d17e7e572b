"""Empty cells that mean "none" rather than "unknown", as in a table of counts."""

from dataclasses import replace

import numpy as np

from fuzzydesk.arrays import Flags, Floats, order_statistics, tally
from fuzzydesk.messages import Message, Note, Offer
from fuzzydesk.tables.column import Column, Role
from fuzzydesk.tables.extent import LONGEST_SCALE
from fuzzydesk.tables.formats.cell_parser import CellType
from fuzzydesk.tables.inference.body import Body
from fuzzydesk.tables.inference.counts import FEWEST_COLUMNS, sampled, share_a_top
from fuzzydesk.tables.inference.survey_codes import far_codes_as_gaps
from fuzzydesk.tables.yardsticks import (
    HALF,
    HANDFUL,
    MANY,
    MOSTLY,
    NEARLY_ALL,
    PARTLY,
    RARELY,
    SAMPLE,
)

FILL = Offer(Message("Count them as 0"), "fill_blanks", {})
UNFILL = Offer(Message("Count them as missing"), "unfill_blanks", {})


def read_blanks(body: Body, columns: list[Column]) -> list[Note]:
    """Changes `columns` in place. Markers such as "n/a" are kept as text, and stay missing."""
    numeric = [
        place
        for place, column in enumerate(columns)
        if column.role is Role.ANALYSE and column.kind.is_numeric and not column.answers
    ]
    empty = len(body.rows) - tally(body.types != 0, 0)
    gappy = [place for place in numeric if empty[place]]
    share = int(empty[gappy].sum()) / max(len(numeric) * len(body.rows), 1)
    if len(gappy) < max(FEWEST_COLUMNS, len(numeric) / 2) or share < RARELY:
        return []
    # Whoever types zeros leaves a cell empty for another reason; a site's own values may be 0.
    places = [place for place in gappy if not (columns[place].numbers <= 0).any()]
    if len(places) < (1 - RARELY) * len(gappy):
        return []
    some = [order_statistics(body.numbers[:, [place]], SAMPLE) for place in places]
    values = far_codes_as_gaps(np.hstack(some))
    zeroed = _meaning_none(values, empty[places] / len(body.rows))
    if not zeroed.any() and share < PARTLY:
        return []
    for place, is_zero in zip(places, zeroed.tolist(), strict=True):
        columns[place] = replace(_with_markers(body, place, columns[place]), blank_is_zero=is_zero)
    if zeroed.any():
        message = Message(
            "The columns hold counts or ticks and no 0, so their empty cells count as 0."
        )
        return [Note(message, offer=UNFILL)]
    message = Message(
        "{share:.0%} of the cells are empty, and none holds 0. They count as missing, which is "
        "wrong if an empty cell means none, as in a table of counts.",
        share=share,
    )
    return [Note(message, warning=True, offer=FILL)]


def lists_only_finds(values: Floats, absent: float) -> bool:
    """Whether long data, which lacks this share of its pairs, has no line for a count of 0."""
    return not (values <= 0).any() and _run_down_to_zero(sampled(values[:, None]), absent)


def _meaning_none(values: Floats, empty: Floats) -> Flags:
    """For each column, given the share of it that is empty."""
    low, high = np.fmin.reduce(values), np.fmax.reduce(values)
    # A measurement of the site with a gap or two stays far from 0, or has decimals of its own.
    whole = ~(values % 1 > 0).any(axis=0)
    counted = ((low <= np.fmax(HANDFUL, RARELY * high)) & whole) | (empty >= HALF)
    for block in (counted, low <= RARELY * high):
        if block.mean() > HALF and _run_down_to_zero(
            sampled(values[:, block]), empty[block].mean()
        ):
            return np.asarray(block | counted)
    return np.zeros(len(empty), dtype=bool)


def _run_down_to_zero(values: Floats, empty: float) -> bool:
    """Whether the gaps continue the values downwards, unlike gaps in ratings or measurements."""
    present = values[~np.isnan(values)]
    if len(present) < MANY:
        return False
    distinct, tally = np.unique(present, return_counts=True)
    if (distinct == 1).all():
        return True
    if np.mean(present > MOSTLY * distinct[-1]) > RARELY:
        return False
    # Cover and biomass are recorded down to a least amount, which then recurs.
    crowded_floor = (
        tally[0] >= RARELY * len(present) or np.median(present) <= (1 - NEARLY_ALL) * distinct[-1]
    )
    if (distinct % 1).any():
        return bool(empty >= HALF and distinct[0] <= 1 and crowded_floor)
    if distinct[-1] <= LONGEST_SCALE:
        return bool(empty >= HALF and distinct[0] == 1 and not share_a_top(values))
    return bool(np.nanmedian(np.fmin.reduce(values)) <= HANDFUL)


def _with_markers(body: Body, place: int, column: Column) -> Column:
    if not (marked := body.types[:, place] == CellType.MISSING).any():
        return column
    texts = np.full(len(marked), None, object) if column.texts is None else column.texts.copy()
    texts[marked] = body.parsed.sheet.words[body.codes(place)[marked]]
    return replace(column, texts=texts)
