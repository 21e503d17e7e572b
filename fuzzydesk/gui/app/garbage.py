"""Garbage collection that is safe beside Qt."""

import gc

from PySide6.QtCore import QTimer

from fuzzydesk.gui.workspace.jobs import Jobs

YOUNG, ALL = 1, 2  # generations


def collect_on_this_thread(jobs: Jobs) -> None:
    """Python would collect garbage on any thread, and Qt crashes if a widget dies on another."""

    worked = False

    def note_work() -> None:
        nonlocal worked
        worked = True

    def collect() -> None:
        """Only jobs leave much behind, and looking through a wide table's objects is a stutter."""
        nonlocal worked
        if not jobs.current:  # a job holds many objects, nearly all in use
            gc.collect(ALL if worked else YOUNG)
            worked = False

    jobs.changed.connect(note_work)
    gc.disable()
    gc.freeze()
    timer = QTimer(jobs, interval=2000)
    timer.timeout.connect(collect)
    timer.start()
