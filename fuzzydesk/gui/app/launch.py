"""Starts the application."""

import ctypes
import gc
import signal
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from fuzzydesk.files.preloading import FOR_SOME_TABLES, FOR_THE_WORKBOOK, preload
from fuzzydesk.gui.app.allocator import return_freed_memory
from fuzzydesk.gui.app.garbage import collect_on_this_thread
from fuzzydesk.gui.app.main_window import MainWindow
from fuzzydesk.gui.workspace.jobs import Lane
from fuzzydesk.methods.registry import METHODS


def launch(file: Path | None) -> int:
    window = open_window(file)
    status = QApplication.exec()
    window.workspace.jobs.close()
    return status


def open_window(file: Path | None) -> MainWindow:
    application = QApplication.instance() or QApplication(["fuzzydesk"])
    application.setOrganizationName("FuzzyDesk")
    application.setApplicationName("FuzzyDesk")
    QApplication.setDesktopFileName("fuzzydesk")
    if sys.platform == "win32":  # or the taskbar shows Python's icon
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("FuzzyDesk")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.setswitchinterval(0.0005)  # the window gets the interpreter back from a job sooner
    window = MainWindow()
    sys.excepthook = window.recovery.report_error
    window.show()
    if sys.platform == "darwin":
        application.installEventFilter(_FinderOpener(window))
    if file is not None:
        window.files.open(file)
    collect_on_this_thread(window.workspace.jobs)
    if sys.platform == "linux":
        return_freed_memory(window.workspace.jobs)
    QTimer.singleShot(150, window, lambda: _warm_up(window))
    return window


class _FinderOpener(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open_path(Path(event.file()))
        return False


def _warm_up(window: MainWindow) -> None:
    """Load, and the first time compile, the engine while the user looks at the table."""
    load = partial(preload, [*FOR_SOME_TABLES, *METHODS.values(), *FOR_THE_WORKBOOK])
    window.workspace.jobs.start(Lane.WARM_UP, lambda _: load(), lambda _: gc.freeze())
