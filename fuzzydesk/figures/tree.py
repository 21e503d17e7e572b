"""The dendrogram, beside the matrix in leaf order."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fuzzydesk.engines.hierarchy.tree import Node
from fuzzydesk.figures.colours import SELECTED, cluster_colour
from fuzzydesk.figures.layers import Layer
from fuzzydesk.figures.matrix import COLUMN_MARGIN, Cells, MatrixFigure
from fuzzydesk.figures.ruler import Ruler
from fuzzydesk.figures.shapes import Box, Drawing, Figure, Label, Line, Markers, Page, Rect, Shape
from fuzzydesk.messages import Message
from fuzzydesk.study.branches import telling_columns
from fuzzydesk.study.findings import Findings


class NodeTarget(NamedTuple):
    node: Node
    of_rows: bool


@dataclass(frozen=True)
class Heights:
    """Where each split stands between the root's end, `start`, and the leaves' end."""

    start: float
    end: float
    leaves: int
    of_rows: bool

    @property
    def step(self) -> float:
        return (self.end - self.start) / (self.leaves + 0.1)

    def of_cut(self, clusters: float) -> float:
        return self.start + (clusters - 0.55) * self.step

    def of_node(self, node: Node) -> float:
        return self.of_cut(node.clusters - 0.5) if node.children else self.end

    def cut_at(self, x: float, y: float) -> int:
        clusters = ((x if self.of_rows else y) - self.start) / self.step + 0.55
        return int(np.clip(round(clusters), 1, self.leaves))


def main_figure(findings: Findings) -> Figure:
    has_tree = findings.rows.branching or findings.columns.branching
    return TreeFigure(findings) if has_tree else MatrixFigure(findings)


class TreeFigure:
    def __init__(
        self,
        findings: Findings,
        layer: Layer = Layer.DATA,
        folded: frozenset[NodeTarget] = frozenset(),
        picked: NodeTarget | None = None,
    ) -> None:
        self.findings, self.folded, self.picked = findings, folded, picked
        self._matrix = MatrixFigure(findings, layer)
        self.title = Message("Tree of clusters in {name}", name=findings.table.source.name)
        self._telling: dict[Node, str] = {}

    def draw(self, page: Page) -> Drawing:
        rows, columns, area = self.findings.rows, self.findings.columns, page.area
        left = (
            area.width * min(0.2 + 0.045 * rows.branching.tree.leaves, 0.42)
            if rows.branching
            else 0.0
        )
        top = area.height * (0.17 if left else 0.3) if columns.branching else 0.0
        drawing = self._matrix.draw(page, left, top)
        cells, plot = drawing.targets[0][1], drawing.plot
        assert isinstance(cells, Cells)
        if rows.branching:
            heights = Heights(area.x + 4, area.x + left, rows.branching.tree.leaves, True)
            _Dendrogram(self, page, drawing, cells.rows, heights).draw()
        if columns.branching:
            end = plot.y - (COLUMN_MARGIN if columns.count > 1 else 2) - 1
            _Dendrogram(
                self,
                page,
                drawing,
                cells.columns,
                Heights(end - top + 4, end, columns.branching.tree.leaves, False),
            ).draw()
        return drawing

    def telling(self, node: Node) -> str:
        if node not in self._telling:
            self._telling[node] = ", ".join(
                self.findings.table.names[c] for c in telling_columns(self.findings, node, 2)
            )
        return self._telling[node]


class _Dendrogram:
    """One tree. "Along" runs with the members, and "height" from the root to the leaves."""

    def __init__(
        self, figure: TreeFigure, page: Page, drawing: Drawing, ruler: Ruler, heights: Heights
    ) -> None:
        self.figure, self.page, self.drawing, self.ruler, self.heights = (
            figure,
            page,
            drawing,
            ruler,
            heights,
        )
        self.side, self.of_rows = ruler.clusters, heights.of_rows
        assert self.side.branching is not None
        self.nodes, self.polarizations = (
            self.side.branching.tree.nodes,
            self.side.branching.polarizations,
        )
        self.cut = self.side.branching.tree.cut(self.side.count)
        self.edges = ruler.position(self.side.leaf_starts).tolist()
        self.along = [0.0] * len(self.nodes)
        for number, node in reversed(list(enumerate(self.nodes))):
            ends = (
                [self.edges[node.first], self.edges[node.end]]
                if self._is_tip(node)
                else [self.along[c] for c in node.children]
            )
            if self._is_tip(node) and self._visible(*ends):
                ends = list(map(ruler.clamp, ends))
            self.along[number] = sum(ends) / 2
        self.taken: list[Rect] = []

    def _is_tip(self, node: Node) -> bool:
        return not node.children or NodeTarget(node, self.of_rows) in self.figure.folded

    def _visible(self, low: float, high: float) -> bool:
        return high >= self.ruler.start and low <= self.ruler.start + self.ruler.length

    def _point(self, along: float, height: float) -> tuple[float, float]:
        along = self.ruler.clamp(along)
        return (height, along) if self.of_rows else (along, height)

    def _colour(self, node: Node) -> str:
        for cluster, top in enumerate(self.cut):
            if top.first <= node.first and node.end <= top.end and len(self.cut) > 1:
                return cluster_colour(cluster, of_rows=self.of_rows)
        return self.page.palette.muted

    def draw(self) -> None:
        shown = [0]
        for number in shown:
            shown += () if self._is_tip(self.nodes[number]) else self.nodes[number].children
        self._axis()
        for number in shown:
            self._branch(number)
        for number in sorted(shown):
            self._node(number)

    def _axis(self) -> None:
        """The number of clusters at each height, and the cut."""
        palette, heights, plot, shapes = (
            self.page.palette,
            self.heights,
            self.drawing.plot,
            self.drawing.shapes,
        )
        low, high = self.ruler.start, self.ruler.start + self.ruler.length
        stride = int(np.ceil(17 / heights.step))
        for count in range(1, heights.leaves + 1):
            at, is_cut = heights.of_cut(count), count == self.side.count
            if is_cut or ((count - 1) % stride == 0 and abs(count - self.side.count) >= stride):
                x, y = (at, plot.y - 13) if self.of_rows else (plot.x - 14, at)
                if is_cut:
                    shapes.append(Box(Rect(x - 11, y - 8, 22, 16), palette.accent, radius=8))
                    shapes.append(
                        Line(
                            [self._point(low, at), self._point(high, at)], palette.accent, 1.5, True
                        )
                    )
                    grip = (
                        Rect(at - 7, plot.y - 22, 14, plot.height + 22)
                        if self.of_rows
                        else Rect(plot.x - 26, at - 6, plot.width + 26, 12)
                    )
                    self.drawing.targets.append((grip, heights))
                shapes.append(
                    Label(
                        x,
                        y,
                        str(count),
                        palette.paper if is_cut else palette.muted,
                        0.5,
                        10,
                        is_cut,
                    )
                )
        if self.of_rows:
            room = heights.end - heights.start
            shapes.append(
                Label(
                    heights.start,
                    plot.y - 31,
                    self.page.fitting(Message("Number of clusters"), room),
                    palette.muted,
                )
            )
            key = (
                Message("Nodes: size · polarization")
                if heights.leaves > 1
                else Message("No split was kept")
            )
            shapes.append(
                Label(
                    heights.start,
                    plot.bottom + 11,
                    self.page.fitting(key, room - 30, 10),
                    palette.muted,
                    size=10,
                )
            )
            self.drawing.targets.insert(0, (Rect(heights.start, plot.y - 22, room, 20), heights))

    def _branch(self, number: int) -> None:
        node, along = self.nodes[number], self.along[number]
        height, colour, shapes = self.heights.of_node(node), self._colour(node), self.drawing.shapes
        begin = (
            self.heights.start
            if node.parent is None
            else self.heights.of_node(self.nodes[node.parent])
        )
        if self._visible(along, along):
            shapes.append(Line([self._point(along, begin), self._point(along, height)], colour, 2))
        if not node.children:
            return
        ends = (
            [self.edges[node.first], self.edges[node.end]]
            if self._is_tip(node)
            else [self.along[c] for c in node.children]
        )
        if not self._visible(*ends):
            return
        if self._is_tip(node):
            corners = [
                self._point(ends[0] + 2, self.heights.end),
                self._point(ends[1] - 2, self.heights.end),
            ]
            shapes.append(
                Line(
                    [self._point(along, height), *corners, self._point(along, height)], colour, 1.5
                )
            )
        else:
            shapes.append(Line([self._point(end, height) for end in ends], colour, 2))

    def _node(self, number: int) -> None:
        node, along, palette = self.nodes[number], self.along[number], self.page.palette
        if not self._visible(along, along):
            return
        target = NodeTarget(node, self.of_rows)
        x, y = self._point(along, self.heights.of_node(node) - (0 if node.children else 4))
        picked = target == self.figure.picked and self.page.on_screen
        fill = SELECTED if picked else self._colour(node) if self._is_tip(node) else palette.paper
        self.drawing.shapes.append(
            Markers(np.array([[x, y]]), fill, 0, 11 if picked else 8, 1, self._colour(node))
        )
        self.drawing.targets.append((Rect(x - 8, y - 8, 16, 16), target))
        size = len(self.side.under(node))
        if not node.children:
            if self.of_rows:
                self._caption(x - 7, y - 8, Message("{n}", n=size), 1, palette.ink, 60)
            return
        facts = Message("{n} · {polarization:.2f}", n=size, polarization=self.polarizations[number])
        if not self.of_rows:
            self._caption(x + 7, y - 7, facts, 0, palette.ink, 90)
            return
        room = self.heights.end - x - 14
        gap = abs(self.along[node.children[0]] - self.along[node.children[1]])
        if (
            gap > 20
            and not self._is_tip(node)
            and self._caption(x + 8, y - (6 if gap > 44 else 0), facts, 0, palette.ink, room)
        ):
            if gap > 44:
                self._caption(
                    x + 8, y + 7, self.figure.telling(node), 0, palette.muted, room, shorten=True
                )
        else:
            self._caption(x - 7, y - 8, facts, 1, palette.ink, x - self.heights.start)

    def _caption(
        self,
        x: float,
        y: float,
        text: Message | str,
        anchor: float,
        colour: str,
        room: float,
        *,
        shorten: bool = False,
    ) -> bool:
        """Write it only where it covers no other."""
        line = self.page.fitting(text, room if shorten else 1e9, 10)
        width = self.page.width_of(line, 10)
        rect = Rect(x - anchor * width - 1, y - 5.5, width + 2, 11)
        if not line or width > room or any(rect.touches(other) for other in self.taken):
            return False
        self.taken.append(rect)
        shapes: list[Shape] = [
            Box(rect, self.page.palette.paper),
            Label(x, y, line, colour, anchor, 10),
        ]
        self.drawing.shapes += shapes
        return True
