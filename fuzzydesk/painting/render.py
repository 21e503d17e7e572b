"""A figure as the content of a PNG, TIFF, SVG or PDF file."""

import re
import time
from dataclasses import replace

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from fuzzydesk.figures.toolkit.colours import LIGHT
from fuzzydesk.figures.toolkit.shapes import Figure, Picture, Shape
from fuzzydesk.messages import OUT_OF_MEMORY, Message, Problem, Translator
from fuzzydesk.painting.cells import cells_of
from fuzzydesk.painting.paint import paint
from fuzzydesk.painting.paper import MM, POINT, Paper, laid_out

MOST_PIXELS = 150_000_000  # 600 MB while it is drawn
VECTOR_RESOLUTION = 300  # of the cells' edges, and of pictures with too many cells
SVG_RESOLUTION = 2540  # Qt takes a size in whole dots, so these are hundredths of a millimetre
AT_A_STRETCH = 200  # shapes
LZW = 1  # Qt's number for the compression of TIFF that journals ask for


def page_shapes(figure: Figure, paper: Paper, tr: Translator) -> list[Shape]:
    return laid_out(figure, paper, tr).shapes


def to_image(figure: Figure, paper: Paper, tr: Translator) -> QImage:
    size = (QSizeF(paper.width, paper.height) * (paper.resolution / 96)).toSize()
    if size.width() * size.height() > MOST_PIXELS:
        raise Problem(
            Message("This picture would be too large. Lower its resolution, or choose SVG or PDF.")
        )
    shapes, image = page_shapes(figure, paper, tr), QImage(size, QImage.Format.Format_RGB32)
    if image.isNull():
        raise Problem(OUT_OF_MEMORY)
    image.fill(LIGHT.paper)
    with QPainter(image) as painter:
        _paint(painter, shapes, paper, paper.resolution / 96)
    image.setDotsPerMeterX(round(paper.resolution / 0.0254))
    image.setDotsPerMeterY(round(paper.resolution / 0.0254))
    return image


def paint_vectors(
    painter: QPainter, figure: Figure, paper: Paper, tr: Translator, scale: float = 1.0
) -> None:
    """`scale` is the painter's units to one pixel of the paper."""
    shapes: list[Shape] = []
    for shape in page_shapes(figure, replace(paper, resolution=VECTOR_RESOLUTION), tr):
        cells = cells_of(shape) if isinstance(shape, Picture) else None
        shapes += [shape] if cells is None else cells
    _paint(painter, shapes, paper, scale)


def render(figure: Figure, kind: str, paper: Paper, tr: Translator) -> bytes:
    """The file's content; `kind` is png, tiff, svg or pdf."""
    if kind in ("svg", "pdf"):
        return (_svg if kind == "svg" else _pdf)(figure, paper, tr)
    buffer = open_buffer()
    writer = QImageWriter(buffer, kind.encode())
    if kind == "tiff":
        writer.setCompression(LZW)
    if not writer.write(to_image(figure, paper, tr)):
        raise OSError(writer.errorString())
    return bytes(buffer.data().data())


def open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def _svg(figure: Figure, paper: Paper, tr: Translator) -> bytes:
    """Its unit is the point."""
    buffer, drawing = open_buffer(), QSvgGenerator()
    drawing.setOutputDevice(buffer)
    drawing.setResolution(SVG_RESOLUTION)
    drawing.setSize(QSize(round(paper.width / MM * 100), round(paper.height / MM * 100)))
    drawing.setViewBox(QRectF(0, 0, paper.width / POINT, paper.height / POINT))
    drawing.setTitle(tr(paper.title or figure.title))
    drawing.setDescription(tr(paper.caption))
    with QPainter(drawing) as painter:
        paint_vectors(painter, figure, paper, tr, 1 / POINT)
    return bytes(buffer.data().data())


def _pdf(figure: Figure, paper: Paper, tr: Translator) -> bytes:
    buffer, size = open_buffer(), QSizeF(paper.width, paper.height) / POINT
    document = QPdfWriter(buffer)
    document.setResolution(96)
    document.setPageSize(
        QPageSize(size, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
    )
    document.setPageMargins(QMarginsF())
    document.setCreator("FuzzyDesk")
    document.setTitle(tr(paper.title or figure.title))
    with QPainter(document) as painter:
        paint_vectors(painter, figure, paper, tr)
    # Qt rounds a page to whole points. The true width takes as many bytes, so no offset moves.
    return re.sub(
        rb"(?<=Box \[0 0 )[\d.]+",
        lambda rounded: f"{size.width():.9f}".encode()[: len(rounded[0])],
        bytes(buffer.data().data()),
    )


def _paint(painter: QPainter, shapes: list[Shape], paper: Paper, scale: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
    painter.scale(scale * paper.scale, scale * paper.scale)
    for start in range(0, len(shapes), AT_A_STRETCH):
        paint(painter, shapes[start : start + AT_A_STRETCH], paper.font)
        time.sleep(1e-4)  # Qt lets go of the interpreter too briefly for the window to take it
