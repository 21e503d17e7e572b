"""The Choose view."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider

from fuzzydesk.engines.core.scan import Trial
from fuzzydesk.figures.choose.figure import ChooseFigure, FuzzinessTarget
from fuzzydesk.figures.choose.solutions import FlowTarget, SolutionsFigure, SolutionTarget
from fuzzydesk.figures.toolkit.notice import NoticeFigure
from fuzzydesk.figures.toolkit.shapes import Figure
from fuzzydesk.gui.views.figure_view import FigureView
from fuzzydesk.gui.widgets import Choice, button, describe, label
from fuzzydesk.gui.wording import say
from fuzzydesk.gui.workspace.solutions import SolutionSearch
from fuzzydesk.gui.workspace.workspace import Workspace
from fuzzydesk.messages import Message, Text
from fuzzydesk.methods.facts import count_clusters
from fuzzydesk.study.checks.fuzziness import fuzziness_curve
from fuzzydesk.study.checks.outcomes import FuzzinessPoint
from fuzzydesk.study.checks.solutions import counts_for, is_open
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.run import scan_sizes
from fuzzydesk.study.wording.sizes import MEASURES, measure_of, size_name
from fuzzydesk.study.wording.solutions import describe_cluster, describe_flow


class ChooseView(FigureView):
    name = Message("Choose")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._points: tuple[FuzzinessPoint, ...] = ()
        self._asked: object = None
        self.search = workspace.findChild(SolutionSearch) or SolutionSearch(workspace)
        self.search.advanced.connect(self._refresh_if_shown)
        self.part = Choice({True: Message("Side by side"), False: Message("Fit and fuzziness")})
        describe(self.part, Message("Shown"), Message("What is compared."))
        self.part.currentIndexChanged.connect(self.refresh)
        self.solution = Choice({})
        self.solution.setMinimumWidth(130)
        self.solution.setPlaceholderText(say("Open…"))
        describe(self.solution, Message("Solution"), Message("Opens one of the solutions."))
        self.solution.activated.connect(lambda: self._open_solution(self.solution.value()))
        self.resume = button(Message("Try the sizes again"), self._search_again)
        self.measure = Choice({key: name for key, (name, _) in MEASURES.items()})
        describe(self.measure, Message("Measure"), Message("Which measure of each size is shown."))
        self.measure.currentIndexChanged.connect(self.refresh)
        self.scan = button(
            Message("Try other sizes"),
            lambda: workspace.enrich(
                "scan", scan_sizes, Message("Choosing the number of clusters")
            ),
        )
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(1)
        self.slider.setFixedWidth(150)
        describe(
            self.slider,
            Message("Fuzziness"),
            Message("Shows what another fuzzifier would do to these clusters."),
        )
        self.slider.valueChanged.connect(self.refresh)
        self.use = button("", self._use_fuzziness)
        self._reading = label(look="muted")
        self.arrange(
            self.part,
            self.solution,
            self.resume,
            self.measure,
            self.scan,
            tip=Message("Click a size to open it"),
            zooms=False,
            right=(self._reading, self.slider, self.use),
        )
        for control in (self.solution, self.resume, self.measure, self.scan, self.slider, self.use):
            control.hide()  # together they would widen the window, though they never show at once

    def applies(self) -> bool:
        findings = self.workspace.findings
        return findings is not None and (_has_measures(findings) or bool(counts_for(findings)))

    def options(self) -> tuple[object, ...]:
        findings, search = self.workspace.findings, self.search
        found = findings and (search.solutions(findings.result), search.running)
        return self.part.value(), found, self.measure.value(), self.slider.value()

    def make_figure(self, findings: Findings) -> Figure:
        counted, measured = bool(counts_for(findings)), _has_measures(findings)
        side_by_side = counted and (self.part.value() or not measured)
        self.part.setVisible(counted and measured)
        self.measure.setVisible(not side_by_side)
        for control in (
            self.solution,
            self.resume,
            self.scan,
            self.slider,
            self.use,
            self._reading,
        ):
            control.hide()
        return self._solutions(findings) if side_by_side else self._measures(findings)

    def _solutions(self, findings: Findings) -> Figure:
        result, search = findings.result, self.search
        if self.workspace.preview is not None:
            return NoticeFigure(Message("The solutions are compared when the run has finished."))
        if not (result.solutions or search.covers(result)):
            search.start(findings)
        solutions = search.solutions(result)
        self.resume.setVisible(not result.solutions and search.was_stopped(result))
        self.solution.set_options({own.count: count_clusters(own.count) for own in solutions})
        shown = [is_open(own, findings) for own in solutions]
        self.solution.setCurrentIndex(shown.index(True) if any(shown) else -1)
        self.solution.setVisible(bool(solutions))
        if solutions:
            return SolutionsFigure(findings, solutions)
        if search.running:
            return NoticeFigure(Message("Trying 2 to 8 clusters"))
        return NoticeFigure(Message("Other sizes have not been tried yet."))

    def _search_again(self) -> None:
        if self.findings is not None and self.workspace.can_run:
            self.search.start(self.findings)

    def _open_solution(self, count: int) -> None:
        if findings := self.findings:
            for solution in self.search.solutions(findings.result):
                if solution.count == count and not is_open(solution, findings):
                    self.search.open(findings, solution)

    def _measures(self, findings: Findings) -> Figure:
        result, settled = findings.result, self.workspace.preview is None
        if (
            settled
            and findings.method.has_fuzziness_curve
            and not result.fuzziness
            and findings.rows.count > 1
            and self._asked is not result.partition
        ):
            self._asked = result.partition
            self.workspace.enrich("fuzziness", fuzziness_curve, Message("Trying other fuzziness"))
        if result.fuzziness is not self._points:
            self._points = result.fuzziness
            self.slider.blockSignals(True)
            self.slider.setMaximum(max(len(self._points) - 1, 0))
            self.slider.setValue(
                sum(point.fuzzifier < findings.partition.fuzzifier for point in self._points)
            )
            self.slider.blockSignals(False)
        self.scan.setVisible(findings.method.scans_sizes and result.scan is None and settled)
        for control in (self.slider, self.use, self._reading):
            control.setVisible(bool(self._points))
        if self._points:
            point = self._points[self.slider.value()]
            self.use.setText(say("Use s = {fuzzifier:g}", fuzzifier=point.fuzzifier))
            self.use.setMinimumWidth(
                self.use.sizeHint().width() + 12 * (5 - len(f"{point.fuzzifier:g}")) // 2
            )
            self.use.setEnabled(point.fuzzifier != findings.partition.fuzzifier)
            self._reading.setText(
                say("collapsed")
                if point.collapsed
                else say("Fuzzy VAF {vaf:.1%}", vaf=point.fuzzy_vaf)
            )
        return ChooseFigure(
            findings, self.measure.value(), self.slider.value() if self._points else None
        )

    def release(self) -> None:
        super().release()
        self._asked = None

    def hover_text(self, x: float, y: float) -> Sequence[Text]:
        trial = self.canvas.target_at(x, y)
        if isinstance(trial, FlowTarget):
            return describe_flow(*trial)
        if isinstance(trial, SolutionTarget) and trial.cluster is not None and self.findings:
            return describe_cluster(self.findings, trial.solution, trial.cluster)
        if not isinstance(trial, Trial):
            return ()
        return [
            size_name(trial.size),
            *(
                Message("{name}: {value}", name=name, value=measure_of(trial, key))
                for key, (name, _) in MEASURES.items()
            ),
        ]

    def click(self, x: float, y: float) -> None:
        target = self.canvas.target_at(x, y)
        if isinstance(target, SolutionTarget):
            self._open_solution(target.solution.count)
        elif isinstance(target, FuzzinessTarget):
            self.slider.setValue(target.place)
        elif isinstance(target, Trial):
            self._open(row_clusters=target.size[0], column_clusters=target.size[1] or None)

    def _use_fuzziness(self) -> None:
        if findings := self.findings:
            columns = findings.columns.count if findings.has_column_clusters else None
            self._open(
                row_clusters=findings.rows.count,
                column_clusters=columns,
                fuzzifier=self._points[self.slider.value()].fuzzifier,
            )

    def _open(self, **changes: Any) -> None:
        if self.findings is not None:
            self.workspace.open_variant(
                self.findings.result, replace(self.findings.result.settings, **changes)
            )


def _has_measures(findings: Findings) -> bool:
    return findings.method.scans_sizes or findings.method.has_fuzziness_curve
