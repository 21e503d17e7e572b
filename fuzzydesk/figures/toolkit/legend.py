"""A figure's keys, in a column beside it where the page is wide, and otherwise in lines below."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fuzzydesk.figures.toolkit.axes import tick_text, ticks
from fuzzydesk.figures.toolkit.colours import Scale
from fuzzydesk.figures.toolkit.hatching import hatching
from fuzzydesk.figures.toolkit.names import distinct_names
from fuzzydesk.figures.toolkit.shapes import Box, Label, Line, Page, Picture, Rect, Shape
from fuzzydesk.messages import Message, Text

WIDE = 700.0  # the least width of a page that has room for a column of keys
COLUMN = 160.0
LINE = 14.0
SWATCH = 10.0
GAP = 9.0
BAR, SHORT_BAR = 140.0, 64.0
LONGEST_WORD = 200.0
NUMBERS = 10.0
MOST_HEIGHT = 0.45  # of the page; keys that would take more are left out, and counted


class Entry(NamedTuple):
    text: Text
    sample: Callable[[Rect], list[Shape]]
    width: float = SWATCH
    target: object = None  # for the pointer


class Group(NamedTuple):
    caption: Text
    entries: Sequence[Entry] = ()


@dataclass(frozen=True)
class Bar:
    caption: Text
    scale: Scale
    marks: Sequence[tuple[float, Text]] = ()  # values and their texts, if not round numbers
    beyond: tuple[bool, bool] = (False, False)  # whether some values lie past each end
    length: float = BAR


def swatch(text: Text, colour: str, edge: str) -> Entry:
    return Entry(text, lambda rect: [Box(rect, colour, edge, 0.6)])


def missing_key(colour: str, edge: str) -> Group:
    def sample(rect: Rect) -> list[Shape]:
        return [Box(rect, colour, edge, 0.6), *hatching(rect, np.ones((1, 1), dtype=bool))]

    return Group("", [Entry(Message("missing"), sample)])


class Legend:
    """Its shapes and targets, and in `rest` the part of the page that it leaves to the figure."""

    def __init__(self, page: Page, keys: Sequence[Group | Bar]) -> None:
        area = page.area
        beside = Rect(area.right - COLUMN, area.y + 4, COLUMN, area.height - 4)
        below = _Flow(page, area, keys).height
        if area.width >= max(WIDE, 1.25 * area.height) and below > 2.5 * LINE:
            flow = _Flow(page, beside, keys, column=True)
            if flow.height <= beside.height:
                self.shapes, self.targets = flow.shapes, flow.targets
                self.rest = area._replace(width=area.width - COLUMN - 14)
                return
        shown, kept = list(keys), len(keys)
        while below > MOST_HEIGHT * area.height and kept > 1:
            kept -= 1
            page.wants.cramped = True
            note = Message(
                "No room for {n} more key", "No room for {n} more keys", n=len(keys) - kept
            )
            shown = [*keys[:kept], Group(note)]
            below = _Flow(page, area, shown).height
        flow = _Flow(page, area._replace(y=area.bottom - below), shown)
        self.shapes, self.targets = flow.shapes, flow.targets
        self.rest = area._replace(height=area.height - below - 4)


class _Flow:
    def __init__(
        self, page: Page, area: Rect, keys: Sequence[Group | Bar], *, column: bool = False
    ) -> None:
        self._page, self._area, self._column = page, area, column
        self._x, self._y, self._bottom = area.x, area.y, area.y
        self.shapes: list[Shape] = []
        self.targets: list[tuple[Rect, object]] = []
        for key in keys:
            if isinstance(key, Bar):
                self._bar(key)
            else:
                self._group(key)
            self._x += GAP
        self.height = self._bottom - area.y

    def _new_line(self, space: float = 0.0) -> None:
        if self._x > self._area.x:
            self._x, self._y = self._area.x, self._bottom + space

    def _place(self, width: float, height: float = LINE) -> Rect:
        if self._x + width > self._area.right:
            self._new_line()
        place = Rect(self._x, self._y, width, height)
        self._x, self._bottom = place.right + GAP, max(self._bottom, place.bottom)
        return place

    def _caption(self, text: Text, following: float) -> None:
        """A key starts a new line unless all of it fits on this one."""
        page = self._page
        lines = page.wrapped(text, self._area.width, most=5 if self._column else 2)
        width = max(map(page.width_of, lines), default=-GAP)
        if self._column or self._x + width + GAP + following > self._area.right:
            self._new_line(8 if self._column else 2)
        for line in lines:
            place = self._place(page.width_of(line))
            self.shapes.append(Label(place.x, place.y + LINE / 2, line, page.palette.ink))
            if len(lines) > 1 or (self._column and following):
                self._new_line()

    def _group(self, key: Group) -> None:
        page = self._page
        room = min(max(LONGEST_WORD, 0.28 * self._area.width), self._area.width - 2 * SWATCH)
        texts = distinct_names(page, [page.tr(entry.text) for entry in key.entries], room)
        widths = [
            entry.width + 4 + page.width_of(text)
            for entry, text in zip(key.entries, texts, strict=True)
        ]
        total = sum(widths) + GAP * max(len(widths) - 1, 0)
        self._caption(key.caption, total)
        for entry, text, width in zip(key.entries, texts, widths, strict=True):
            place = self._place(width)
            self.shapes += [
                *entry.sample(Rect(place.x, place.y + (LINE - SWATCH) / 2, entry.width, SWATCH)),
                Label(place.x + entry.width + 4, place.y + LINE / 2, text, page.palette.muted),
            ]
            if entry.target is not None:
                self.targets.append((place, entry.target))

    def _bar(self, key: Bar) -> None:
        """The numbers stand under the ramp, and none sticks out past its ends."""
        page, scale, muted = self._page, key.scale, self._page.palette.muted
        marks = [(value, page.tr(text)) for value, text in key.marks] or self._numbers(key)
        needed = sum(page.width_of(text, NUMBERS) + 6 for _, text in marks[:2])
        length = min(max(BAR if self._column else key.length, needed), self._area.width)
        self._caption(key.caption, length)
        place = self._place(length, 2 * LINE)
        bar = Rect(place.x, place.y + (LINE - SWATCH) / 2, length, SWATCH)
        values = np.linspace(scale.low, scale.high, 240)[None, :]
        self.shapes += [Picture(bar, scale.pixels(values)), Box(bar, None, muted, 0.6)]
        taken: list[tuple[float, float]] = []
        for value, text in marks:
            at = bar.x + length * (value - scale.low) / (scale.high - scale.low)
            width = page.width_of(text, NUMBERS)
            left = min(max(at - width / 2, bar.x), bar.right - width)
            if all(left > end + 5 or left + width < start - 5 for start, end in taken):
                taken.append((left, left + width))
                self.shapes += [
                    Line([(at, bar.bottom), (at, bar.bottom + 2.5)], muted, 0.8),
                    Label(left, bar.bottom + 9, text, muted, size=NUMBERS),
                ]

    def _numbers(self, key: Bar) -> list[tuple[float, str]]:
        """In the order of their claim to room: ends that cut values off, zero, and the others."""
        page, low, high = self._page, key.scale.low, key.scale.high
        digits = 2 - math.floor(math.log10(high - low))
        ends = [
            (end, f"{sign} {tick_text(page, round(end, digits))}")
            for end, sign, cuts in zip((low, high), "≤≥", key.beyond, strict=True)
            if cuts
        ]
        inner = ticks(low, high, 6)
        inner = sorted(inner, key=lambda value: (value != 0, value not in (inner[0], inner[-1])))
        return ends + [(value, tick_text(page, value)) for value in inner]
