"""Blocks of cells to and from a spreadsheet."""

import atexit
import csv
import html
import io
from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from fuzzydesk.tables.table import as_text

MOST_MARKED_UP = 200_000


def as_clipboard_texts(lines: Iterable[Sequence[Any]], decimal: str) -> tuple[str, str]:
    """Tab-separated text, and HTML, which spreadsheets prefer and in which text stays text."""
    plain, marked, cells = io.StringIO(), ["<table>"], 0
    writer = csv.writer(plain, delimiter="\t", lineterminator="\n")
    for line in lines:
        texts = [
            as_text(cell).replace(".", decimal) if isinstance(cell, float) else as_text(cell)
            for cell in line
        ]
        writer.writerow(texts if any(texts) or len(texts) > 1 else [])
        if (cells := cells + len(line)) <= MOST_MARKED_UP:
            marked.append("<tr>")
            for cell, text in zip(line, texts, strict=True):
                form = (
                    ' style="mso-number-format:\'\\@\'" sdnum="0;0;@"'
                    if isinstance(cell, str)
                    else ""
                )
                marked.append(f"<td{form}>{html.escape(text)}</td>")
            marked.append("</tr>")
    page = f'<html><head><meta charset="utf-8"></head><body>{"".join(marked)}</table></body></html>'
    return plain.getvalue(), page if cells <= MOST_MARKED_UP else ""


def put(texts: tuple[str, str]) -> None:
    data = QMimeData()
    data.setText(texts[0])
    if texts[1]:
        data.setHtml(texts[1])
    QGuiApplication.clipboard().setMimeData(data)
    atexit.unregister(_hand_over)
    atexit.register(_hand_over, data)


def _hand_over(data: QMimeData) -> None:
    """Qt may free the clipboard's content after Python has gone, and crashes if Python made it."""
    if QGuiApplication.instance() and (clipboard := QGuiApplication.clipboard()).mimeData() is data:
        clipboard.setText(data.text())


def pasted_block(text: str) -> list[list[str]]:
    return [line or [""] for line in csv.reader(io.StringIO(text, newline=None), delimiter="\t")]
