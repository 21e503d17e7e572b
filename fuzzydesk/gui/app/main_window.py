"""The window: puts the panels and views in their places."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import (
    QByteArray,
    QCoreApplication,
    QLibraryInfo,
    QSettings,
    QSize,
    Qt,
    QTimer,
    QTranslator,
)
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QIcon
from PySide6.QtWidgets import QMainWindow, QSplitter, QStackedWidget, QWidget

from fuzzydesk.files.project.archive import SUFFIX
from fuzzydesk.gui.app.manual import Manual
from fuzzydesk.gui.app.menu_bar import MenuBar
from fuzzydesk.gui.commands import offers
from fuzzydesk.gui.commands.exports import Exports
from fuzzydesk.gui.commands.file_actions import FileActions, recent_files
from fuzzydesk.gui.commands.saving import Saving
from fuzzydesk.gui.commands.sources import Sources
from fuzzydesk.gui.panels.analysis import AnalysisPanel
from fuzzydesk.gui.panels.banner import Banner
from fuzzydesk.gui.panels.descent import DescentPanel
from fuzzydesk.gui.panels.notices import NoticeBar, WorkspaceNotice
from fuzzydesk.gui.panels.results import ResultsPanel
from fuzzydesk.gui.panels.start import StartScreen
from fuzzydesk.gui.panels.status import StatusBar
from fuzzydesk.gui.panels.tabs import Tabs
from fuzzydesk.gui.theme import apply_theme
from fuzzydesk.gui.widgets import action_button, column, holder, row, scrolling
from fuzzydesk.gui.wording import tr
from fuzzydesk.gui.workspace.jobs import Lane
from fuzzydesk.gui.workspace.recovery import Recovery
from fuzzydesk.gui.workspace.workspace import Workspace
from fuzzydesk.messages import Offer
from fuzzydesk.methods.settings import Settings
from fuzzydesk.shipped import RESOURCES


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.theme = str(QSettings().value("theme", "system"))
        apply_theme(self.theme, building=True)
        self.language = str(QSettings().value("language", "system"))
        self._qt_texts = QTranslator(self)
        self._load_language()
        self._closing = False
        self.workspace = Workspace(self)
        self.recovery = Recovery(self.workspace)
        self.files = FileActions(self, self.workspace, self.open_path)
        self.sources = Sources(self, self.workspace, self.files)
        self.saving = Saving(self, self.workspace, self.files)
        self.workspace.ask_to_replace = self.replace_work
        self.exports = Exports(self, self.workspace, self.files)
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "fuzzydesk.svg")))
        self.setAcceptDrops(True)
        self._build()
        self.resize(self.screen().availableSize().boundedTo(QSize(1366, 860)))
        if not self.restoreGeometry(_stored("geometry")) and self.height() < 860:
            self.setWindowState(Qt.WindowState.WindowMaximized)  # else the frame would not fit
        self.workspace.changed.connect(self._refresh)
        self.workspace.selection_changed.connect(self._refresh)
        self.recovery.changed.connect(self._refresh)
        self.workspace.opened.connect(self._focus_run)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self._refresh()

    def _build(self) -> None:
        self.menus = MenuBar(self)
        self.setMenuBar(self.menus)
        self.commands = self.menus.commands
        self.start = StartScreen(self.commands["open"].trigger, self.open_path, recent_files())
        self.rescue = NoticeBar(lambda: self.recovery.offer, self.recovery.postpone, self._take)
        self.analysis = AnalysisPanel(self.workspace, self.commands)
        self.descent = DescentPanel(self.workspace, self.commands["descent"])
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
        self.tabs.refreshed.connect(self.menus.refresh)
        self.tabs.rules.export_asked.connect(self.commands["export_typing_tool"].trigger)
        self.tabs.data.menu_wanted.connect(self.menus.pop_up)
        self.tabs.data.grid.selectionModel().selectionChanged.connect(self.menus.refresh)
        self.banner = Banner(
            self.workspace, self.tabs, self._take, action_button(self.commands["correct"])
        )
        centre = column(self.banner, self.tabs, spacing=0)
        centre.setStretch(1, 1)

        self._splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        left = scrolling(holder(side, "side"))
        self._splitter.addWidget(left)
        self._splitter.addWidget(holder(centre, "centre"))
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([300, 1000])
        self._splitter.restoreState(_stored("splitter"))
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start)
        self._pages.addWidget(self._splitter)
        whole = column(self.rescue, self._pages, spacing=0)
        whole.setStretch(1, 1)
        self.setCentralWidget(holder(whole))
        self.notice = WorkspaceNotice(self.workspace, whole, self._take)
        self.setStatusBar(StatusBar(self.workspace))
        apply_theme(self.theme)
        left.setMinimumWidth(max(290, self.analysis.minimumSizeHint().width() + 38))

    def run(self) -> None:
        self.analysis.commit()
        self.workspace.run()

    def replace_work(self, then: Callable[[], object]) -> None:
        self.workspace.replacing.emit()
        if self.saving.may_drop_work(then):
            then()

    def open_path(self, path: Path, settings: Settings | None = None) -> None:
        is_project = path.suffix.lower() == SUFFIX
        self.replace_work(
            lambda: self.saving.open(path) if is_project else self.sources.open_file(path, settings)
        )

    def show_manual(self, page: str) -> None:
        manual = self.findChild(Manual) or Manual(self)
        manual.turn_to(page)
        manual.show()
        manual.raise_()

    def set_language(self, language: str) -> None:
        """The widgets are made anew; the work in the workspace goes on."""
        self.language, place = language, self.tabs.bar.currentIndex()
        QSettings().setValue("language", language)
        QSettings().setValue("splitter", self._splitter.saveState())
        self._load_language()
        self.workspace.jobs.cancel(Lane.VIEW)
        for action in self.commands.values():  # until they are deleted, they would clash
            action.setShortcut("")
        enlarged = self.tabs.descent.wanted
        self._build()
        self.tabs.descent.wanted = enlarged
        self.workspace.changed.emit()
        self.tabs.bar.setCurrentIndex(place)

    def _load_language(self) -> None:
        tr.load(self.language)
        # Qt's own words: the buttons and fields of its dialogs.
        QCoreApplication.removeTranslator(self._qt_texts)
        if self._qt_texts.load(
            f"qtbase_{tr.language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ):
            QCoreApplication.installTranslator(self._qt_texts)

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
        offers.take(self, offer)

    def _focus_run(self) -> None:
        self.analysis.run_button.setFocus()

    def _refresh(self) -> None:
        table = self.workspace.table
        self._pages.setCurrentIndex(int(table is not None))
        project = self.workspace.project
        name = project and (project.path.name if project.path else project.table.source.name)
        self.setWindowTitle(f"{tr(name)}[*] – FuzzyDesk" if name else "FuzzyDesk[*]")
        self.setWindowModified(bool(project and project.unsaved))
        self.notice.refresh()
        self.rescue.refresh()
        self.menus.refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if names := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            event.acceptProposedAction()
            QTimer.singleShot(0, self, lambda: self.open_path(Path(names[0])))  # after the drag

    def _may_close(self) -> bool:
        if self.workspace.jobs.busy(Lane.WRITE):  # a failure needs a window to be told in
            self.files.writing.after_all(self.close)
            return False
        self.workspace.replacing.emit()
        return self.saving.may_drop_work(self.close)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closing and not self._may_close():
            event.ignore()
            return
        self._closing = True
        QSettings().setValue("geometry", self.saveGeometry())
        QSettings().setValue("splitter", self._splitter.saveState())
        self.hide()
        self.workspace.runner.abandon()
        self.workspace.jobs.close()
        self.recovery.close()
        event.accept()


def _stored(key: str) -> QByteArray:
    value = QSettings().value(key)
    return value if isinstance(value, QByteArray) else QByteArray()
