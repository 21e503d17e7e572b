"""A run in progress: its latest step, the live picture of it, and Stop."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from fuzzydesk.gui.workspace.jobs import Job, Jobs, Lane, ahead_of_jobs
from fuzzydesk.gui.workspace.showing import ready_to_show
from fuzzydesk.messages import Message, Report
from fuzzydesk.study.results.carrying import carried_over
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.memory_mapping import memory_mapped
from fuzzydesk.study.results.result import Choices, Result
from fuzzydesk.study.results.run import JUDGING, Step
from fuzzydesk.study.results.thinning import thinned


class _Watch:
    """What the engine's thread and the window share about one run."""

    latest: Step | None = None
    steps = seen = previewed = 0  # counts, since an old step would keep the engine's arrays alive
    stopping = False
    earlier: Sequence[tuple[Result, Choices]] = ()

    def findings(self, result: Result) -> Findings:
        return ready_to_show(result, carried_over(self.earlier, result))

    def stopped_at(self, step: Step) -> Findings:
        return self.findings(memory_mapped(replace(step.best(), stopped=step.is_early)))


class Runner(QObject):
    traced = Signal(object)
    previewed = Signal(object)
    finished = Signal(object)

    def __init__(self, parent: QObject, jobs: Jobs) -> None:
        super().__init__(parent)
        self._jobs, self._watch = jobs, _Watch()
        self._next_preview = 0.0
        self._timer = QTimer(self, interval=60)
        self._timer.timeout.connect(self._look)
        jobs.ended.connect(self._clear_if_failed)

    @property
    def running(self) -> bool:
        return self._jobs.busy(Lane.RUN)

    def start(
        self, steps: Callable[[Report], Iterator[Step]], earlier: Sequence[tuple[Result, Choices]]
    ) -> None:
        """The result takes over names and other choices from the `earlier` ones."""
        watch = self._watch = _Watch()
        watch.earlier = earlier

        def work(job: Job) -> Findings:
            def judging(_: float) -> None:
                job.activity = JUDGING
                job.report(0.0)

            for step in steps(judging):
                watch.latest, job.activity = step, step.activity
                watch.steps += 1
                job.report(step.fraction)
                if watch.stopping:
                    return watch.stopped_at(step)
            return watch.findings(step.best())

        self._next_preview = 0.0
        self.traced.emit(())
        self._jobs.start(Lane.RUN, work, self._finish, Message("Preparing the values"))
        self._timer.start()

    def stop(self) -> None:
        """Keep the best so far without waiting for the engine's current step.

        Before the first step there is nothing to keep, and the run is dropped.
        """
        watch, step = self._watch, self._watch.latest
        if self.running and not watch.stopping:
            watch.stopping = True
            if step is None:
                self.abandon()
                self.previewed.emit(None)
            else:
                self._jobs.start(
                    Lane.RUN, lambda _: watch.stopped_at(step), self._finish, Message("Stopping")
                )

    def abandon(self) -> None:
        self._jobs.cancel(Lane.RUN, Lane.PREVIEW)
        self._timer.stop()
        self._watch = _Watch()

    def _finish(self, findings: Findings) -> None:
        self.abandon()
        self.finished.emit(findings)

    def _clear_if_failed(self) -> None:
        if self._timer.isActive() and not self.running:
            self.abandon()
            self.previewed.emit(None)

    def _look(self) -> None:
        watch = self._watch
        count, step = watch.steps, watch.latest
        if step is None:
            return
        if count != watch.seen:
            watch.seen = count
            self.traced.emit(step.trace)
        started = time.monotonic()
        if (
            count != watch.previewed
            and started >= self._next_preview
            and not self._jobs.busy(Lane.PREVIEW)
        ):
            watch.previewed = count

            def show(findings: Findings) -> None:
                # Previews may take only a small share of the time from the engine.
                self._next_preview = time.monotonic() + max(0.15, 4 * (time.monotonic() - started))
                if self.running:
                    with ahead_of_jobs():
                        self.previewed.emit(findings)

            self._jobs.start(Lane.PREVIEW, lambda _: ready_to_show(thinned(step.best())), show)
