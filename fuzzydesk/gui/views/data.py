"""The Data view: the grid, with sorting and finding."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QItemSelection, QPoint, Qt, Signal
from PySide6.QtWidgets import QLineEdit

from fuzzydesk.arrays import Ints
from fuzzydesk.gui.grid.grid import Grid
from fuzzydesk.gui.grid.model import GridModel
from fuzzydesk.gui.theme import colours
from fuzzydesk.gui.views.base import View
from fuzzydesk.gui.views.editing import Editing
from fuzzydesk.gui.widgets import column, describe, hint, row
from fuzzydesk.gui.wording import say
from fuzzydesk.gui.workspace.jobs import Lane
from fuzzydesk.gui.workspace.workspace import Workspace
from fuzzydesk.messages import Message, Note, quoted
from fuzzydesk.tables import lookup
from fuzzydesk.tables.column import Column


class _Sort(NamedTuple):
    place: int  # among the table's columns; the result's are below 0
    cells: Column  # as they were when they were sorted
    descending: bool


class DataView(View):
    name = Message("Data")
    menu_wanted = Signal(str, QPoint)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.model = GridModel()
        self.grid = Grid(self.model)
        self.editing = Editing(workspace, self.grid)
        self._shown: tuple[object, ...] = ()
        self._fitted: list[str] = []  # the names for which the columns got their widths
        self._sort: _Sort | None = None
        self.search = QLineEdit(placeholderText=say("Find"), clearButtonEnabled=True)
        self.search.setFixedWidth(200)
        describe(
            self.search,
            Message("Find"),
            Message(
                "Type a label, a number or a column's name, and press Enter for the next match."
            ),
        )
        self.search.returnPressed.connect(self.find_next)
        advice = hint(
            Message(
                "Click a column's name to sort, or its kind or role to change it in all selected "
                "columns."
            )
        )
        bar = row(self.search, 6, advice, margins=(12, 6, 10, 6))
        bar.setStretchFactor(advice, 1)
        self.setLayout(column(bar, self.grid, spacing=0))

        self.grid.header.name_clicked.connect(self.sort)
        self.grid.header.menu_wanted.connect(self.menu_wanted)
        for widget in (self.grid, self.grid.header, self.grid.verticalHeader()):
            widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            widget.customContextMenuRequested.connect(
                lambda at, own=widget: self.menu_wanted.emit(
                    "cells", own.viewport().mapToGlobal(at)
                )
            )
        self.grid.selectionModel().selectionChanged.connect(self._share_selection)
        workspace.selection_changed.connect(self._show_selection)
        workspace.opened.connect(self._forget_order)

    def applies(self) -> bool:
        return True

    def refresh(self) -> None:
        self._follow()
        sections = range(min(self.model.columnCount(), 200))
        if (names := [self.model.heading(own).name for own in sections]) != self._fitted:
            self._fitted = names
            self.grid.fit_columns()

    def release(self) -> None:
        self._follow()  # the Data menu works from any view

    def _follow(self) -> None:
        table, findings = self.workspace.table, self.workspace.findings
        if self.workspace.preview or not (findings and table and table.has_rows_of(findings.table)):
            findings = None
        self.model.marked = self.workspace.selected_rows(table)
        if (table, findings, colours()) == self._shown:
            return
        self._shown = table, findings, colours()
        corner, lead, before = self.grid.corner(), self.model.lead, self.model.table
        scrolled = self.grid.verticalScrollBar().value()
        reset = self.model.show(table, findings)
        if not (table and before and table.has_rows_of(before)):
            self._sort, self.model.order = None, np.arange(self.model.rowCount())
        elif reset and corner is not None:  # the result's columns came or went
            self.grid.go_to(corner[0], max(corner[1] + self.model.lead - lead, 0), quietly=True)
            self.grid.verticalScrollBar().setValue(scrolled)
        if reset:
            self._fitted = []
        if self._sort and self._sort.place < 0 and self._arrow() is None:  # that result has gone
            self._set_order(None, np.arange(self.model.rowCount()))
        self._repaint()

    def sort(self, section: int) -> None:
        """Ascending, then descending, then the file's order. Only the view changes."""
        table, cells = self.model.table, self.model.as_column(section)
        arrow = self.grid.header.sorted_by
        wanted = _Sort(section - self.model.lead, cells, descending=arrow == (section, False))

        def show(order: Ints) -> None:
            if self.model.table is table:
                self._set_order(wanted, order)

        if arrow == (section, True):
            self._set_order(None, np.arange(self.model.rowCount()))
        else:
            self.workspace.jobs.start(
                Lane.VIEW,
                lambda job: lookup.sorted_rows(cells, wanted.descending, job.report),
                show,
                Message("Sorting"),
                key="sort",
            )

    def find_next(self) -> None:
        table, text, order = self.model.table, self.search.text(), self.model.order
        if table is None or not text.strip():
            return
        corner = self.grid.corner()
        after = (corner[0], max(corner[1] - self.model.lead, -1)) if corner else (0, -1)

        def show(place: tuple[int, int] | None) -> None:
            absent = Message("{text} is nowhere in the table.", text=quoted(text))
            self.workspace.notify(None if place else Note(absent, warning=True))
            if place and self.model.table is table:
                self.grid.go_to(place[0], place[1] + self.model.lead)

        self.workspace.jobs.start(
            Lane.VIEW,
            lambda job: lookup.find(table, text, order, after, job.report),
            show,
            Message("Searching"),
            key="find",
        )

    def _set_order(self, sort: _Sort | None, order: Ints) -> None:
        self._sort, self.model.order = sort, order
        self.grid.clearSelection()
        self._repaint()

    def _forget_order(self) -> None:
        self._set_order(None, np.arange(self.model.rowCount()))
        self.grid.scrollToTop()

    def _arrow(self) -> tuple[int, bool] | None:
        """The sorted section and its direction, while it holds the cells that were sorted."""
        if self._sort is None:
            return None
        place, then, descending = self._sort
        if not 0 <= (section := place + self.model.lead) < self.model.columnCount():
            return None
        now = self.model.as_column(section)
        same = now.texts is then.texts and np.array_equal(now.values, then.values, equal_nan=True)
        return (section, descending) if same else None

    def _share_selection(self, *_: QItemSelection) -> None:
        if self.model.table is not None and self.isVisible():
            rows = self.grid.chosen_rows()
            whole = len(rows) > 1 or len(self.grid.chosen_sections()) == self.model.columnCount()
            self.workspace.select_rows(self.model.table, rows if whole else None)

    def _show_selection(self) -> None:
        self.model.marked = self.workspace.selected_rows(self.model.table)
        if not self.isVisible():  # picked in another view, so the cells chosen here are outdated
            self.grid.clearSelection()
        self.grid.viewport().update()

    def _repaint(self) -> None:
        self.grid.header.sorted_by = self._arrow()
        for widget in (self.grid, self.grid.header, self.grid.verticalHeader()):
            widget.viewport().update()
