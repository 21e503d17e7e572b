"""Blocks of cells to and from a spreadsheet."""

import atexit
import csv
import html
import io
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from fuzzydesk.files.formulas import inert
from fuzzydesk.messages import printable
from fuzzydesk.tables.column import as_text
from fuzzydesk.tables.formats.fields import Lines

MOST_MARKED_UP = 200_000
_EXACT = "application/x-fuzzydesk-cells"


class Copied(NamedTuple):
    plain: str  # tab-separated, with an apostrophe before what would run as a formula
    exact: str  # the same without those apostrophes, for pasting into FuzzyDesk
    page: str  # HTML, which spreadsheets prefer and in which text stays text


def as_clipboard_texts(lines: Iterable[Sequence[Any]], decimal: str) -> Copied:
    plain, exact, marked, cells = io.StringIO(), io.StringIO(), ["<table>"], 0
    plain_lines, exact_lines = (
        csv.writer(stream, delimiter="\t", lineterminator="\n") for stream in (plain, exact)
    )
    for line in lines:
        texts = [
            as_text(cell).replace(".", decimal) if isinstance(cell, float) else _text(cell)
            for cell in line
        ]
        fields = texts if any(texts) or len(texts) > 1 else []
        exact_lines.writerow(fields)
        plain_lines.writerow(
            text if isinstance(cell, int | float) else inert(text)
            for cell, text in zip(line, fields, strict=False)
        )
        if (cells := cells + len(line)) <= MOST_MARKED_UP:
            marked.append("<tr>")
            for cell, text in zip(line, texts, strict=True):
                form = (
                    ' style="mso-number-format:\'\\@\'" sdnum="0;0;@"'
                    if isinstance(cell, str)
                    else ""
                )
                marked.append(f"<td{form}>{html.escape(printable(text))}</td>")
            marked.append("</tr>")
    page = f'<html><head><meta charset="utf-8"></head><body>{"".join(marked)}</table></body></html>'
    return Copied(plain.getvalue(), exact.getvalue(), page if cells <= MOST_MARKED_UP else "")


def _text(cell: Any) -> str:
    """A bare carriage return would go unquoted, and what follows it would start a new row."""
    return as_text(cell).replace("\r\n", "\n").replace("\r", "\n")


def put(copied: Copied) -> None:
    data = QMimeData()
    data.setText(copied.plain)
    if copied.exact != copied.plain:
        data.setData(_EXACT, copied.exact.encode(errors="replace"))
    if copied.page:
        data.setHtml(copied.page)
    QGuiApplication.clipboard().setMimeData(data)
    atexit.unregister(_hand_over)
    atexit.register(_hand_over, data)


def _hand_over(data: QMimeData) -> None:
    """Qt may free the clipboard's content after Python has gone, and crashes if Python made it."""
    if QGuiApplication.instance() and (clipboard := QGuiApplication.clipboard()).mimeData() is data:
        clipboard.setText(data.text())


def pasted_text() -> str:
    clipboard = QGuiApplication.clipboard()
    if (data := clipboard.mimeData()) and data.hasFormat(_EXACT):
        return bytes(data.data(_EXACT).data()).decode(errors="replace")
    return clipboard.text()


def pasted_block(text: str) -> list[list[str]]:
    lines = Lines(encoded := text.encode(errors="replace"), "\t")
    lines.advance(len(encoded))
    return [record.fields or [""] for record in lines.records()]
