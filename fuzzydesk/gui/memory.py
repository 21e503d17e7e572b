"""How the window's process frees memory."""

import ctypes
import gc
import platform
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QTimer

from fuzzydesk.gui.jobs import Jobs, Lane
from fuzzydesk.study.parking import is_bulky, parked
from fuzzydesk.study.project import Entry, Project
from fuzzydesk.study.result import Fit

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def return_freed_arrays() -> None:
    """glibc would keep what each thread has freed, which doubles the window's size over time."""
    if platform.libc_ver()[0] == "glibc":
        settings = {_ARENA_MAX: 1, _MMAP_THRESHOLD: 3 << 20, _TRIM_THRESHOLD: 24 << 20}
        for setting in settings.items():
            ctypes.CDLL(None).mallopt(*setting)


def collect_on_this_thread(jobs: Jobs) -> None:
    """Python would collect garbage on any thread, and Qt crashes if a widget dies on another."""

    def collect() -> None:
        if not jobs.busy(Lane.WARM_UP):
            gc.collect()

    gc.disable()
    gc.freeze()
    timer = QTimer(jobs, interval=2000)
    timer.timeout.connect(collect)
    timer.start()


def park(jobs: Jobs, project: Project, in_use: Callable[[Entry], bool]) -> None:
    """Move the memberships of large results that are not on show to temporary files."""
    waiting = [
        (entry, entry.result.fit)
        for entry in project.entries
        if not in_use(entry) and is_bulky(entry.result.fit)
    ]

    def keep(fits: list[Fit]) -> None:
        for (entry, before), fit in zip(waiting, fits, strict=True):
            if entry.result.fit is before and not in_use(entry):
                entry.result = replace(entry.result, fit=fit)

    if waiting:
        jobs.start(Lane.PARK, lambda _: [parked(fit) for _, fit in waiting], keep)
