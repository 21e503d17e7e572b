"""Works out the solutions with other numbers of clusters, and hands them to their results."""

from PySide6.QtCore import QObject, Signal

from fuzzydesk.gui.workspace.jobs import Job, Lane
from fuzzydesk.gui.workspace.workspace import Workspace
from fuzzydesk.messages import Message
from fuzzydesk.study.checks.outcomes import Solution
from fuzzydesk.study.checks.solutions import is_among, solutions_so_far, with_solutions
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.result import Result

_KEY = "solutions"


class SolutionSearch(QObject):
    advanced = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)  # it outlives the views, which a new language makes anew
        self._workspace = workspace
        self._origin: tuple[Result, int] | None = None  # with its number of clusters
        self._found: list[tuple[Solution, ...]] = [()]  # each search appends to its own
        self._finished = False
        workspace.opened.connect(self._forget)
        workspace.changed.connect(self._hand_over)

    @property
    def running(self) -> bool:
        return (Lane.CHECK, _KEY) in self._workspace.jobs.current

    def covers(self, result: Result) -> bool:
        return self._origin is not None and is_among(result, *self._origin)

    def solutions(self, result: Result) -> tuple[Solution, ...]:
        return result.solutions or (self._found[-1] if self.covers(result) else ())

    def was_stopped(self, result: Result) -> bool:
        return self.covers(result) and not (self.running or self._finished)

    def start(self, findings: Findings) -> None:
        self._origin, self._finished = (findings.result, findings.rows.count), False
        found = self._found = [()]

        def work(job: Job) -> None:
            for solutions in solutions_so_far(findings, job.report):
                found.append(solutions)
                self.advanced.emit()

        def finish(_: None) -> None:
            self._finished = True

        activity = Message("Trying 2 to 8 clusters")
        self._workspace.jobs.start(Lane.CHECK, work, finish, activity, key=_KEY)

    def open(self, findings: Findings, solution: Solution) -> None:
        if tree := findings.partition.row_tree:
            cut = None if solution.count == tree.count else solution.count
            self._workspace.choose(Message("Move the cut"), row_cut=cut)
        else:
            self._workspace.open_variant(findings.result, solution.settings, keep_start=True)

    def _forget(self) -> None:
        self._origin, self._finished = None, False

    def _hand_over(self) -> None:
        """So that exports and the project have them. Merely looking is no work to lose."""
        entry, solutions = self._workspace.entry, self._found[-1]
        lacks = entry is not None and not entry.result.solutions and self.covers(entry.result)
        if entry and lacks and self._finished and solutions:
            entry.result = with_solutions(entry.result, solutions)
            self._workspace.refresh()
