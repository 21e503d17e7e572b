"""The grid widget."""

import numpy as np
from PySide6.QtCore import QItemSelectionRange, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QTableView

from fuzzydesk.arrays import Ints, evenly
from fuzzydesk.gui.grid.header import ColumnHeader, PlainHeader
from fuzzydesk.gui.grid.model import GridModel
from fuzzydesk.gui.jobs import ahead_of_jobs
from fuzzydesk.gui.wording import say


class Grid(QTableView):
    def __init__(self, model: GridModel) -> None:
        super().__init__(wordWrap=False)
        self.setTabKeyNavigation(False)
        self.cells = model
        self.header = ColumnHeader(model)
        self.setHorizontalHeader(self.header)
        self.setVerticalHeader(PlainHeader(Qt.Orientation.Vertical))
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setModel(model)
        self.setAccessibleName(say("Data"))

    def _spans(self) -> list[QItemSelectionRange]:
        """Asking Qt for the selected indexes would make an object for each cell."""
        selection = self.selectionModel().selection()
        return [selection.at(place) for place in range(selection.count())]

    def chosen_rows(self) -> Ints:
        """The table's rows that have a selected cell, as they are ordered here."""
        chosen = np.zeros(len(self.cells.order), dtype=bool)
        for span in self._spans():
            chosen[span.top() : span.bottom() + 1] = True
        return self.cells.order[chosen]

    def chosen_sections(self) -> list[int]:
        return sorted(
            {section for span in self._spans() for section in range(span.left(), span.right() + 1)}
        )

    def corner(self) -> tuple[int, int] | None:
        """The selection's top left."""
        spans = self._spans()
        return (
            (min(span.top() for span in spans), min(span.left() for span in spans))
            if spans
            else None
        )

    def go_to(self, line: int, section: int, *, quietly: bool = False) -> None:
        self.setAutoScroll(not quietly)
        self.setCurrentIndex(self.cells.index(line, section))
        self.setAutoScroll(True)

    def fit_columns(self) -> None:
        """Widths from a few rows, and only for the first columns of a very wide table."""
        bold = self.font()
        bold.setBold(True)
        plain, heavy = self.fontMetrics().horizontalAdvance, QFontMetrics(bold).horizontalAdvance
        sections = range(min(self.cells.columnCount(), 120))
        rows = evenly(self.cells.rowCount(), 1200 // max(len(sections), 20)).tolist()
        for section in sections:
            name, role = self.cells.heading(section)
            texts = [self.cells.data(self.cells.index(row, section)) or "" for row in rows]
            widest = plain(max(texts, key=len, default="")[:60])
            self.setColumnWidth(
                section,
                max(min(heavy(name[:60]), 170) + 26, plain(role) + 24, min(widest, 260) + 20),
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        with ahead_of_jobs():
            super().paintEvent(event)
