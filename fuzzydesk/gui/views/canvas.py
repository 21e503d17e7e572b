"""Shows a figure, with pyqtgraph's zooming and panning over its plot."""

import math
import time
from collections.abc import Callable

import pyqtgraph as pg
from PySide6.QtCore import QMargins, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)

from fuzzydesk.arrays import Flags
from fuzzydesk.figures.toolkit.shapes import Drawing, Figure, Page, Rect, Shape, Zoom
from fuzzydesk.gui.theme import colours
from fuzzydesk.gui.views.painting import Painting
from fuzzydesk.gui.wording import tr
from fuzzydesk.gui.workspace.jobs import ahead_of_jobs
from fuzzydesk.messages import Translator
from fuzzydesk.painting.paint import measure, paint

TURN = 0.02  # seconds of painting, after which the window answers its user again
_PANS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Canvas(pg.GraphicsView):
    figure_changed = Signal()
    hovered = Signal(float, float)
    clicked = Signal(float, float)
    double_clicked = Signal(float, float)
    dragged = Signal(object, bool)
    """The points of a drag that `grabs` claimed, and whether it has ended."""

    def __init__(self) -> None:
        super().__init__()
        self.figure: Figure | None = None
        self.selected: Flags | None = None
        self.words: Translator = tr
        self.overlay: list[Shape] = []
        self.grabs: Callable[[float, float, bool], bool] = lambda x, y, shift: False
        self._drawing: Drawing | None = None
        self._picture = QPixmap()  # the last that was finished
        self._painting: Painting | None = None
        self._painted: tuple[object, ...] | None = None
        self._turn = TURN
        self._next_turn = QTimer(self, singleShot=True, interval=1)
        self._pressed = QPointF()
        self._path: list[tuple[float, float]] = []
        self.box = pg.ViewBox(enableMenu=False, invertY=True, defaultPadding=0)
        self.box.setLimits(xMin=0, xMax=1, yMin=0, yMax=1)
        self.box.setRange(xRange=(0, 1), yRange=(0, 1))
        self.box.sigRangeChanged.connect(self.redraw)
        self.addItem(self.box)
        self.set_zoom_limits(1, 1)
        self._next_turn.timeout.connect(self.viewport().update)
        self.setMouseTracking(True)
        self.setViewportUpdateMode(self.ViewportUpdateMode.FullViewportUpdate)

    @property
    def zoom(self) -> Zoom:
        (left, right), (top, bottom) = self.box.viewRange()
        return Zoom(max(left, 0.0), min(right, 1.0), max(top, 0.0), min(bottom, 1.0))

    @property
    def drawing(self) -> Drawing | None:
        if self._drawing is None and self.figure is not None:
            area = Rect(12, 6, max(self.width() - 24, 320), max(self.height() - 12, 200))
            density = self.devicePixelRatioF()
            page = Page(
                area, measure, self.words, colours(), density, True, self.zoom, self.selected
            )
            drawing = self.figure.draw(page)
            self.box.setGeometry(QRectF(*drawing.plot))
            self._drawing = drawing
        return self._drawing

    def show_figure(self, figure: Figure | None, selected: Flags | None) -> None:
        self.figure, self.selected = figure, selected
        if figure is None:
            self._picture = QPixmap()
        self.redraw()
        self._turn = TURN
        self.figure_changed.emit()

    def redraw(self) -> None:
        """At one go: a zoom or a scroll would overtake each picture before it was seen."""
        self._drawing, self._painted, self._painting, self._turn = None, None, None, math.inf
        self.viewport().update()

    def set_zoom_limits(self, across: float, down: float) -> None:
        """The smallest share of the plot that may fill the view; 1 forbids zooming."""
        self.box.setLimits(minXRange=min(across, 1), minYRange=min(down, 1))
        self.box.setMouseEnabled(across < 1, down < 1)

    def zoom_by(self, factor: float) -> None:
        across, down = self.box.mouseEnabled()
        self.box.scaleBy(x=1 / factor if across else 1, y=1 / factor if down else 1)

    def fit(self) -> None:
        self.box.setRange(xRange=(0, 1), yRange=(0, 1))

    def target_at(self, x: float, y: float) -> object:
        return self.drawing.target_at(x, y) if self.drawing else None

    def paintEvent(self, event: QPaintEvent) -> None:
        with ahead_of_jobs():
            self._paint_a_turn()  # first, for laying out moves the scene's items
            super().paintEvent(event)
            with QPainter(self.viewport()) as painter:
                painter.drawPixmap(0, 0, self._picture)
                paint(painter, self.overlay)

    def _paint_a_turn(self) -> None:
        """The picture is kept, since whatever moves above the canvas has it painted again."""
        end, drawing = time.perf_counter() + self._turn, self.drawing
        density, palette = basis = self.devicePixelRatioF(), colours()
        if self._painted != basis:
            size = self.viewport().size().grownBy(QMargins(0, 0, 1, 1))
            shapes = drawing.shapes if drawing else ()
            self._painted, self._painting = basis, Painting(shapes, size, density, palette.paper)
        if self._painting and self._painting.paint_until(end):
            self._picture, self._painting, self._turn = self._painting.pixels, None, TURN
        if self._painting:
            self._next_turn.start()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        self._drawing = self._painted = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self._pressed = event.position()
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if event.button() == Qt.MouseButton.LeftButton and self.grabs(at.x(), at.y(), shift):
            self._path = [(at.x(), at.y())]
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if self._path:
            self._path.append((at.x(), at.y()))
            self.dragged.emit(self._path, False)
            return
        super().mouseMoveEvent(event)
        if not event.buttons():
            self.hovered.emit(at.x(), at.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at, path, self._path = event.position(), self._path, []
        self.overlay = []
        self.viewport().update()
        if not path:
            super().mouseReleaseEvent(event)
        moved = (at - self._pressed).manhattanLength() >= 4
        if len(path) > 2 or (path and moved):
            self.dragged.emit([*path, (at.x(), at.y())], True)
        elif not moved and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(at.x(), at.y())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = QPointF(-99, -99)  # its release is no click
        self.double_clicked.emit(event.position().x(), event.position().y())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, zoom = event.key(), self.zoom
        if key in _PANS:
            across, down = _PANS[Qt.Key(key)]
            self.box.translateBy(
                x=across * (zoom.right - zoom.left) / 5, y=down * (zoom.bottom - zoom.top) / 5
            )
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom_by(1 / 1.5 if key == Qt.Key.Key_Minus else 1.5)
        elif key in (Qt.Key.Key_0, Qt.Key.Key_Home):
            self.fit()
        else:
            event.ignore()
