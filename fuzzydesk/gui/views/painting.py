"""A figure's pixels, painted in turns so that the window answers between them."""

import time
from collections import deque
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPainter, QPixmap

from fuzzydesk.figures.toolkit.shapes import Shape
from fuzzydesk.painting.paint import paint


class Painting:
    def __init__(self, shapes: Iterable[Shape], size: QSize, density: float, paper: str) -> None:
        self.pixels = QPixmap(size * density)
        self.pixels.setDevicePixelRatio(density)
        self.pixels.fill(QColor(paper))
        self._unpainted = deque(shapes)

    def paint_until(self, moment: float) -> bool:
        """Whether it is finished. One shape at least is painted, however late it is."""
        if self._unpainted:
            with QPainter(self.pixels) as painter:
                paint(painter, self._shapes_until(moment))
        return not self._unpainted

    def _shapes_until(self, moment: float) -> Iterator[Shape]:
        while self._unpainted:
            yield self._unpainted.popleft()
            if time.perf_counter() > moment:
                return
