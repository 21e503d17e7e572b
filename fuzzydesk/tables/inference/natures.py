"""What each column of a newly read table holds: text, dates, quantities or other numbers."""

import numpy as np

from fuzzydesk.arrays import tally
from fuzzydesk.tables.column import Kind, Role
from fuzzydesk.tables.formats.cell_parser import CellType
from fuzzydesk.tables.formats.sheet import Declared
from fuzzydesk.tables.inference.body import Body
from fuzzydesk.tables.inference.dates import is_date
from fuzzydesk.tables.inference.nature import Nature
from fuzzydesk.tables.inference.non_quantities import natures_of_numbers
from fuzzydesk.tables.yardsticks import PARTLY


def measured_places(natures: list[Nature]) -> list[int]:
    return [place for place, nature in enumerate(natures) if nature is Nature.VALUES]


def find_natures(body: Body) -> list[Nature]:
    numbers = tally(body.types == CellType.NUMBER, 0)
    texts = tally(body.types >= CellType.TEXT, 0)
    any_padded = body.parsed.padded.any()
    natures = []
    for place in range(len(body.given)):
        if texts[place] > numbers[place] or (place == 0 and _is_mixed_label(body, int(texts[0]))):
            first = body.parsed.sheet.words[
                body.codes(place)[(body.types[:, place] >= CellType.TEXT).argmax()]
            ]
            natures.append(Nature.DATE if is_date(first) else Nature.TEXT)
        elif any_padded and _is_padded(body, place):
            natures.append(Nature.CODE)
        else:
            natures.append(Nature.VALUES)
    declared = [body.parsed.sheet.declared.get(own, Declared()) for own in body.places.tolist()]
    stated = {place: nature for place, own in enumerate(declared) if (nature := _stated(own))}
    # Those that are settled pass for text, which is not looked at again.
    natures = [Nature.TEXT if place in stated else own for place, own in enumerate(natures)]
    if any(short_names := [own.short_name for own in declared]):
        natures = natures_of_numbers(short_names, body, natures)
    natures = natures_of_numbers(body.given, body, natures)
    return [stated.get(place, own) for place, own in enumerate(natures)]


def _stated(declared: Declared) -> Nature | None:
    if declared.is_duration:
        return Nature.DATE_PART if declared.role is Role.DESCRIBE else Nature.VALUES
    if declared.role is Role.WEIGHT:
        return Nature.CLASS  # neither an estimated weight nor a part of a total
    if declared.value_labels and declared.kind:
        return Nature.CLASS if declared.kind is Kind.CATEGORY else Nature.VALUES
    return None


def _is_mixed_label(body: Body, texts: int) -> bool:
    """A first column such as 1, 2, 3a, 3b, 4."""
    values = body.numbers[:, 0][~np.isnan(body.numbers[:, 0])]
    return (
        texts > PARTLY * len(body.rows)
        and not (values % 1).any()
        and len(np.unique(values)) == len(values)
    )


def _is_padded(body: Body, place: int) -> bool:
    return (
        bool(body.parsed.padded[body.codes(place)].any())
        and not np.nan_to_num(body.numbers[:, place] % 1).any()
    )
