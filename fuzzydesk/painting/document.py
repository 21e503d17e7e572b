"""A page of HTML as a PDF."""

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import (
    QGuiApplication,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
)

from fuzzydesk.painting.paint import ensure_fonts


def html_as_pdf(text: str, title: str) -> bytes:
    ensure_fonts()
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(18, 18, 18, 18), QPageLayout.Unit.Millimeter)
    writer.setTitle(title)
    writer.setCreator("FuzzyDesk")
    document, font = QTextDocument(), QGuiApplication.font()
    font.setPointSizeF(9.5)
    document.documentLayout().setPaintDevice(writer)
    document.setDefaultFont(font)
    document.setUseDesignMetrics(True)
    document.setHtml(text)
    document.setPageSize(QSizeF(writer.width(), writer.height()))
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for number in range(document.pageCount()):
            if number:
                writer.newPage()
                painter.translate(0, -writer.height())
            document.drawContents(
                painter, QRectF(0, number * writer.height(), writer.width(), writer.height())
            )
    return bytes(buffer.data().data())
