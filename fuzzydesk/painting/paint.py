"""Paints shapes with a QPainter: on the screen, in an image, or in a vector file."""

import math
import os
import sys
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from PySide6.QtCore import QByteArray, QDataStream, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QGuiApplication,
    QImage,
    QPaintEngine,
    QPainter,
    QPen,
    QPolygonF,
    QTransform,
)
from PySide6.QtSvg import QSvgGenerator

from fuzzydesk.arrays import Floats
from fuzzydesk.figures.toolkit.shapes import Area, Box, Label, Line, Markers, Picture, Shape
from fuzzydesk.messages import legible

_EM = 100  # fonts are laid out at one size and scaled, so text is as wide on every device
_PIECE = 50  # points; pieces share a segment, so that every join is drawn
_application: QGuiApplication | None = None


def ensure_fonts() -> None:
    """Qt has fonts only while an application exists; without a window, start one unseen."""
    global _application
    if QGuiApplication.instance() is None:
        # Qt's offscreen platform finds no fonts on Windows, where the usual one needs no screen.
        platform = [] if sys.platform == "win32" else ["-platform", "offscreen"]
        os.environ.setdefault("QT_LOGGING_RULES", "qt.*=false")
        _application = QGuiApplication(["fuzzydesk", *platform])


def font_families() -> list[str]:
    ensure_fonts()
    return QFontDatabase.families()


def _font(bold: bool, family: str) -> QFont:
    font = QFont(family or QGuiApplication.font().family())
    font.setPixelSize(_EM)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=20_000)
def _width(text: str, bold: bool, family: str) -> float:
    return QFontMetricsF(_font(bold, family)).horizontalAdvance(legible(text)) / _EM


def measure(text: str, size: float, bold: bool, family: str = "") -> float:
    return _width(text, bold, family) * size


def paint(painter: QPainter, shapes: Iterable[Shape], family: str = "") -> None:
    """Without a `family`, text is in the window's font."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    fonts = {bold: _font(bold, family) for bold in (False, True)}
    write = _plain_label if isinstance(painter.device(), QSvgGenerator) else _label
    raster = painter.paintEngine().type() is QPaintEngine.Type.Raster
    density = painter.deviceTransform().m11() if raster else None
    for shape in shapes:
        match shape:
            case Label():
                write(painter, shape, fonts[shape.bold])
            case Box(rect, fill, stroke, weight, radius):
                painter.setPen(_pen(stroke, weight))
                painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(*rect), radius, radius)
            case Line():
                _line(painter, shape, density)
            case Picture(rect, pixels):
                flat = np.ascontiguousarray(pixels)
                image = QImage(flat.data, flat.shape[1], flat.shape[0], QImage.Format.Format_ARGB32)
                painter.drawImage(QRectF(*rect), image.copy())
            case Area(outline, colour, opacity):
                painter.setPen(_pen(None))
                painter.setBrush(_translucent(colour, opacity))
                painter.drawPolygon(_polygon(outline))
            case Markers():
                _markers(painter, shape)


def _line(painter: QPainter, line: Line, density: float | None) -> None:
    """`density` is in pixels to the unit, and None in a vector file."""
    points = np.asarray(line.points, dtype=np.float64).reshape(-1, 2)
    painter.setPen(_pen(line.colour, line.weight, line.dashed))
    if density is None or line.dashed or line.weight * density <= 1:
        painter.drawPolyline(_polygon(points))
    elif line.weight < 1:  # 20 times as fast, and no join shows
        x, y = points.T.tolist()
        painter.drawLines(list(map(QLineF, x, y, x[1:], y[1:])))
    else:  # a long, jagged line is far quicker in pieces
        for start in range(0, len(points), _PIECE):
            painter.drawPolyline(_polygon(points[start : start + _PIECE + 2]))


def _polygon(points: Floats) -> QPolygonF:
    """Read from Qt's serial form, which spares an object for each point."""
    serial, made = QByteArray(len(points).to_bytes(4) + points.astype(">f8").tobytes()), QPolygonF()
    QDataStream(serial) >> made
    return made


def _translucent(colour: str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


@lru_cache(maxsize=1000)
def _pen(colour: str | None, weight: float = 1.0, dashed: bool = False) -> QPen:
    if colour is None:
        return QPen(Qt.PenStyle.NoPen)
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(colour), weight, style, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.RoundJoin)


def _label(painter: QPainter, label: Label, font: QFont) -> None:
    before = painter.transform()
    painter.translate(label.x, label.y)
    painter.rotate(label.angle)
    painter.scale(label.size / _EM, label.size / _EM)
    painter.setFont(font)
    painter.setPen(QColor(label.colour))
    start = -label.anchor * _width(label.text, label.bold, font.family()) * _EM
    painter.drawText(QPointF(start, 0.35 * _EM), legible(label.text))
    painter.setTransform(before)


def _plain_label(painter: QPainter, label: Label, font: QFont) -> None:
    """Unscaled, so that an SVG file states the text's true size."""
    before = painter.transform()
    size, place = label.size * before.m11(), before.map(QPointF(label.x, label.y))
    font.setPointSizeF(size * 72 / painter.device().logicalDpiY())
    font.setStyleStrategy(QFont.StyleStrategy.NoFontMerging)  # the viewer finds rare letters
    painter.setTransform(QTransform().translate(place.x(), place.y()).rotate(label.angle))
    painter.setFont(font)
    painter.setPen(QColor(label.colour))
    start = -label.anchor * measure(label.text, size, label.bold, font.family())
    painter.drawText(QPointF(start, 0.35 * size), legible(label.text))
    painter.setTransform(before)


@cache
def _outline(form: int, size: float) -> QPolygonF:
    """A disc, triangle, square, diamond or upturned triangle: a cue besides colour."""
    corners, turn, reach = (
        (14, 0, 0.5),
        (3, -90, 0.68),
        (4, 45, 0.62),
        (4, 0, 0.64),
        (3, 90, 0.68),
    )[form % 5]
    angles = [math.radians(turn + 360 * corner / corners) for corner in range(corners)]
    return QPolygonF([QPointF(math.cos(a), math.sin(a)) * reach * size for a in angles])


def _markers(painter: QPainter, markers: Markers) -> None:
    painter.setBrush(_translucent(markers.colour, markers.opacity))
    painter.setPen(_pen(markers.stroke, 1.2))
    outline = _outline(markers.form, markers.size)
    for x, y in markers.points.tolist():
        painter.drawPolygon(outline.translated(x, y))
