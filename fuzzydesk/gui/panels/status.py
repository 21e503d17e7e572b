"""The status bar: the table's size, the selection, and what is being done."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QStatusBar

from fuzzydesk.gui.widgets import label, tool
from fuzzydesk.gui.wording import say, tr
from fuzzydesk.gui.workspace.workspace import Workspace
from fuzzydesk.messages import Message, count_columns, count_rows


class StatusBar(QStatusBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(sizeGripEnabled=False)
        self._workspace = workspace
        self.facts, self.activity = label(), label()
        self.progress = QProgressBar(textVisible=False, maximum=1000)
        self.progress.setFixedWidth(180)
        self.progress.setAccessibleName(say("Progress"))
        self.addWidget(self.facts, 1)
        self.addPermanentWidget(self.activity)
        self.addPermanentWidget(self.progress)
        self._stop = tool(Message("Stop"), Message("Stop"), workspace.stop)
        self._stop.setStyleSheet("padding: 0 6px")
        self.addPermanentWidget(self._stop)
        self.setContentsMargins(6, 0, 12, 0)
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._show_progress)
        workspace.changed.connect(self._refresh)
        workspace.selection_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        table, words, facts = self._workspace.table, self._workspace.words, []
        if table is not None:
            size = words(count_rows(len(table))), words(count_columns(len(table.analysed)))
            facts.append(" × ".join(size))
            facts.append(say("{n} missing cell", "{n} missing cells", n=table.missing))
            if left_out := int(table.left_out.sum()):
                facts.append(words(Message("{n} row left out", "{n} rows left out", n=left_out)))
            if (selected := self._workspace.selected_rows(table)) is not None:
                count = int(selected.sum())
                facts.append(words(Message("{n} row selected", "{n} rows selected", n=count)))
        self.facts.setText("   ·   ".join(facts))
        self._show_progress()

    def _show_progress(self) -> None:
        job = next((job for job in self._workspace.jobs.current.values() if job.activity), None)
        self._stop.setVisible(self._workspace.stoppable)
        self.progress.setVisible(job is not None)
        self.activity.setText(f"{tr(job.activity)}…" if job and job.activity else "")
        if job is None:
            self._timer.stop()
        else:
            self.progress.setUpdatesEnabled(False)  # or it would paint the half-refreshed window
            self.progress.setValue(int(1000 * job.fraction))
            self.progress.setUpdatesEnabled(True)
            if not self._timer.isActive():
                self._timer.start()
