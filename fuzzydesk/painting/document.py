"""A document as a PDF."""

from collections.abc import Sequence

from PySide6.QtCore import QMarginsF
from PySide6.QtGui import (
    QFont,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
)

from fuzzydesk.messages import Report, Translator
from fuzzydesk.painting.markup import STYLE, markup
from fuzzydesk.painting.pagination import GAP, paginated
from fuzzydesk.painting.paint import ensure_fonts
from fuzzydesk.painting.parts import FONT, PAGE_MARGIN, Grid, Heading, Illustration, Paragraph, Part
from fuzzydesk.painting.render import open_buffer, paint_vectors

ABOVE_HEADING = 8.0


def as_pdf(parts: Sequence[Part], title: str, tr: Translator, report: Report) -> bytes:
    ensure_fonts()
    buffer = open_buffer()
    writer = QPdfWriter(buffer)
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(*[PAGE_MARGIN] * 4), QPageLayout.Unit.Millimeter)
    writer.setTitle(title)
    writer.setCreator("FuzzyDesk")
    setter = _Typesetter(writer, tr)
    pages = paginated(parts, setter.height_of, writer.height())
    with QPainter(writer) as painter:
        for number, page in enumerate(pages):
            report(number / len(pages))
            if number:
                writer.newPage()
            setter.draw_page(painter, page)
    return bytes(buffer.data().data())


class _Typesetter:
    def __init__(self, writer: QPdfWriter, tr: Translator) -> None:
        self._writer, self._tr, self._document = writer, tr, _empty_document(writer)

    def height_of(self, part: Part) -> float:
        if isinstance(part, Illustration):
            return part.paper.height + self.height_of(Paragraph(part.caption, "muted"))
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
            painter.save()
            paint_vectors(painter, part.figure, part.paper, self._tr)
            painter.restore()
            painter.translate(0, part.paper.height)
            part = Paragraph(part.caption, "muted")
        self._set(part).drawContents(painter)

    def _set(self, part: Heading | Paragraph | Grid) -> QTextDocument:
        self._document.setHtml(f"<body>{markup(part)}</body>")
        return self._document


def _empty_document(writer: QPdfWriter) -> QTextDocument:
    document, font, scrap = QTextDocument(), QFont(FONT), open_buffer()
    # Making a layout takes a lock of Qt's, which the window may hold as it waits for the
    # interpreter. Of the calls that make one, only printing lets go of the interpreter first.
    document.print_(QPdfWriter(scrap))
    font.setPointSizeF(9.5)
    document.documentLayout().setPaintDevice(writer)
    document.setDefaultFont(font)
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(0)
    document.setDefaultStyleSheet(STYLE)
    document.setTextWidth(writer.width())
    return document


def _space_above(part: Part) -> float:
    return ABOVE_HEADING if isinstance(part, Heading) else 0.0
