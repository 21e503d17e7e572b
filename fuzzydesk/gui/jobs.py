"""Slow work, off the GUI thread. Each lane runs one job, and a new one supersedes it."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QObject, QThread, Signal, Slot

from fuzzydesk.messages import OUT_OF_MEMORY, Message, Problem

_window_is_idle = threading.Event()
_window_is_idle.set()


@contextmanager
def ahead_of_jobs() -> Iterator[None]:
    """Pause the jobs. Painting calls Python thousands of times, and would wait for them at each."""
    _window_is_idle.clear()
    try:
        yield
    finally:
        _window_is_idle.set()


class Cancelled(BaseException):
    """Unwinds a job whose outcome is no longer wanted."""


class Job(QThread):
    def __init__(
        self,
        parent: QObject,
        work: Callable[["Job"], Any],
        done: Callable[[Any], object],
        activity: Message | None,
    ) -> None:
        super().__init__(parent)
        self.work, self.done, self.activity = work, done, activity
        self.failed: Callable[[Problem], object] | None = None
        self.fraction = 0.0
        self.cancelled = False
        self.outcome: Any = None
        self.error: BaseException | None = None

    def report(self, fraction: float) -> None:
        self.fraction = fraction
        if not _window_is_idle.is_set():
            _window_is_idle.wait(0.2)
        if self.cancelled:
            raise Cancelled

    def run(self) -> None:
        try:
            self.outcome = self.work(self)
        except MemoryError:
            self.error = Problem(OUT_OF_MEMORY)
        except BaseException as error:
            self.error = error


class Jobs(QObject):
    changed = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.current: dict[str, Job] = {}

    def start(
        self,
        lane: str,
        work: Callable[[Job], Any],
        done: Callable[[Any], object],
        activity: Message | None = None,
        failed: Callable[[Problem], object] | None = None,
    ) -> Job:
        """`done` and `failed` are called on the GUI thread. `activity` goes in the status bar."""
        self.cancel(lane)
        job = self.current[lane] = Job(self, work, done, activity)
        job.failed = failed
        job.finished.connect(self._finish)
        job.start()
        self.changed.emit()
        return job

    def cancel(self, *lanes: str) -> None:
        for lane in lanes:
            if job := self.current.pop(lane, None):
                job.cancelled = True

    def busy(self, *lanes: str) -> bool:
        return any(lane in self.current for lane in lanes)

    def close(self) -> None:
        """Wait for every thread. Files that are being written are finished first."""
        self.cancel(*(lane for lane in self.current if not lane.startswith("write")))
        self.current.clear()
        for job in self.findChildren(Job):
            job.wait()

    @Slot()
    def _finish(self) -> None:
        job = self.sender()
        assert isinstance(job, Job)
        job.wait()
        job.deleteLater()
        done, failed, outcome, error = job.done, job.failed, job.outcome, job.error
        del job.work, job.done, job.outcome, job.error  # they may hold a large table
        lane = next((lane for lane, own in self.current.items() if own is job), None)
        if lane is None:
            return
        del self.current[lane]
        try:
            if error is None:
                done(outcome)
            elif isinstance(error, Problem):
                (failed or self.failed.emit)(error)
            else:
                sys.excepthook(type(error), error, error.__traceback__)
        finally:
            self.changed.emit()
