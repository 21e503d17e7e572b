"""A panel for each cluster, with its members' curves coloured by membership, as Mfuzz has them."""

import math
from typing import NamedTuple

import numpy as np

from fuzzydesk.arrays import Floats, Ints, evenly
from fuzzydesk.figures.curves.axis import Course
from fuzzydesk.figures.matrix.figure import Tag
from fuzzydesk.figures.matrix.layers import Layer
from fuzzydesk.figures.matrix.quantity import layer_caption
from fuzzydesk.figures.toolkit.chart import Axis, Chart
from fuzzydesk.figures.toolkit.colours import LIGHT, RAMP, SELECTED, packed
from fuzzydesk.figures.toolkit.margins import tag
from fuzzydesk.figures.toolkit.shapes import Box, Drawing, Label, Line, Page, Picture, Rect, Shape
from fuzzydesk.messages import Message
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.wording.details import size_of
from fuzzydesk.study.wording.stability import verdict

PANELS = 12  # on a page
MOST_POINTS, MOST_MEAN_POINTS = 200, 2000  # on one curve
ALL_POINTS, ALL_CURVES, FEWEST_CURVES = 120_000, 6000, 30  # more on a page would be slow to draw
FAINT = 20  # the steps at the ramp's end that hardly show on the paper
MEAN = "#e66100"  # a hue that the ramp lacks
PANEL_SHAPE = 1.5  # width to height
SMALL, HEADING, KEY, INDENT = 10.0, 32.0, 34.0, 18.0
LEAST_PANEL = 150.0  # the height at which a panel's curves can be told apart
NARROW, KEY_LINES = 480.0, 12.0  # below this width, the key's sentences go under its bar
NEAR = 6.0  # pixels from a curve, within which the pointer is on it


class Panel(NamedTuple):
    """The pointer's target over a cluster's curves."""

    cluster: int
    rows: Ints
    across: Floats  # (points,)
    down: Floats  # (rows, points)

    def row_at(self, x: float, y: float) -> int | None:
        after = int(np.clip(self.across.searchsorted(x), 1, len(self.across) - 1))
        share = (x - self.across[after - 1]) / (self.across[after] - self.across[after - 1])
        heights = self.down[:, after - 1] * (1 - share) + self.down[:, after] * share
        gaps = np.nan_to_num(np.abs(heights - y), nan=np.inf)
        return int(self.rows[gaps.argmin()]) if gaps.min(initial=np.inf) < NEAR else None


def usual_layer(findings: Findings) -> Layer:
    """Scaling each column by itself bends the curves, and is undone; other steps show shapes."""
    preparation = findings.result.recipe.preparation
    return Layer.DATA if preparation.rows or preparation.values else Layer.ORIGINAL


