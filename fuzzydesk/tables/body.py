"""The cells under a table's header, while it is being decided what they are."""

from dataclasses import dataclass

import numpy as np

from fuzzydesk.arrays import Floats, Ints
from fuzzydesk.tables.layout import Kinds
from fuzzydesk.tables.lexicon import Lexicon


@dataclass
class Body:
    lexicon: Lexicon
    rows: Ints  # on the sheet
    places: Ints  # the columns, on the sheet
    has_header: bool
    given: list[str]  # each column's name in the header, or ""
    names: list[str]  # unique and never empty
    kinds: Kinds
    numbers: Floats

    def codes(self, place: int) -> Ints:
        return np.asarray(self.lexicon.sheet.codes[:, self.places[place]][self.rows])

    def remove_rows(self, rows: list[int]) -> None:
        self.rows = np.delete(self.rows, rows)
        self.numbers = np.asfortranarray(np.delete(self.numbers, rows, axis=0))
        self.kinds = np.delete(self.kinds, rows, axis=0)
