"""The criterion step by step, live while the engine runs."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from fuzzydesk.figures.descent.figure import LEAST_SPAN, MEANING, curves
from fuzzydesk.figures.toolkit.colours import Palette, series_colour
from fuzzydesk.gui.theme import colours
from fuzzydesk.gui.widgets import column, describe, label, row, tool
from fuzzydesk.gui.wording import say, tr
from fuzzydesk.gui.workspace.workspace import Workspace
from fuzzydesk.messages import Message
from fuzzydesk.study.results.result import Trace


class DescentPanel(QWidget):
    def __init__(self, workspace: Workspace, enlarge: QAction) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: tuple[Trace, Palette] | None = None
        self.plot = pg.PlotWidget(enableMenu=False)
        self.plot.setObjectName("descent")
        self.plot.setFixedHeight(124)
        self.plot.setMouseEnabled(False, False)
        self.plot.hideButtons()
        self.plot.getPlotItem().setContentsMargins(2, 8, 8, 2)
        describe(
            self.plot,
            Message("Descent"),
            MEANING,
        )
        small = self.font()
        small.setPointSizeF(small.pointSizeF() * 0.85)
        for side in ("left", "bottom"):
            self.plot.getAxis(side).setStyle(
                tickFont=small, maxTickLevel=1, maxTextLevel=0, tickLength=3
            )
        self.plot.getAxis("left").tickStrings = lambda values, *_: tick_labels(values)
        self.plot.getAxis("left").setTickDensity(1.3)
        self._legend = self.plot.addLegend(
            offset=(-1, 1), labelTextSize=f"{small.pointSizeF():.0f}pt", verSpacing=-8
        )
        self.search = self.plot.plot(antialias=True)
        self.descent = self.plot.plot(antialias=True)
        self._hint = pg.TextItem(anchor=(0.5, 0.5))
        self._hint.setFont(small)
        self.plot.addItem(self._hint, ignoreBounds=True)
        self._meaning = label(Message("Misfit by step; lower is better"), "muted")
        self.enlarge = tool(
            Message("Enlarge"),
            Message("Show the descent as a view, to read or export"),
            enlarge.trigger,
        )
        self.enlarge.setEnabled(enlarge.isEnabled())
        enlarge.enabledChanged.connect(self.enlarge.setEnabled)
        self._meaning.setFont(small)
        self.setLayout(
            column(
                row(label(Message("Descent"), "section"), None, self.enlarge),
                self.plot,
                self._meaning,
                spacing=2,
            )
        )
        workspace.runner.traced.connect(self._show)
        workspace.changed.connect(self._show_selected)
        self._show_selected()

    def _show_selected(self) -> None:
        running = self._workspace.runner.running
        self._hint.setText(
            say("Looking at the table first…")
            if running
            else say("The misfit falls here as it runs")
        )
        if not running:
            entry = self._workspace.entry
            self._show(entry.result.trace if entry else ())

    def _show(self, trace: Trace) -> None:
        palette = colours()
        if self._shown == (trace, palette):
            return
        self._shown = trace, palette
        self.plot.setBackground(palette.paper)
        self._legend.clear()
        self._legend.setLabelTextColor(palette.muted)
        trace = tuple(point for point in trace if np.isfinite(point[1]))  # huge values overflow
        stages = curves(trace)
        for number, curve in enumerate((self.search, self.descent)):
            name, points = stages[number] if number < len(stages) else ("", [])
            steps, misfits = np.reshape(points, (-1, 2)).T
            curve.setData(
                steps,
                misfits,
                pen=pg.mkPen(series_colour(4) if number else palette.accent, width=2),
            )
            if points:
                self._legend.addItem(curve, tr(name))
        values = [value for _, value in trace] or [0.0]
        least = LEAST_SPAN * abs(values[-1])
        self.plot.setLimits(minYRange=least)
        late_fall = values[len(values) // 2] > (max(values) + min(values)) / 2
        corner = (0, 1) if late_fall else (1, 0)  # away from the curve
        self._legend.anchor(corner, corner)
        for side in ("left", "bottom"):
            self.plot.showAxis(side, bool(trace))
            self.plot.getAxis(side).setPen(palette.rule)
            self.plot.getAxis(side).setTextPen(palette.muted)
        self._hint.setColor(palette.muted)
        self._hint.setVisible(not trace)
        if trace:
            self.plot.enableAutoRange()
            if max(values) - min(values) < least:  # pyqtgraph would keep the last trace's span
                self.plot.setYRange(values[0] - least / 2, values[0] + least / 2)
        else:
            self.plot.setRange(xRange=(-1, 1), yRange=(-1, 1))


def tick_labels(values: Sequence[float]) -> list[str]:
    """With as many digits as tell them apart."""
    for digits in range(4, 16):
        labels = [
            tr.format_field(float(f"{value:.{digits}g}"), f",.{max(digits, 7)}g")
            for value in values
        ]
        if len(set(labels)) == len(set(values)):
            break
    return labels
