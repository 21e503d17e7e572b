"""A document as a PDF."""

from collections.abc import Iterable

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import (
    QGuiApplication,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
)

from fuzzydesk.messages import Report, Translator
from fuzzydesk.painting.pagination import GAP, paginated
from fuzzydesk.painting.paint import ensure_fonts, paint
from fuzzydesk.painting.parts import FIGURE_WIDTH, Grid, Illustration, Paragraph, Part
from fuzzydesk.painting.render import Paper, page_shapes

ABOVE_HEADING = 8.0


def as_pdf(parts: Iterable[Part], title: str, style: str, tr: Translator, report: Report) -> bytes:
    ensure_fonts()
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(18, 18, 18, 18), QPageLayout.Unit.Millimeter)
    writer.setTitle(title)
    writer.setCreator("FuzzyDesk")
    setter = _Typesetter(writer, style, tr)
    pages = paginated(parts, setter.height_of, writer.height())
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for number, page in enumerate(pages):
            report(number / len(pages))
            if number:
                writer.newPage()
            setter.draw_page(painter, page)
    return bytes(buffer.data().data())


class _Typesetter:
    def __init__(self, writer: QPdfWriter, style: str, tr: Translator) -> None:
        self._writer, self._style, self._tr = writer, style, tr
        self._figure_scale = writer.width() / FIGURE_WIDTH

    def height_of(self, part: Part) -> float:
        if isinstance(part, Illustration):
            return part.height * self._figure_scale
        return self._set(part).size().height() + _space_above(part)

    def draw_page(self, painter: QPainter, parts: list[Part]) -> None:
        heights = list(map(self.height_of, parts))
        # Only a text that is taller than a whole page needs this.
        shrink = min(self._writer.height() / (sum(heights) + GAP * (len(parts) - 1)), 1.0)
        top = 0.0
        for part, height in zip(parts, heights, strict=True):
            painter.save()
            painter.scale(shrink, shrink)
            painter.translate(0, top + _space_above(part))
            self._draw(painter, part)
            painter.restore()
            top += height + GAP

    def _draw(self, painter: QPainter, part: Part) -> None:
        if isinstance(part, Illustration):
            painter.scale(self._figure_scale, self._figure_scale)
            paint(painter, page_shapes(part.figure, Paper(FIGURE_WIDTH, part.height), self._tr))
        else:
            self._set(part).drawContents(painter)

    def _set(self, part: Paragraph | Grid) -> QTextDocument:
        document, font = QTextDocument(), QGuiApplication.font()
        font.setPointSizeF(9.5)
        document.documentLayout().setPaintDevice(self._writer)
        document.setDefaultFont(font)
        document.setUseDesignMetrics(True)
        document.setDocumentMargin(0)
        document.setDefaultStyleSheet(self._style)
        document.setHtml(f"<body>{part.html}</body>")
        document.setTextWidth(self._writer.width())
        return document


def _space_above(part: Part) -> float:
    return ABOVE_HEADING if isinstance(part, Paragraph) and part.is_heading else 0.0
