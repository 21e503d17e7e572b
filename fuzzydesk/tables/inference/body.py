"""The cells under a table's header, while it is being decided what they are."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fuzzydesk.arrays import Floats, Ints
from fuzzydesk.tables.extent import Extent, extents
from fuzzydesk.tables.formats.parsed_sheet import ParsedSheet
from fuzzydesk.tables.inference.layout import CellTypes


@dataclass
class Body:
    parsed: ParsedSheet
    rows: Ints  # on the sheet
    places: Ints  # the columns, on the sheet
    given: list[str]  # each column's name in the header, or ""
    names: list[str]  # unique and never empty
    types: CellTypes
    numbers: Floats

    def codes(self, place: int) -> Ints:
        rows, codes = self.rows, self.parsed.sheet.codes[:, self.places[place]]
        unbroken = rows[-1] - rows[0] == len(rows) - 1
        return np.asarray(codes[rows[0] : rows[-1] + 1] if unbroken else codes[rows])

    @cached_property
    def extents(self) -> list[Extent]:
        """Only once the numbers are settled."""
        return extents(list(self.numbers.T))

    def remove_rows(self, rows: list[int]) -> None:
        vars(self).pop("extents", None)
        self.rows = np.delete(self.rows, rows)
        self.numbers = np.asfortranarray(np.delete(self.numbers, rows, axis=0))
        self.types = np.delete(self.types, rows, axis=0)