class CurvesFigure:
    def __init__(
        self,
        findings: Findings,
        first: int = 0,
        picked: int | None = None,
        layer: Layer | None = None,
    ) -> None:
        self.findings, self.picked, self.layer = findings, picked, layer or usual_layer(findings)
        self.clusters = range(first, min(first + PANELS, findings.rows.count))
        self.title = Message("Curves of the clusters in {name}", name=findings.table.source.name)
        self._course = Course.along(findings.sequence, MOST_POINTS)
        self._mean_course = Course.along(findings.sequence, MOST_MEAN_POINTS)
        curves = min(ALL_POINTS // len(self._course.columns), ALL_CURVES)
        self._most = max(curves // len(self.clusters), FEWEST_CURVES)
        self._drawn = {k: self._some(findings.rows.members(k)) for k in self.clusters}
        self._values = {k: self._curves(rows) for k, rows in self._drawn.items()}
        tally = findings.originals if self.layer is Layer.ORIGINAL else findings.tallies
        self._means = tally.means[:, self._mean_course.columns]
        self._overall = tally.whole.means[None, self._mean_course.columns]
        self._weakest = math.floor(10 / max(findings.rows.count, 2)) / 10

    def _some(self, rows: Ints) -> Ints:
        """Evenly through the members, the weakest first so that the strongest lie on top."""
        rows = rows[evenly(len(rows), self._most)]
        return rows[np.argsort(self.findings.rows.strength[rows], kind="stable")]

    def _curves(self, rows: Ints) -> Floats:
        if self.layer is Layer.ORIGINAL:
            return self.findings.original(rows, self._course.columns)
        return self.findings.prepared[np.ix_(rows, self._course.columns)]

    def draw(self, page: Page) -> Drawing:
        key = KEY + KEY_LINES * (page.area.width < NARROW)
        area, count = page.area._replace(height=page.area.height - key), len(self.clusters)
        across = max(
            range(1, count + 1),
            key=lambda own: min(area.width / own / PANEL_SHAPE, area.height / -(-count // own)),
        )
        width, height = area.width / across, area.height / -(-count // across)
        page.wants.crowded |= height < LEAST_PANEL
        values = np.hstack([own.ravel() for own in (*self._values.values(), self._means)])
        upright = Axis.around("", values)
        drawing = Drawing(self._key(page, area.bottom + 8), page.area)
        quantity = page.fitting(layer_caption(self.findings.result.recipe, self.layer), area.height)
        middle = area.y + area.height / 2
        drawing.shapes.append(Label(area.x + 6, middle, quantity, page.palette.ink, 0.5, angle=-90))
        for place, cluster in enumerate(self.clusters):
            line, step = divmod(place, across)
            rect = Rect(area.x + step * width, area.y + line * height, width - 6, height - 4)
            beside = rect._replace(x=rect.x + INDENT, width=rect.width - INDENT)
            drawing.shapes += self._heading(page, beside, cluster)
            drawing.targets.append((rect, Tag(cluster, True)))
            below = rect._replace(y=rect.y + HEADING, height=rect.height - HEADING)
            self._add_curves(drawing, Chart(page, below, self._course.axis, upright), cluster)
            if cluster == self.picked and page.on_screen:
                frame = Rect(beside.x - 3, rect.y - 3, beside.width + 3, rect.height + 3)
                drawing.shapes.append(Box(frame, None, self.findings.rows.colours[cluster], 1.5, 3))
        return drawing

    def _heading(self, page: Page, rect: Rect, cluster: int) -> list[Shape]:
        rows = self.findings.rows
        said = page.tr(size_of(rows, rows.members(cluster)))
        if found := verdict(self.findings.result.stability, rows, cluster):
            said += " · " + page.tr(
                Message("{verdict} ({score:.2f})", score=found[0], verdict=found[1])
            )
        title = rect._replace(height=18)
        return [
            *tag(page, title, rows.caption(cluster), rows.colours[cluster]),
            Label(
                rect.x + rect.width / 2,
                title.bottom + 9,
                page.fitting(said, rect.width, SMALL),
                page.palette.muted,
                0.5,
                SMALL,
            ),
        ]

    def _add_curves(self, drawing: Drawing, chart: Chart, cluster: int) -> None:
        page, rows, ramp = chart.page, self._drawn[cluster], _ramp(chart.page)
        points = _placed(chart, self._course, self._values[cluster])
        shares = (self.findings.rows.strength[rows] - self._weakest) / (1 - self._weakest)
        colours = [ramp[round(own * (len(ramp) - 1))] for own in shares.clip(0, 1).tolist()]
        curves = list(zip(self._course.strokes(points), colours, strict=True))
        members = self.findings.rows.members(cluster)
        # All of a cluster in one colour would only hide its memberships.
        if page.selected is not None and not (chosen := page.selected[members]).all():
            marked = _placed(chart, self._course, self._curves(self._some(members[chosen])))
            curves += [(own, SELECTED) for own in self._course.strokes(marked)]
        drawing.shapes += chart.shapes
        drawing.shapes += [Line(own, colour, 0.8) for lines, colour in curves for own in lines]
        both = _placed(chart, self._mean_course, np.vstack([self._overall, self._means[cluster]]))
        overall, mean = self._mean_course.strokes(both)
        for own in overall:
            halo = Line(own, page.palette.paper, 2.2)
            drawing.shapes += [halo, Line(own, page.palette.ink, 1, dashed=True)]
        for own in mean:
            drawing.shapes += [Line(own, page.palette.paper, 4), Line(own, MEAN, 2.2)]
        if len(rows):
            panel = Panel(cluster, rows, points[0, :, 0], points[:, :, 1])
            drawing.targets.append((chart.plot, panel))

    def _key(self, page: Page, y: float) -> list[Shape]:
        area, muted, rows = page.area, page.palette.muted, self.findings.rows
        word = page.tr(Message("Membership"))
        bar = Rect(area.x + page.width_of(word, SMALL) + 30, y, 110, 10)
        said = [Message("The thick line is the mean; the dashed one, that of all rows.")]
        if rows.sizes[self.clusters].max() > self._most:
            said.append(Message("Up to {count} curves are drawn in a panel.", count=self._most))
        if len(self.clusters) < rows.count:
            first, last = self.clusters[0] + 1, self.clusters[-1] + 1
            said.append(Message("Clusters {first} to {last}", first=first, last=last))
        low = page.tr(Message("{value:,.10g}", value=self._weakest))
        x, top = (area.x, y + 20) if area.width < NARROW else (bar.right + 30, y + 5)
        lines = page.wrapped(" ".join(map(page.tr, said)), area.right - x, SMALL, most=2)
        return [
            Label(area.x, y + 5, word, muted, size=SMALL),
            Label(bar.x - 4, y + 5, low, muted, 1, SMALL),
            Picture(bar, np.array([list(map(packed, _ramp(page)))], np.uint32)),
            Label(bar.right + 4, y + 5, "1", muted, size=SMALL),
            *(
                Label(x, top + 13 * number, line, muted, size=SMALL)
                for number, line in enumerate(lines)
            ),
        ]


def _ramp(page: Page) -> list[str]:
    """The stronger a membership, the more its colour stands out from the paper."""
    return RAMP[FAINT:] if page.palette == LIGHT else RAMP[:-FAINT][::-1]


def _placed(chart: Chart, course: Course, values: Floats) -> Floats:
    """(curves, points, 2) on the page."""
    return chart.points(np.stack(np.broadcast_arrays(course.positions, values), axis=-1))
