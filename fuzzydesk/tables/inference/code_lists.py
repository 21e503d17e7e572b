"""Columns whose cells list the codes of chosen options, as in "1,3,4". There, 1,3 is no number."""

import re

import numpy as np

from fuzzydesk.arrays import Flags, Ints
from fuzzydesk.tables.formats.cell_parser import CellType
from fuzzydesk.tables.formats.parsed_sheet import ParsedSheet
from fuzzydesk.tables.inference.layout import CellTypes
from fuzzydesk.tables.yardsticks import FEW

_CODES = re.compile(r"[1-9]\d?(, ?[1-9]\d?)*")


def code_lists(
    parsed: ParsedSheet, rows: Ints, places: Ints, types: CellTypes, coded: Flags
) -> Flags:
    """It takes a list of three to tell, except where a survey tool has `coded` the answers."""
    found = np.zeros(len(places), dtype=bool)
    for place in np.flatnonzero(coded | (types == CellType.TEXT).any(axis=0)).tolist():
        codes = np.unique(parsed.sheet.codes[rows, places[place]])
        words = parsed.sheet.words[codes[parsed.type[codes] >= CellType.NUMBER]]
        if all(isinstance(word, str) and _CODES.fullmatch(word) for word in words):
            lists = [list(map(int, word.split(","))) for word in words]
            distinct = all(len(set(own)) == len(own) for own in lists)
            found[place] = distinct and max(map(len, lists), default=0) >= (
                2 if coded[place] else FEW
            )
    return found
