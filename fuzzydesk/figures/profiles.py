"""Each cluster against the whole table, column by column, in original units."""

import numpy as np

from fuzzydesk.arrays import Ints
from fuzzydesk.figures.colours import cluster_colour, ink_on, mixed
from fuzzydesk.figures.matrix import Tag
from fuzzydesk.figures.shapes import Box, Drawing, Label, Line, Page, Rect, Shape
from fuzzydesk.messages import Message, count_rows
from fuzzydesk.study.findings import Findings
from fuzzydesk.study.trust import verdict

PER_PAGE = 8
MOST_GROUPS = 6


class ProfilesFigure:
    def __init__(self, findings: Findings, first: int = 0, picked: int | None = None) -> None:
        self.findings, self.picked = findings, picked
        self.clusters = range(first, min(first + PER_PAGE, findings.rows.count))
        self.title = Message("Profiles of the clusters in {name}", name=findings.table.source.name)

    def _columns(self, room: int) -> Ints:
        """Those that tell the clusters apart best, grouped by their own cluster."""
        columns = self.findings.columns
        power = (
            self.findings.rows.sizes[self.clusters] ** 0.5
            @ self.findings.tallies.contrasts[self.clusters] ** 2
        )
        chosen = columns.order[np.argsort(-power[columns.order], kind="stable")[:room]]
        return chosen[np.argsort(columns.labels[chosen], kind="stable")]

    def draw(self, page: Page) -> Drawing:
        findings, area, palette = self.findings, page.area, page.palette
        known, rows = findings.groups, findings.rows
        groups = (
            np.sort(np.argsort(-known.counts.sum(axis=0), kind="stable")[:MOST_GROUPS]).tolist()
            if known
            else []
        )
        head = 54 if findings.result.stability else 40
        room = area.height - head - 22 - (22 + 14 * len(groups) if groups else 0)
        columns = self._columns(max(int(room / 14), 1)).tolist()
        pitch = min(room / len(columns), 44)
        names = [findings.table.names[column] for column in columns] + (
            [known.groups[g] for g in groups] if known else []
        )
        tags = 22 if findings.columns.count > 1 else 0
        left = (
            area.x
            + tags
            + min(max(90, *(page.width_of(name[:80]) for name in names)), 0.24 * area.width)
            + 8
        )
        start = left + 62
        width = min((area.right - start) / len(self.clusters), 240)
        top, bottom = area.y + head, area.y + head + pitch * len(columns)
        reach = max(float(np.abs(findings.tallies.contrasts[self.clusters][:, columns]).max()), 1.0)
        drawing = Drawing([], area)
        shapes = drawing.shapes

        shapes.append(
            Label(
                start - 10,
                top - 10,
                page.fitting(Message("All rows"), 90, 10),
                palette.muted,
                1,
                10,
            )
        )
        for line, column in enumerate(columns):
            y = top + (line + 0.5) * pitch
            if line % 2 == 0:
                shapes.append(
                    Box(
                        Rect(
                            area.x + tags,
                            y - pitch / 2,
                            start + width * len(self.clusters) - area.x - tags,
                            pitch,
                        ),
                        palette.panel,
                    )
                )
            shapes.append(
                Label(
                    area.x + tags + 3,
                    y,
                    page.fitting(names[line], left - area.x - tags - 6),
                    palette.ink,
                )
            )
            shapes.append(
                Label(
                    start - 10,
                    y,
                    self._number(page, findings.originals.whole.means[column], 54),
                    palette.muted,
                    1,
                    10,
                )
            )
        for cluster in np.unique(findings.columns.labels[columns]).tolist() if tags else ():
            lines = np.flatnonzero(findings.columns.labels[columns] == cluster)
            rect, colour = (
                Rect(area.x, top + lines[0] * pitch + 0.5, 18, len(lines) * pitch - 1),
                cluster_colour(cluster, of_rows=False),
            )
            shapes += [
                Box(rect, colour, radius=2),
                Label(
                    rect.x + 9,
                    rect.y + rect.height / 2,
                    findings.columns.marks[cluster],
                    ink_on(colour),
                    0.5,
                    10,
                    True,
                ),
            ]
            drawing.targets.append((rect, Tag(cluster, False)))

        for place, cluster in enumerate(self.clusters):
            panel = Rect(start + place * width + 2, area.y, width - 4, bottom - area.y)
            shapes += self._heading(page, panel, cluster)
            shapes += self._bars(
                page, panel._replace(y=top, height=bottom - top), cluster, columns, reach
            )
            if cluster == self.picked and page.on_screen:
                shapes.append(Box(panel, None, cluster_colour(cluster), 1.5, 3))
            drawing.targets.append((panel, Tag(cluster, True)))
        if known:
            heading = Message(
                "Share in each known group of {name} (adjusted Rand index {agreement:.2f})",
                name=known.name[:40],
                agreement=known.agreement,
            )
            shapes.append(
                Label(
                    area.x + tags + 3,
                    bottom + 13,
                    page.fitting(heading, area.width, 10, True),
                    palette.muted,
                    size=10,
                    bold=True,
                )
            )
            for line, group in enumerate(groups):
                y = bottom + 29 + 14 * line
                shapes.append(
                    Label(
                        area.x + tags + 3,
                        y,
                        page.fitting(known.groups[group], left - area.x - tags - 6),
                        palette.ink,
                    )
                )
                shapes.append(
                    Label(
                        start - 10,
                        y,
                        page.tr(
                            Message(
                                "{share:.0%}",
                                share=known.counts[:, group].sum() / max(known.counts.sum(), 1),
                            )
                        ),
                        palette.muted,
                        1,
                        10,
                    )
                )
                for place, cluster in enumerate(self.clusters):
                    share, x = (
                        known.counts[cluster, group] / max(known.counts[cluster].sum(), 1),
                        start + place * width + 6,
                    )
                    shapes.append(
                        Box(
                            Rect(x, y - 4, share * max(width - 48, 0), 8),
                            mixed(cluster_colour(cluster), palette.paper, 0.35),
                        )
                    )
                    shapes.append(
                        Label(
                            x + width - 12,
                            y,
                            page.tr(Message("{share:.0%}", share=share)),
                            palette.ink,
                            1,
                            10,
                        )
                    )
            bottom += 22 + 14 * len(groups)

        key = [
            Message(
                "Numbers are means in original units. Bars show how far above (right) or below "
                "(left) the table a cluster lies."
            )
        ]
        if len(columns) < len(findings.columns.order):
            key.insert(
                0,
                Message(
                    "The {shown} most telling of {count} columns.",
                    shown=len(columns),
                    count=len(findings.columns.order),
                ),
            )
        if len(self.clusters) < rows.count:
            key.insert(
                0,
                Message(
                    "Clusters {first} to {last}",
                    first=self.clusters[0] + 1,
                    last=self.clusters[-1] + 1,
                ),
            )
        shapes.append(
            Label(
                area.x,
                bottom + 14,
                page.fitting(" · ".join(map(page.tr, key)), area.width, 10),
                palette.muted,
                size=10,
            )
        )
        return drawing

    @staticmethod
    def _number(page: Page, value: float, room: float) -> str:
        text = page.tr(Message("{value}", value=float(value)))
        return (
            text
            if page.width_of(text, 10) <= room
            else page.tr(Message("{value:.2g}", value=value))
        )

    def _heading(self, page: Page, panel: Rect, cluster: int) -> list[Shape]:
        rows, colour, middle = (
            self.findings.rows,
            cluster_colour(cluster),
            panel.x + panel.width / 2,
        )
        shapes: list[Shape] = [
            Box(panel._replace(height=20), colour, radius=3),
            Label(
                middle,
                panel.y + 10,
                page.fitting(rows.title(cluster), panel.width - 6, bold=True),
                ink_on(colour),
                0.5,
                bold=True,
            ),
            Label(
                middle,
                panel.y + 30,
                page.fitting(count_rows(int(rows.sizes[cluster])), panel.width, 10),
                page.palette.muted,
                0.5,
                10,
            ),
        ]
        if found := verdict(self.findings.result.stability, rows, cluster):
            text = page.fitting(
                Message("{verdict} ({score:.2f})", score=found[0], verdict=found[1]),
                panel.width,
                10,
                True,
            )
            shapes.append(
                Label(
                    middle,
                    panel.y + 44,
                    text,
                    page.palette.ink if found[1] == Message("stable") else page.palette.warning,
                    0.5,
                    10,
                    True,
                )
            )
        return shapes

    def _bars(
        self, page: Page, panel: Rect, cluster: int, columns: list[int], reach: float
    ) -> list[Shape]:
        middle, pitch, colour = (
            panel.x + panel.width / 2,
            panel.height / len(columns),
            cluster_colour(cluster),
        )
        shapes: list[Shape] = []
        for line, column in enumerate(columns):
            contrast, y = (
                self.findings.tallies.contrasts[cluster, column],
                panel.y + (line + 0.5) * pitch,
            )
            length, thickness = contrast / reach * (panel.width / 2 - 3), min(pitch - 4, 18)
            shapes.append(
                Box(
                    Rect(min(middle, middle + length), y - thickness / 2, abs(length), thickness),
                    colour,
                )
            )
            mean = self._number(
                page, self.findings.originals.means[cluster, column], panel.width / 2 - 3
            )
            shapes.append(
                Label(
                    middle - (4 if length > 0 else -4),
                    y,
                    mean,
                    page.palette.ink,
                    float(length > 0),
                    10,
                    bool(abs(contrast) >= 0.8),
                )
            )
        return [*shapes, Line([(middle, panel.y), (middle, panel.bottom)], page.palette.muted, 0.8)]
