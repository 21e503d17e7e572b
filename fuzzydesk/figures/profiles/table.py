"""A table of clusters that shows as many of its items as fit, from a given one."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, takewhile

from fuzzydesk.figures.matrix.figure import Tag
from fuzzydesk.figures.profiles.grid import INDENT, LEAST_PITCH, SMALL, ProfileGrid
from fuzzydesk.figures.toolkit.margins import TAG_LINE, tag
from fuzzydesk.figures.toolkit.names import distinct_names
from fuzzydesk.figures.toolkit.shapes import Box, Drawing, Label, Line, Page, Rect, Shape, Wants
from fuzzydesk.messages import Message, Text
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.wording.details import share_and_base
from fuzzydesk.study.wording.stability import verdict

PER_PAGE = 8
LINE, WIDEST_LINE = 16.0, 30.0
KEY_LINE = 13.0
TAG_ROOM = 22.0
TAG_LINES = 4  # on paper
MEASURED_NAMES = 100  # that set the width of all, so that it stays the same while scrolling


@dataclass(frozen=True)
class Extent:
    """What a scroll bar needs to know. It is the drawing's lowest target."""

    shown: int
    last_start: int


@dataclass(frozen=True)
class Item:
    """The pointer's target over one of the table's items."""

    place: int


def _level(shape: Shape) -> float:
    if isinstance(shape, Box):
        return shape.rect.y + shape.rect.height / 2
    return (
        shape.y
        if isinstance(shape, Label)
        else shape.points[0][1]
        if isinstance(shape, Line)
        else 0
    )


