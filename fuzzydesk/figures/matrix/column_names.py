"""The names under the matrix: level, slanted, upright or in two tiers, as the room allows."""

import re
from enum import Enum, auto

from fuzzydesk.figures.matrix.row_names import PITCH, TIERED_PITCH, some_names, widest
from fuzzydesk.figures.toolkit.names import distinct_names
from fuzzydesk.figures.toolkit.ruler import Ruler
from fuzzydesk.figures.toolkit.shapes import TEXT, Label, Line, Page, Rect, Shape
from fuzzydesk.messages import count_columns

ONE_LINE = 20.0
SLANTED_PITCH = 24.0
SLANT = 0.71  # the height that a slanted name takes, for each unit of its length
INDENT = 5.0
MOST_LINES = 3
NAME_GAP = 3.0  # between two names, for which their letters are made a little smaller
FILLED = 0.85  # how much of its lines a broken name fills


class Style(Enum):
    COUNT = auto()  # too many to name
    LEVEL = auto()
    SLANTED = auto()
    UPRIGHT = auto()
    TIERED = auto()


class ColumnNames:
    def __init__(self, page: Page, ruler: Ruler, most: float, *, may_slant: bool) -> None:
        """`most` is the greatest height that they may take."""
        self._page, self._ruler = page, ruler
        self._pitch = pitch = ruler.length / len(ruler.visible)
        self._named, length = ruler.labelled(PITCH), widest(page, some_names(ruler.clusters))
        self._length = length
        self._style, self.height = Style.UPRIGHT, min(length + INDENT, most)
        if not self._named:
            self._style, self.height = Style.COUNT, ONE_LINE
        elif length + 4 < pitch:
            self._style, self.height = Style.LEVEL, ONE_LINE
        elif may_slant and pitch >= SLANTED_PITCH:
            self._style, self.height = Style.SLANTED, min(length * SLANT + 14, most)
        elif len(self._named) < ruler.nameable and 2 * (length + INDENT) <= 1.8 * most:
            tiered = ruler.labelled(TIERED_PITCH)
            if len(tiered) == ruler.nameable:
                self._style, self.height, self._named = Style.TIERED, 2 * (length + INDENT), tiered

    def shapes(self, plot: Rect) -> list[Shape]:
        page, ruler, y = self._page, self._ruler, plot.bottom
        ink, muted = page.palette.ink, page.palette.muted
        page.leave_unnamed(ruler.nameable - len(self._named), across=True)
        page.wants.crowded |= self._style is Style.UPRIGHT and self.height < self._length + INDENT
        if self._style is Style.COUNT:
            shown = ruler.clusters.order[ruler.visible.start : ruler.visible.stop]
            text = page.tr(count_columns(ruler.clusters.number_of(shown)))
            return [Label(plot.x + plot.width / 2, y + 11, text, muted, 0.5)]
        if self._style is Style.LEVEL:
            return [Label(x, y + 11, name, ink, 0.5) for name, x in self._within(self._pitch)]
        if self._style is Style.SLANTED:
            # Slanting down to the left, names must end before the page does.
            rooms = [min(self.height - 12, x - page.area.x) / SLANT for _, x in self._named]
            return [Label(x + 2, y + 7, name, ink, 1, angle=-45) for name, x in self._within(rooms)]
        if self._style is Style.UPRIGHT and self._pitch >= 2 * PITCH:
            return self._upright_lines(y + INDENT - 1, self.height - INDENT)
        tiers = 2 if self._style is Style.TIERED else 1
        shapes: list[Shape] = []
        for number, (name, x) in enumerate(self._within(self.height / tiers - INDENT)):
            drop = number % tiers * self.height / tiers
            shapes.append(Label(x, y + drop + INDENT - 1, name, ink, 1, angle=-90))
            if self._pitch < PITCH:  # wider than its column, a name must point at it
                shapes.append(Line([(x, y), (x, y + drop + 2)], muted, 0.4))
        return shapes

    def _upright_lines(self, y: float, room: float) -> list[Shape]:
        """Wide columns have room for a long name on several lines."""
        page, most = self._page, min(int(self._pitch / PITCH), MOST_LINES)
        scale = min(1.0, (self._pitch - NAME_GAP) / (most * PITCH))
        step, size, room = scale * PITCH, scale * TEXT, room / scale
        shapes: list[Shape] = []
        for name, x in self._within(most * room * FILLED):
            lines = _broken(page, name, room, most)
            first = x - step * (len(lines) - 1) / 2
            shapes += [
                Label(first + step * number, y, line, page.palette.ink, 1, size, angle=-90)
                for number, line in enumerate(lines)
            ]
        return shapes

    def _within(self, room: float | list[float]) -> list[tuple[str, float]]:
        given = [self._ruler.clusters.label_of(member) for member, _ in self._named]
        names = distinct_names(self._page, given, room)
        return [(name, x) for name, (_, x) in zip(names, self._named, strict=True)]


def _broken(page: Page, name: str, room: float, most: int) -> list[str]:
    """Between words if that loses none of the name, and otherwise between any letters."""
    for parts in (re.split("(?<= )", name), re.split(r"(?<=[ _./-])", name), list(name)):
        lines = [""]
        for part in parts:
            if lines[-1] and page.width_of((lines[-1] + part).rstrip()) > room:
                lines.append("")
            lines[-1] += part
        if len(lines) <= most and all(page.width_of(line.rstrip()) <= room for line in lines):
            break
    return [
        page.fitting(line, room)
        for line in (*lines[: most - 1], "".join(lines[most - 1 :]))
        if line
    ]
