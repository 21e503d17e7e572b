"""The few shapes that every figure is made of. Lengths are in pixels at 96 to the inch."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from fuzzydesk.arrays import Flags, Floats
from fuzzydesk.figures.toolkit.colours import LIGHT, Palette
from fuzzydesk.messages import Message, Text, Translator

Pixels = NDArray[np.uint32]
TEXT = 11.0


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Box(NamedTuple):
    rect: Rect
    fill: str | None = None
    stroke: str | None = None
    weight: float = 1.0
    radius: float = 0.0


class Line(NamedTuple):
    points: list[tuple[float, float]] | Floats  # (n, 2)
    colour: str
    weight: float = 1.0
    dashed: bool = False


class Area(NamedTuple):
    outline: Floats  # (n, 2)
    colour: str
    opacity: float = 1.0


class Label(NamedTuple):
    """One line of text, centred vertically on `y`."""

    x: float
    y: float
    text: str
    colour: str
    anchor: float = 0.0  # the share of the text that lies before `x`
    size: float = TEXT
    bold: bool = False
    angle: float = 0.0  # degrees, clockwise


class Picture(NamedTuple):
    rect: Rect
    pixels: Pixels  # (height, width) of 0xAARRGGBB


class Markers(NamedTuple):
    points: Floats  # (n, 2)
    colour: str
    form: int = 0
    size: float = 6.0
    opacity: float = 1.0
    stroke: str | None = None

    def hollow(self) -> "Markers":
        return self._replace(size=self.size - 1, opacity=0.0, stroke=self.colour)


Shape = Box | Line | Area | Label | Picture | Markers


class Zoom(NamedTuple):
    """The visible part of a plot, in shares of the whole, from its top left."""

    left: float = 0.0
    right: float = 1.0
    top: float = 0.0
    bottom: float = 1.0


@dataclass
class Wants:
    """What a figure lacked the room for."""

    unnamed: int = 0  # names left out
    across: int = 0  # those of them that stand side by side
    listed: bool = False  # they are lines of a list, which is worth a page however long it is
    crowded: bool = False  # it would read better if it were taller
    cramped: bool = False  # it runs off the page


@dataclass(frozen=True)
class Page:
    """Where a figure is drawn."""

    area: Rect
    measure: Callable[[str, float, bool], float]
    tr: Translator
    palette: Palette = LIGHT
    density: float = 1.0  # device pixels to one of ours
    on_screen: bool = False
    zoom: Zoom = field(default_factory=Zoom)
    selected: Flags | None = None  # rows
    sketch: bool = False  # drawn only to learn what fits
    wants: Wants = field(default_factory=Wants, compare=False)

    def leave_unnamed(self, count: int, *, across: bool = False) -> None:
        """A figure must own up to names that it has no room for; its export then tells the user."""
        self.wants.unnamed += count
        self.wants.across += count * across

    def width_of(self, text: str, size: float = TEXT, bold: bool = False) -> float:
        return self.measure(text, size, bold)

    def fitting(self, text: Text, room: float, size: float = TEXT, bold: bool = False) -> str:
        """The text on one line, cut short with an ellipsis if it is wider than `room`."""
        line = " ".join(self.tr(text)[:400].split())
        width = self.measure(line, size, bold)
        if width <= room:
            return line
        keep = int(len(line) * room / width) + 1
        while keep > 0 and self.measure(line[:keep].rstrip() + "…", size, bold) > room:
            keep -= 1
        return line[:keep].rstrip() + "…" if keep > 0 else ""

    def wrapped(
        self, text: Text, room: float, size: float = TEXT, bold: bool = False, most: int = 99
    ) -> list[str]:
        """The text on at most `most` lines; the last is cut short if that is too few."""
        lines: list[str] = []
        for word in filter(None, re.split(r"[ \t\r\n]", self.tr(text))):
            if lines and (
                len(lines) >= most or self.measure(f"{lines[-1]} {word}", size, bold) <= room
            ):
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return [self.fitting(line, room, size, bold) for line in lines]


@dataclass
class Drawing:
    shapes: list[Shape]
    plot: Rect
    """The part that zooms."""
    targets: list[tuple[Rect, object]] = field(default_factory=list)
    """What the pointer can find, topmost last."""

    def target_at(self, x: float, y: float) -> object:
        return next((target for rect, target in self.targets[::-1] if rect.holds(x, y)), None)


class Figure(Protocol):
    @property
    def title(self) -> Message: ...

    def draw(self, page: Page) -> Drawing: ...
