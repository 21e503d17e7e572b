"""The grid widget."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QTableView

from fuzzydesk.arrays import evenly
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
                max(min(heavy(name[:60]), 170) + 14, plain(role) + 18, min(widest, 260) + 20),
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        with ahead_of_jobs():
            super().paintEvent(event)
