"""The Data view."""

from fuzzydesk.gui.grid.grid import Grid
from fuzzydesk.gui.grid.model import GridModel
from fuzzydesk.gui.theme import colours
from fuzzydesk.gui.views.base import View
from fuzzydesk.gui.widgets import column
from fuzzydesk.gui.workspace import Workspace
from fuzzydesk.messages import Message


class DataView(View):
    name = Message("Data")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.model = GridModel()
        self.grid = Grid(self.model)
        self._shown: tuple[object, ...] = ()
        self.setLayout(column(self.grid))

    def applies(self) -> bool:
        return True

    def refresh(self) -> None:
        table, findings = self.workspace.table, self.workspace.findings
        findings = findings if findings and findings.table is table else None
        self.model.marked = self.workspace.selected_rows(table)
        if (table, findings, colours()) != self._shown:
            self._shown = table, findings, colours()
            self.model.show(table, findings)
            self.grid.fit_columns()
            self.grid.header.viewport().update()
            self.grid.viewport().update()
