"""Slow work, off the GUI thread. A new job supersedes the one with its lane and key."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QObject, QThread, Signal, Slot

from fuzzydesk.messages import OUT_OF_MEMORY, Message, Problem

# Any job may be the one that compiles the engine, and LLVM overflows macOS's default of 512 KiB.
STACK_BYTES = 16 * 2**20  # what Python gives its own threads there

_window_is_idle = threading.Event()
_window_is_idle.set()


@contextmanager
def ahead_of_jobs() -> Iterator[None]:
    """Pause the jobs. Painting calls Python thousands of times, and would wait for them at each."""
    outermost = _window_is_idle.is_set()
    _window_is_idle.clear()
    try:
        yield
    finally:
        if outermost:
            _window_is_idle.set()


class Lane(Enum):
    LOAD = auto()
    RUN = auto()
    PREVIEW = auto()
    FINDINGS = auto()
    CHECK = auto()  # one job for each kind of check
    EDIT = auto()  # one for each edit
    VIEW = auto()  # one for each thing that a view or a dialog works out
    COPY = auto()
    TRIM = auto()
    WRITE = auto()  # one for each file
    AUTOSAVE = auto()
    WARM_UP = auto()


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
        self.setStackSize(STACK_BYTES)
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
    ended = Signal(object)  # with its lane

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.current: dict[tuple[Lane, object], Job] = {}

    def start(
        self,
        lane: Lane,
        work: Callable[[Job], Any],
        done: Callable[[Any], object],
        activity: Message | None = None,
        failed: Callable[[Problem], object] | None = None,
        *,
        key: object = None,
    ) -> Job:
        """`done` and `failed` are called on the GUI thread. `activity` goes in the status bar."""
        self.cancel_one(lane, key)
        job = self.current[lane, key] = Job(self, work, done, activity)
        job.failed = failed
        job.finished.connect(self._finish)
        self.changed.emit()  # first, or the redrawing would share the interpreter with the job
        job.start()
        return job

    def cancel_one(self, lane: Lane, key: object) -> None:
        if job := self.current.pop((lane, key), None):
            job.cancelled = True

    def cancel(self, *lanes: Lane) -> None:
        for lane, key in list(self.current):
            if lane in lanes:
                self.cancel_one(lane, key)

    def cancel_all_but(self, *lanes: Lane) -> None:
        self.cancel(*(lane for lane in Lane if lane not in lanes))

    def busy(self, *lanes: Lane) -> bool:
        return any(lane in lanes for lane, _ in self.current)

    def close(self) -> None:
        """Wait for every thread. Files that are being written are finished first."""
        self.cancel_all_but(Lane.WRITE)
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
        place = next((place for place, own in self.current.items() if own is job), None)
        if place is None:
            return
        del self.current[place]
        try:
            if error is None:
                done(outcome)
            elif isinstance(error, Problem):
                (failed or self.failed.emit)(error)
            else:
                sys.excepthook(type(error), error, error.__traceback__)
        finally:
            self.ended.emit(place[0])
            self.changed.emit()
