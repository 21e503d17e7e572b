"""Whether a column of numbers is a number, a scale, a yes/no or the codes of a category."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from fuzzydesk.arrays import Floats
from fuzzydesk.messages import Message, Note, Offer, named
from fuzzydesk.tables.column import Column, Kind, Role, extents_of
from fuzzydesk.tables.extent import Extent
from fuzzydesk.tables.inference import name_hints as hints
from fuzzydesk.tables.inference.batteries import count_columns
from fuzzydesk.tables.yardsticks import ENOUGH_ROWS

_CODE_LISTS = (2, 3, 4, 6, 8, 9)  # 1 to 5, 7 or 10 is nearly always a rating


def with_numeric_kinds(
    columns: Sequence[Column], amounts: Collection[str] = ()
) -> tuple[list[Column], list[Note]]:
    """For the analysed numbers. The notes name what the values cannot settle.

    The file says that the columns named in `amounts` are no codes.
    """
    numbers = [own for own in columns if own.role is Role.ANALYSE and own.kind is Kind.NUMBER]
    ends = extents_of(numbers)
    counts = {column.name for column in count_columns(numbers, ends)}
    tops = Counter(extent.high for extent in ends if extent.is_short and extent.low >= 1)
    kinds, doubts = dict[str, Kind](), list[str]()
    for column, extent in zip(numbers, ends, strict=True):
        if column.name in counts or not extent.is_short:
            continue
        kinds[column.name] = Kind.YES_NO if extent.is_yes_no else Kind.SCALE
        alone = sum(tops[extent.high + step] for step in (-1, 0, 1)) <= 2
        if alone and column.name not in amounts and _may_be_codes(column, extent):
            if _rises_and_falls(column.values):
                doubts += [column.name] if extent.high > 2 else []
            else:
                kinds[column.name] = Kind.CATEGORY
    typed = [own.of_kind(kinds.get(own.name, own.kind)) for own in columns]
    coded = [
        column.name
        for column in typed
        if column.kind is Kind.CATEGORY
        and column.role is Role.ANALYSE
        and column.texts is None
        and column.extent.high - column.extent.low > 1  # two levels have no order
    ]
    return typed, _doubt_notes(coded, doubts)


def _may_be_codes(column: Column, extent: Extent) -> bool:
    return (
        extent.low == 1
        and extent.high in _CODE_LISTS
        and len(column.numbers) >= ENOUGH_ROWS
        and not hints.MEASURE.fullmatch(hints.spaced(column.name))
    )


def _rises_and_falls(values: Floats) -> bool:
    """Amounts and grades have one peak, give or take chance; codes are as frequent as they like."""
    tally = np.bincount(values[~np.isnan(values)].astype(np.int64))[1:]
    rim = np.minimum(np.maximum.accumulate(tally), np.maximum.accumulate(tally[::-1])[::-1])
    return not (rim - tally > 2 * np.sqrt(rim + tally)).any() or not tally.all()


def _doubt_notes(coded: list[str], ordered: list[str]) -> list[Note]:
    as_codes = Message(
        "The numbers in {names} are taken as codes for categories, in no order.", names=named(coded)
    )
    as_amounts = Message(
        "The numbers in {names} are taken as amounts, but could be codes for categories.",
        names=named(ordered),
    )
    return [
        Note(message, offer=Offer(label, "set_kind", {"names": names, "kind": kind.value}))
        for names, message, label, kind in (
            (coded, as_codes, Message("They are amounts"), Kind.NUMBER),
            (ordered, as_amounts, Message("They are categories"), Kind.CATEGORY),
        )
        if names
    ]
