"""Names beside a map's points and arrows. One that must stand off gets a line to its point."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fuzzydesk.arrays import Flags, Floats
from fuzzydesk.figures.toolkit.colours import ink_on
from fuzzydesk.figures.toolkit.free_space import FreeSpace
from fuzzydesk.figures.toolkit.names import distinct_names
from fuzzydesk.figures.toolkit.shapes import TEXT, Box, Label, Line, Page, Rect, Shape

HEIGHT = TEXT
FAR = (6.0, 14.0, 23.0, 34.0, 48.0, 64.0, 82.0, 104.0)  # from a point, where its name is tried
TURNS = (0, 180, 90, -90, 35, -35, 145, -145, 62, -62, 118, -118, 17, -17, 163, -163)  # degrees
MOST_TRIES = 12  # free places, for one whose line is free too
OUTWARD = (0, 35, -35, 70, -70, 105, -105)  # from an arrow's own direction
MOST_PAIRS = 25_000  # names times points; in a denser crowd, clear places are not worth seeking
HEAD = 6.0


class Look(NamedTuple):
    colour: str
    distances: Sequence[float] = FAR
    bold: bool = False
    insistent: bool = False  # whether it may cover points, rather than be left out


class Labeller:
    def __init__(self, page: Page, plot: Rect, points: Floats, size: float) -> None:
        self._page, self._plot, self._points = page, plot, points
        # Free of everything; free of all but points; and free of names.
        self._clear, self._unwritten, self._names = (FreeSpace(plot) for _ in range(3))
        self._clear.take(
            *(Rect(x - size / 2, y - size / 2, size, size) for x, y in points.tolist())
        )
        self.shapes: list[Shape] = []

    def _cover(self, *rects: Rect) -> None:
        self._clear.take(*rects)
        self._unwritten.take(*rects)

    def arrows(self, names: list[str], origin: Floats, tips: Floats) -> None:
        ink = self._page.palette.ink
        headings = np.degrees(np.arctan2(*(tips - origin).T[::-1])).tolist()
        for (x, y), heading in zip(tips.tolist(), headings, strict=True):
            barbs = [_moved(x, y, HEAD, heading + turn) for turn in (155, -155)]
            self.shapes += [
                Line([(origin[0], origin[1]), (x, y)], ink, 0.9),
                Line([barbs[0], (x, y), barbs[1]], ink, 0.9),
            ]
            shaft = np.linspace(origin, (x, y), 25).tolist()
            self._cover(*(Rect(along - 1, down - 1, 2, 2) for along, down in shaft))
        turns = [[heading + turn for turn in OUTWARD] for heading in headings]
        self._page.leave_unnamed(self.name(names, tips, Look(ink, insistent=True), turns))

    def name(
        self,
        names: list[str],
        points: Floats,
        look: Look,
        turns: Sequence[Sequence[float]] | None = None,
    ) -> int:
        """The most crowded points choose first. Returns how many names found no place."""
        page, width = self._page, self._plot.width
        room = min(max(150.0, 0.25 * width if turns else 0), 0.45 * width)  # arrows are few
        texts = [
            page.fitting(own, room, bold=look.bold) for own in distinct_names(page, names, room)
        ]
        gaps = np.linalg.norm(points[:, None] - points, axis=2)
        waiting = np.argsort(-np.exp(-gaps / HEIGHT).sum(axis=1), kind="stable").tolist()
        # What the name and its line must each keep off, from the ideal to the bearable.
        rules = [(self._clear, self._clear), (self._clear, self._names)]
        if look.insistent:
            rules += [(self._unwritten, self._names), (self._unwritten, FreeSpace(self._plot))]
        hopeless = look.insistent and len(names) * len(self._points) > MOST_PAIRS
        for rule, (space, way) in list(enumerate(rules))[2 * hopeless :]:
            page.wants.crowded |= rule == 1 and bool(waiting)
            for number in list(waiting):
                point, text = points[number], texts[number]
                width = page.width_of(text, bold=look.bold) + 2
                places = _places(point, width, look.distances, turns[number] if turns else TURNS)
                usable = space.are_free(places)
                if rule == 0:
                    usable &= ~self._mistakable(places, point)
                for place in places[usable][:MOST_TRIES].tolist():
                    if self._write(text, Rect(*place), point, look, way):
                        waiting.remove(number)
                        break
        return len(waiting)

    def _mistakable(self, places: Floats, point: Floats) -> Flags:
        """Whether another point stands as close to each place as a named point does."""
        apart = np.abs(self._points - point).max(axis=1)
        others = self._points[(apart > 0) & (apart < FAR[-1] + places[0, 2])][:, None]
        nearest = np.clip(others, places[:, :2], places[:, :2] + places[:, 2:])
        return np.asarray((np.abs(others - nearest).max(axis=2) < FAR[0] + 1).any(axis=0))

    def badge(self, x: float, y: float, text: str, colour: str) -> None:
        """A cluster's mark, as near to its middle as arrows and names allow."""
        spots = [(x, y), *(_moved(x, y, reach, turn) for reach in FAR[1:3] for turn in TURNS)]
        rects = [Rect(across - 10, down - 9, 20, 18) for across, down in spots]
        rect = rects[self._unwritten.are_free(np.array(rects)).argmax()]
        self._cover(rect)
        self.shapes += [
            Box(rect, colour, self._page.palette.paper, 2, 9),
            Label(rect.x + 10, rect.y + 9, text, ink_on(colour), 0.5, bold=True),
        ]

    def _write(self, text: str, place: Rect, point: Floats, look: Look, way: FreeSpace) -> bool:
        """Unless its line would leave the free `way`."""
        palette, covers = self._page.palette, not self._clear.are_free(np.array([place]))[0]
        end = np.clip(point, place[:2], (place.right, place.bottom))
        if (length := math.dist(point, end)) > FAR[0] + 1:
            along = np.append(np.arange(FAR[0], length, 3), length) / length
            line = point + np.outer(along, end - point)
            dots = np.column_stack([line, np.full_like(line, 0.1)])
            if not way.are_free(dots).all():
                return False
            start = point + (end - point) * (FAR[0] - 2) / length
            self.shapes.append(Line([(start[0], start[1]), (end[0], end[1])], palette.muted, 0.6))
            self._cover(*(Rect(*dot) for dot in dots.tolist()))
        self._cover(place)
        self._names.take(place._replace(y=place.y + 1, height=HEIGHT - 2))
        self.shapes += [Box(place, palette.paper, radius=2)] * covers
        self.shapes.append(
            Label(place.x + 1, place.y + HEIGHT / 2, text, look.colour, bold=look.bold)
        )
        return True


def _places(
    point: Floats, width: float, distances: Sequence[float], turns: Sequence[float]
) -> Floats:
    """Boxes for a name, the nearest first. Each faces the point with a side or a corner."""
    angles = np.radians(turns)
    ways, size = np.column_stack([np.cos(angles), np.sin(angles)]), np.array([width, HEIGHT])
    offsets = (np.clip(1.6 * ways, -1, 1) - 1) / 2 * size
    corners = (point + np.multiply.outer(distances, ways) + offsets).reshape(-1, 2)
    return np.column_stack([corners, np.broadcast_to(size, corners.shape)])


def _moved(x: float, y: float, distance: float, degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return x + distance * math.cos(angle), y + distance * math.sin(angle)