class ClusterTable(ABC):
    title: Message
    names: Sequence[str]  # of the items
    headings: Sequence[tuple[Text, str]]  # of each item: its section and its stem; either may be ""
    tagged = False  # whether a margin is kept for the column clusters' tags
    aside: Message  # what heads the last column
    aside_width = 62.0
    least_pitch = LEAST_PITCH
    blank = False  # whether it is only measured
    numbered = False  # whether numbers head the clusters, and their names are in the key

    def __init__(self, findings: Findings, first_cluster: int, picked: int | None, start: int):
        self.findings, self.picked, self.start = findings, picked, start
        self.clusters = range(first_cluster, min(first_cluster + PER_PAGE, findings.rows.count))

    @abstractmethod
    def lines_in(self, place: int) -> int: ...

    @abstractmethod
    def add_item(
        self, drawing: Drawing, grid: ProfileGrid, place: int, name: str, line: Rect
    ) -> None:
        """`line` is the first of the item's lines."""

    @abstractmethod
    def key(self) -> list[Message]: ...

    @abstractmethod
    def details(self, place: int) -> list[Text]: ...

    def measured(self, page: Page) -> list[str]:
        return list(self.names[:MEASURED_NAMES])

    def height_for(self, most: int) -> float:
        """That suits the first `most` items on a page."""
        count = min(len(self.names), most)
        return 150 + 1.1 * LINE * sum(self._lines(place, place == 0) for place in range(count))

    def draw(self, page: Page) -> Drawing:
        """Paper that is too narrow for the clusters takes them in blocks, one under another."""
        area, count = page.area, len(self.clusters)
        beside = max(int(self._grid(page).pitch * count / self.least_pitch), 1)
        blocks, items = -(-count // beside), len(self.names)
        if not (page.on_screen or self.numbered or self._has_room_for_captions(page, blocks)):
            table = copy.copy(self)
            table.numbered = True
            return ClusterTable.draw(table, page)
        if page.on_screen or beside >= count:
            return self._draw_block(page, keyed=True)
        height = (area.height - KEY_LINE * len(self._key(page, range(items - 1, items)))) / blocks
        drawing, unnamed = Drawing([], area), 0
        for number in range(blocks):
            block = copy.copy(self)
            first, end = number * count // blocks, (number + 1) * count // blocks
            block.clusters = self.clusters[first:end]
            frame = area._replace(y=area.y + number * height, height=height)
            own = replace(page, area=frame, wants=Wants())
            drawing.shapes += block._draw_block(own, keyed=False).shapes
            unnamed = max(unnamed, own.wants.unnamed)
            page.wants.cramped |= own.wants.cramped
        page.leave_unnamed(unnamed)
        start = min(self.start, unnamed)
        shown = range(start, start + items - unnamed)
        drawing.shapes += self._key_shapes(page, shown, area.y + blocks * height + 5)
        return drawing

    def holds_all(self, page: Page) -> bool:
        """Whether the page has room for every item. Quick, since none is drawn."""
        table, trial = copy.copy(self), replace(page, wants=Wants())
        table.blank = True
        ClusterTable.draw(table, trial)
        return not trial.wants.unnamed

    def _has_room_for_captions(self, page: Page, blocks: int) -> bool:
        block = copy.copy(self)
        block.clusters = self.clusters[: -(-len(self.clusters) // blocks)]
        room = block._grid(page).pitch - 12
        captions = (page.tr(self.findings.rows.caption(cluster)) for cluster in self.clusters)
        return all(
            " ".join(page.wrapped(own, room, bold=True, most=TAG_LINES)).split() == own.split()
            for own in captions
        )

    def _caption(self, cluster: int) -> Text:
        rows = self.findings.rows
        return rows.marks[cluster] if self.numbered else rows.caption(cluster)

    def _grid(self, page: Page) -> ProfileGrid:
        return ProfileGrid.around(
            page, self.clusters, self.measured(page), TAG_ROOM * self.tagged, self.aside_width
        )

    def _draw_block(self, page: Page, *, keyed: bool) -> Drawing:
        area, findings, grid = page.area, self.findings, self._grid(page)
        captions = map(self._caption, self.clusters)
        most = 3 if page.on_screen else TAG_LINES
        lines = (page.wrapped(own, grid.pitch - 12, bold=True, most=most) for own in captions)
        tag_height = 7 + TAG_LINE * max(map(len, lines))
        top = area.y + tag_height + (34 if findings.result.stability else 20)
        count = len(self.names)
        key = self._key(page, range(count - 1, count)) if keyed else []
        room = area.bottom - top - 9 - KEY_LINE * len(key)
        last_start = self._last_start(room / LINE)
        start = min(self.start, last_start)
        sizes = accumulate(self._lines(place, place == start) for place in range(start, count))
        ends = list(takewhile(lambda end: end <= room / LINE, sizes)) or [self._lines(start, True)]
        shown = range(start, start + len(ends))
        pitch = min(room / ends[-1], WIDEST_LINE if len(shown) == count else LINE)
        page.wants.cramped |= pitch < KEY_LINE
        if len(shown) < count:
            page.leave_unnamed(count - len(shown))

        drawing = Drawing([], area, [(area, Extent(len(shown), last_start))])
        bottom, titles = top + ends[-1] * pitch, list[Label]()
        if (
            page.on_screen and shown.stop < count
        ):  # the next item's first lines show that it goes on
            bottom = top + room // pitch * pitch
            titles = self._add_items(drawing, grid, range(start, shown.stop + 1), top, pitch)
            drawing.shapes = [own for own in drawing.shapes if _level(own) < bottom]
        elif not self.blank:
            titles = self._add_items(drawing, grid, shown, top, pitch)
        if grid.overall_width:
            drawing.shapes += [grid.overall(page.fitting(Message("All rows"), 90, SMALL), top - 10)]
        drawing.shapes += [grid.aside(page.fitting(self.aside, self.aside_width, SMALL), top - 10)]
        for cluster in self.clusters:
            panel = grid.panel(cluster, area.y, bottom - area.y)
            drawing.shapes += self._heading(page, panel._replace(height=tag_height), cluster)
            if cluster == self.picked and page.on_screen:
                drawing.shapes.append(Box(panel, None, findings.rows.colours[cluster], 1.5, 3))
            drawing.targets.append((panel._replace(height=top - area.y), Tag(cluster, True)))
        for title in (own for own in titles if own.y < bottom):
            if self.picked is not None and page.on_screen:  # its frame must not strike them out
                width = page.width_of(title.text, bold=True) + 3
                behind = Rect(title.x, title.y - pitch / 2, width, pitch - 2)
                drawing.shapes.append(Box(behind, page.palette.paper))
            drawing.shapes.append(title)
        key_top = 14 + (bottom if len(shown) == count or not page.on_screen else top + room)
        drawing.shapes += self._key_shapes(page, shown, key_top) if keyed else []
        return drawing

    def _key_shapes(self, page: Page, shown: range, top: float) -> list[Shape]:
        return [
            Label(page.area.x, top + KEY_LINE * line, text, page.palette.muted, size=SMALL)
            for line, text in enumerate(self._key(page, shown))
        ]

    def _new_headings(self, place: int, first: bool) -> list[tuple[int, Text]]:
        """Those that change at this item, each with its depth. At the top, all are repeated."""
        own, before = self.headings[place], ("", "") if first else self.headings[place - 1]
        return [
            (depth, text)
            for depth, text in enumerate(own)
            if text and own[: depth + 1] != before[: depth + 1]
        ]

    def _lines(self, place: int, first: bool) -> int:
        return len(self._new_headings(place, first)) + self.lines_in(place)

    def _last_start(self, lines: float) -> int:
        """From which the last item is still shown."""
        start, below = len(self.names) - 1, 0
        while start:
            below += self._lines(start, False)
            if below + self._lines(start - 1, True) > lines:
                break
            start -= 1
        return start

    def _add_items(
        self, drawing: Drawing, grid: ProfileGrid, shown: range, top: float, pitch: float
    ) -> list[Label]:
        """Returns the headings between them, which are to be drawn last."""
        page, palette, y, titles = grid.page, grid.page.palette, top + pitch / 2, []
        # Bold letters are wider than those that names are shortened for.
        rooms = [
            (grid.name_room - INDENT * bool(self.headings[place][1]))
            * (0.88 if self.lines_in(place) > 1 else 1)
            for place in shown
        ]
        names = distinct_names(page, [self.names[place] for place in shown], rooms)
        for place, name in zip(shown, names, strict=True):
            for depth, text in self._new_headings(place, place == shown.start):
                text = page.fitting(text, grid.right - grid.left - 6, bold=True)
                colour = palette.ink if depth else palette.accent
                titles.append(Label(grid.left + 3, y + 1, text, colour, bold=True))
                y += pitch
            line, lines = grid.band(y, pitch), self.lines_in(place)
            if lines > 1 or place % 2 == 0:
                drawing.shapes.append(Box(line, palette.tint if lines > 1 else palette.panel))
            drawing.targets.append((line._replace(height=pitch * lines), Item(place)))
            self.add_item(drawing, grid, place, name, line)
            y += pitch * lines
        return titles

    def _key(self, page: Page, shown: range) -> list[str]:
        said = [*self._parts_shown(shown), *self.key()]
        return page.wrapped(" ".join(map(page.tr, said)), page.area.width, SMALL)

    def _parts_shown(self, shown: range) -> Iterable[Message]:
        rows = self.findings.rows
        for cluster in self.clusters if self.numbered else ():
            if name := rows.name(cluster):
                yield Message("{mark}: {name}.", mark=rows.marks[cluster], name=name)
        if len(self.clusters) < self.findings.rows.count:
            first, last = self.clusters[0] + 1, self.clusters[-1] + 1
            yield Message("Clusters {first} to {last}.", first=first, last=last)
        if len(shown) < len(self.names):
            said = Message("Columns {first} to {last} of {count}.")
            yield said.given(first=shown.start + 1, last=shown.stop, count=len(self.names))

    def _heading(self, page: Page, rect: Rect, cluster: int) -> list[Shape]:
        rows, palette, middle = self.findings.rows, page.palette, rect.x + rect.width / 2
        size, widest = (
            page.tr(share_and_base(rows.shares[k], int(rows.sizes[k])))
            for k in (cluster, rows.sizes.argmax())
        )
        if page.width_of(widest, SMALL) > rect.width:
            size = page.tr(Message("{share:.0%}", share=rows.shares[cluster]))
        shapes = [
            *tag(page, rect, page.tr(self._caption(cluster)), rows.colours[cluster]),
            Label(middle, rect.bottom + 10, size, palette.muted, 0.5, SMALL),
        ]
        if found := verdict(self.findings.result.stability, rows, cluster):
            score, word = found
            said = Message("{verdict} ({score:.2f})", score=score, verdict=word)
            text = page.fitting(said, rect.width, SMALL, True)
            colour = palette.ink if word == Message("stable") else palette.warning
            shapes.append(Label(middle, rect.bottom + 24, text, colour, 0.5, SMALL, True))
        return shapes
