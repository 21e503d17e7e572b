"""The window: puts the panels and views in their places."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QIcon
from PySide6.QtWidgets import QMainWindow, QSplitter, QStackedWidget, QWidget

from fuzzydesk.gui import offers
from fuzzydesk.gui.actions import Actions
from fuzzydesk.gui.assets import RESOURCES
from fuzzydesk.gui.exports import Exports
from fuzzydesk.gui.file_actions import FileActions
from fuzzydesk.gui.menus import menus
from fuzzydesk.gui.panels.analysis import AnalysisPanel
from fuzzydesk.gui.panels.banner import Banner, NoticeBar
from fuzzydesk.gui.panels.descent import DescentPanel
from fuzzydesk.gui.panels.results import ResultsPanel
from fuzzydesk.gui.panels.start import StartScreen
from fuzzydesk.gui.panels.status import StatusBar
from fuzzydesk.gui.panels.tabs import Tabs
from fuzzydesk.gui.sources import Sources
from fuzzydesk.gui.theme import apply_theme
from fuzzydesk.gui.widgets import action_button, column, holder, row, scrolling
from fuzzydesk.gui.workspace import Workspace
from fuzzydesk.messages import Offer


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.theme = str(QSettings().value("theme", "system"))
        apply_theme(self.theme)
        self.workspace = Workspace(self)
        self.sources = Sources(self, self.workspace)
        self.files = FileActions(self, self.workspace, self.sources)
        self.exports = Exports(self, self.workspace, self.files)
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "fuzzydesk.svg")))
        self.setAcceptDrops(True)
        self._build()
        self.resize(self.screen().availableSize().boundedTo(QSize(1366, 860)))
        if not self.restoreGeometry(_stored("geometry")) and self.height() < 860:
            self.setWindowState(Qt.WindowState.WindowMaximized)  # else the frame would not fit
        self.workspace.changed.connect(self._refresh)
        self.workspace.opened.connect(self._focus_run)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self._refresh()

    def _build(self) -> None:
        self.commands = Actions(self, menus(self))
        self.start = StartScreen(self.files, self.commands)
        self.notice = NoticeBar(self.workspace, self._take)
        self.analysis = AnalysisPanel(self.workspace, self.commands)
        self.descent = DescentPanel(self.workspace)
        self.results = ResultsPanel(self.workspace)
        side = column(
            self.analysis, self.descent, self.results, margins=(12, 10, 12, 10), spacing=10
        )
        side.setStretch(2, 1)
        buttons = (
            action_button(self.commands["export_figure"]),
            action_button(self.commands["export"], "primary"),
        )
        self.tabs = Tabs(self.workspace, holder(row(*buttons)))
        self.tabs.switched.connect(self.commands.update)
        self.tabs.data.menu_wanted.connect(self.commands.pop_up)
        self.tabs.data.grid.selectionModel().selectionChanged.connect(self.commands.update)
        self.workspace.selection_changed.connect(self.commands.update)
        self.banner = Banner(
            self.workspace, self.tabs, self._take, action_button(self.commands["correct"])
        )
        centre = column(self.banner, self.tabs, spacing=0)
        centre.setStretch(1, 1)

        self._splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        left = scrolling(holder(side, "side"))
        left.setMinimumWidth(max(290, self.analysis.minimumSizeHint().width() + 38))
        self._splitter.addWidget(left)
        self._splitter.addWidget(holder(centre, "centre"))
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([300, 1000])
        self._splitter.restoreState(_stored("splitter"))
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start)
        self._pages.addWidget(self._splitter)
        whole = column(self.notice, self._pages, spacing=0)
        whole.setStretch(1, 1)
        self.setCentralWidget(holder(whole))
        self.setStatusBar(StatusBar(self.workspace))

    def run(self) -> None:
        self.analysis.commit()
        self.workspace.run()

    def set_theme(self, theme: str) -> None:
        self.theme = theme
        QSettings().setValue("theme", theme)
        apply_theme(theme)
        self.workspace.changed.emit()
        for widget in self.findChildren(QWidget):
            widget.update()

    def _follow_system(self) -> None:
        self.set_theme(self.theme)

    def _take(self, offer: Offer) -> None:
        offers.take(offer, self)

    def _focus_run(self) -> None:
        self.analysis.run_button.setFocus()

    def _refresh(self) -> None:
        table = self.workspace.table
        self._pages.setCurrentIndex(int(table is not None))
        self.setWindowTitle("FuzzyDesk" if table is None else f"{table.source.name} – FuzzyDesk")
        self.commands.update()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if names := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            event.acceptProposedAction()
            self.files.open(Path(names[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        QSettings().setValue("geometry", self.saveGeometry())
        QSettings().setValue("splitter", self._splitter.saveState())
        self.hide()
        self.workspace.runner.abandon()
        self.workspace.jobs.close()
        event.accept()


def _stored(key: str) -> QByteArray:
    value = QSettings().value(key)
    return value if isinstance(value, QByteArray) else QByteArray()
