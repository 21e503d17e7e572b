"""What the window is showing: the project, the selected findings, and the rows picked in them."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal

from fuzzydesk.arrays import Flags, Ints
from fuzzydesk.gui.wording import tr
from fuzzydesk.gui.workspace.jobs import Job, Jobs, Lane
from fuzzydesk.gui.workspace.runner import Runner
from fuzzydesk.gui.workspace.showing import ready_to_show
from fuzzydesk.messages import Message, Note, Offer, Problem, Report, Translator, quoted
from fuzzydesk.methods.registry import METHODS, Suggestion, suggest_method
from fuzzydesk.methods.settings import Settings
from fuzzydesk.study.project import Entry, Project
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.memory_mapping import BULKY_BYTES, is_memory_mapped, release_pages
from fuzzydesk.study.results.result import Result
from fuzzydesk.study.results.run import Step as RunStep
from fuzzydesk.study.results.run import run
from fuzzydesk.study.results.starts import start_of_result
from fuzzydesk.study.wording.nouns import calling_rows
from fuzzydesk.tables.editing.columns import ColumnStep
from fuzzydesk.tables.editing.history import edited
from fuzzydesk.tables.editing.rows import LeaveOut, Rows
from fuzzydesk.tables.table import Step, Table

DRAGGED = {"alpha", "row_cut", "column_cut"}  # choices whose many small steps are undone as one
QUICK_CELLS = 50_000  # a larger edit is made in a job
EDIT_POLL_SECONDS = 0.05  # how soon a file that has been read notices that an edit is done


class Workspace(QObject):
    changed = Signal()
    replacing = Signal()  # the last moment to hand in what is being typed
    opened = Signal()
    result_arrived = Signal()
    settings_changed = Signal()
    selection_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project: Project | None = None
        self.settings = Settings()
        self.suggestion: Suggestion | None = None
        """Why the method was preselected; None once somebody has chosen one."""
        self.notice: Note | None = None
        self.preview: Findings | None = None
        self._findings: Findings | None = None
        self._selection: tuple[Table, Flags] | None = None
        self.ask_to_replace: Callable[[Callable[[], object]], object] = lambda then: then()
        """The window puts its question about unsaved work here."""
        self.jobs = Jobs(self)
        self.jobs.changed.connect(self.changed)
        self.jobs.failed.connect(self.show_problem)
        self.runner = Runner(self, self.jobs)
        self.runner.previewed.connect(self._show_preview)
        self.runner.finished.connect(self._keep_result)

    @property
    def table(self) -> Table | None:
        return self.project.table if self.project else None

    @property
    def entry(self) -> Entry | None:
        return self.project.selected if self.project else None

    @property
    def findings(self) -> Findings | None:
        return self.preview or self._findings

    @property
    def words(self) -> Translator:
        """For what is said of a result: it calls the rows as the user does."""
        return calling_rows(tr, self.entry.choices.noun) if self.entry else tr

    @property
    def can_run(self) -> bool:
        return self.project is not None and not self.jobs.busy(Lane.RUN, Lane.LOAD)

    @property
    def has_result(self) -> bool:
        return self.entry is not None and self._findings is not None and self.can_run

    def notify(self, note: Note | None) -> None:
        self.notice = note
        self.changed.emit()

    def show_problem(self, problem: Problem, offer: Offer | None = None) -> None:
        self.notify(Note(problem.message, warning=True, offer=offer))

    def load(
        self,
        name: str,
        work: Callable[[Report], Project],
        settings: Settings | None = None,
        failed: Callable[[Problem], object] | None = None,
    ) -> None:
        """Replace the project, once the new one has been read."""
        revision = self.project.revision if self.project else None
        activity = Message("Reading {name}", name=quoted(name))

        def arrive(project: Project) -> None:
            """Work that was done during the reading is not dropped without a question."""
            self.replacing.emit()
            if self.jobs.busy(Lane.EDIT):
                self.jobs.start(
                    Lane.LOAD,
                    lambda _: time.sleep(EDIT_POLL_SECONDS),
                    lambda _: arrive(project),
                    activity,
                )
            elif self.project and self.project.revision != revision:
                self.ask_to_replace(partial(show, project))
            else:
                show(project)

        def show(project: Project) -> None:
            self.runner.abandon()
            self.jobs.cancel_all_but(Lane.WRITE, Lane.AUTOSAVE, Lane.WARM_UP)
            earlier = [self.project, self._findings]
            self.project, self.preview, self._findings, self._selection = project, None, None, None
            chosen = self.entry.result.settings if self.entry else settings
            self.suggestion = None
            self.set_settings(chosen or Settings())
            if chosen is None:
                self._preselect(project.table)
            self.refresh()
            self.opened.emit()
            # Freeing a large project takes a moment.
            self.jobs.start(Lane.TRIM, lambda _: earlier.clear(), lambda _: None, key="project")

        def read(job: Job) -> Project:
            project = work(job.report)
            project.table.warm_up()
            return project

        self.notice = None
        self.jobs.start(Lane.LOAD, read, arrive, activity, failed)

    def set_settings(self, settings: Settings) -> None:
        if self.suggestion and settings.method != self.suggestion.method:
            self.suggestion = None
        self.settings = settings
        self.settings_changed.emit()

    def _preselect(self, table: Table) -> None:
        if (suggestion := suggest_method(table)) != self.suggestion:
            self.suggestion = suggestion
            self.set_settings(replace(self.settings, method=suggestion.method))

    def run(self) -> None:
        if self.can_run and self.table is not None:
            self.notice = None
            self._release_pages()
            settings = self.settings
            if not METHODS[settings.method].takes_row_count:  # the panel hides the counts
                settings = replace(settings, row_clusters=None, column_clusters=None)
            self._start(partial(_run, self.table, settings, self._starting_entry(settings)))

    def _start(self, steps: Callable[[Report], Iterator[RunStep]]) -> None:
        entries = self.project.entries[::-1] if self.project else []
        entries.sort(key=lambda entry: entry is not self.entry)
        self.runner.start(steps, [(entry.result, entry.choices) for entry in entries])

    def _starting_entry(self, settings: Settings) -> Entry | None:
        number = settings.start and settings.start.result
        entries = self.project.entries if self.project else ()
        return next((replace(entry) for entry in entries if entry.number == number), None)

    def open_variant(self, origin: Result, settings: Settings, *, keep_start: bool = False) -> None:
        """Show the result of these settings on the same table, running it only if it is new."""
        if self.project is None or not self.can_run:
            return
        settings = settings if keep_start else replace(settings, start=None)
        for entry in self.project.entries:
            if (
                entry.result.table is origin.table
                and entry.result.settings == settings
                and not entry.result.stopped
            ):
                self.select(entry)
                return
        self.set_settings(settings)
        self._start(partial(run, origin.table, settings, scan=origin.scan))

    def enrich(
        self, check: str, compute: Callable[[Findings, Report], object], activity: Message
    ) -> None:
        """Make a further check of the selected result, which then keeps it under that name."""
        entry, project = self.entry, self.project
        if entry is None or project is None or not self.can_run:
            return
        made = self.findings_maker()

        def keep(outcome: object) -> None:
            entry.result = replace(entry.result, **{check: outcome})  # type: ignore[arg-type]
            project.revision += check != "fuzziness"  # merely looking is no work to lose
            self.refresh()

        self.jobs.start(
            Lane.CHECK, lambda job: compute(made(job), job.report), keep, activity, key=check
        )

    @property
    def stoppable(self) -> bool:
        return self.jobs.busy(Lane.RUN, Lane.LOAD, Lane.CHECK)

    def stop(self) -> None:
        self.runner.stop()
        self.jobs.cancel(Lane.LOAD, Lane.CHECK)
        self.changed.emit()

    def select(self, entry: Entry) -> None:
        if self.project and entry is not self.entry:
            self.project.selected = entry
            self.set_settings(entry.result.settings)
            self.refresh()

    def edit(self, change: Callable[[Project], object]) -> None:
        """The one way in for edits, undo and redo."""
        if self.project is None:
            return
        before = self.project.table
        try:
            self.notice = None
            change(self.project)
        except Problem as problem:
            self.show_problem(problem)
        if self.suggestion and self.project.table is not before:
            self._preselect(self.project.table)
        self.refresh()

    def apply(self, step: Step, *, slow: bool = False) -> None:
        self.edit_table(step.label, lambda _: step, slow=slow)

    def apply_to_columns(self, step: ColumnStep) -> None:
        """For a step that looks through every cell of its columns."""
        self.apply(step, slow=len(self.table or ()) * len(step.names) > QUICK_CELLS)

    def leave_out(self, rows: Ints, out: bool = True) -> None:
        self.edit_table(
            LeaveOut.label_for(out),
            lambda table: LeaveOut(Rows.of(table, rows), out),
            slow=len(rows) > QUICK_CELLS,
        )

    def accept(self, offer: Offer, step: Step) -> None:
        """Make the edit that a note offers. The note goes even if nothing is left to change."""

        def change(table: Table) -> Table:
            made = edited(table, step)
            return table.without_offer(offer) if made is table else made

        if (table := self.table) is not None:
            self._change_table(step.label, change, len(table) * len(table.columns) > QUICK_CELLS)

    def edit_table(
        self, label: Message, step_for: Callable[[Table], Step], *, slow: bool = False
    ) -> None:
        self._change_table(label, lambda table: edited(table, step_for(table)), slow)

    def _change_table(self, label: Message, change: Callable[[Table], Table], slow: bool) -> None:
        """A `slow` change is worked out in a job, and dropped if the table changes meanwhile."""
        if (before := self.table) is None:
            return

        def work(_: Job) -> Table:
            made = change(before)
            made.warm_up()
            return made

        if slow:
            self.jobs.start(
                Lane.EDIT, work, partial(self.replace_table, label, before), label, key=change
            )
        else:
            self.edit(lambda project: project.change_table(label, change(before)))

    def replace_table(self, label: Message, before: Table, made: Table) -> None:
        """With one made from `before` in a job, unless that would drop an edit made meanwhile."""

        def apply(project: Project) -> None:
            if project.table is not before:
                raise Problem(
                    Message(
                        "The table changed while “{action}” was being done. Do it again.",
                        action=label,
                    )
                )
            project.change_table(label, made)

        self.edit(apply)

    def choose(self, label: Message, **changes: object) -> None:
        """Change some of the selected result's `Choices`."""
        if entry := self.entry:
            choices = replace(entry.choices, **changes)  # type: ignore[arg-type]
            self.edit(
                lambda project: project.change_choices(
                    label, entry, choices, gradual=changes.keys() <= DRAGGED
                )
            )

    def refresh(self) -> None:
        """Bring the findings in step with the project."""
        entry = self.entry
        self.jobs.cancel(Lane.FINDINGS)
        if entry is None:
            self._findings = None
        elif not self._describes(entry):
            self._release_pages()
            self.jobs.start(
                Lane.FINDINGS, self.findings_maker(), self._show_findings, Message("Drawing")
            )
        self.changed.emit()

    def findings_maker(self) -> Callable[[Job], Findings]:
        """For a job: the selected result's findings as they are chosen now."""
        assert self.entry is not None
        ready, result, choices = self._findings, self.entry.result, self.entry.choices
        if ready is not None and self._describes(self.entry):
            return lambda _: ready
        if ready is not None and ready.result is result:
            return lambda _: ready.chosen_as(choices)
        return lambda _: ready_to_show(result, choices)

    def selected_rows(self, table: Table | None) -> Flags | None:
        return self._selection[1] if self._selection and self._selection[0] is table else None

    def select_rows(self, table: Table, rows: Ints | Flags | None) -> None:
        chosen = np.zeros(len(table), dtype=bool)
        if rows is not None:
            chosen[rows] = True
        self._selection = (table, chosen) if chosen.any() else None
        self.selection_changed.emit()

    def _describes(self, entry: Entry) -> bool:
        shown = self._findings
        return shown is not None and shown.result is entry.result and shown.choices == entry.choices

    def _show_findings(self, findings: Findings) -> None:
        self._findings = findings

    def _release_pages(self) -> None:
        """Before something that needs the room."""
        if self._findings is not None:
            release_pages(self._findings.rows.memberships)

    def _show_preview(self, findings: Findings | None) -> None:
        first = self.preview is None and findings is not None
        self.preview = findings
        if first and self._findings and _is_bulky(self._findings):
            self._release_pages()
            self._findings = None  # they are made again if the run fails
        if findings is None:
            self.refresh()
        else:
            self.changed.emit()
        if first:
            self.result_arrived.emit()

    def _keep_result(self, findings: Findings) -> None:
        assert self.project is not None
        unseen = self.preview is None
        self.project.add(findings.result, findings.choices)
        self.preview, self._findings = None, findings
        self.refresh()
        if unseen:
            self.result_arrived.emit()


def _run(
    table: Table, settings: Settings, start: Entry | None, report: Report
) -> Iterator[RunStep]:
    if start is not None:
        labels = start_of_result(Findings(start.result, start.choices), table, start.number)
        settings = replace(settings, start=labels)
    return run(table, settings, report)


def _is_bulky(findings: Findings) -> bool:
    return is_memory_mapped(findings.rows.memberships) or findings.prepared.nbytes > BULKY_BYTES
