"""A document for Word. Its looks are styles, so that a user's own template restyles it."""

import io
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Mm, Pt

from fuzzydesk.files.report.word_styles import (
    CELL,
    CELL_POINTS,
    LOOKS,
    TABLE,
    add_field,
    blank_document,
    child,
)
from fuzzydesk.messages import Report, Translator
from fuzzydesk.painting.paint import ensure_fonts, measure
from fuzzydesk.painting.paper import MM, POINT
from fuzzydesk.painting.parts import FONT, TEXT_WIDTH, Grid, Heading, Illustration, Paragraph, Part
from fuzzydesk.painting.render import render

RESOLUTION = 300
PADDING = 4.5  # mm, on both sides of a cell together
LONGEST_WORD = 40.0  # mm; a longer one may be broken
SHORT_TABLE = 12  # lines that are kept on one page


def as_word(parts: Sequence[Part], title: str, tr: Translator, report: Report) -> bytes:
    ensure_fonts()
    document = blank_document(title, tr.language)
    for number, (part, following) in enumerate(pairwise([*parts, None])):
        report(number / len(parts))
        match part:
            case Heading(text, level):
                document.add_heading(text, level)
            case Paragraph(text, look):
                paragraph = document.add_paragraph(text, LOOKS[look])
                if look != "muted" and isinstance(following, Grid | Illustration):
                    paragraph.paragraph_format.keep_with_next = True
            case Illustration():
                _add_figure(document, part, tr)
            case Grid():
                _add_table(document, part, lambda: report(number / len(parts)))  # noqa: B023
                if not isinstance(following, Heading):  # Word would join two tables
                    document.add_paragraph(style=CELL).paragraph_format.line_spacing = Pt(4)
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def _add_figure(document: Document, part: Illustration, tr: Translator) -> None:
    content = render(part.figure, "png", replace(part.paper, resolution=RESOLUTION), tr)
    holder = document.add_paragraph()
    holder.paragraph_format.keep_with_next = True
    holder.paragraph_format.line_spacing = 1
    holder.add_run().add_picture(io.BytesIO(content), Mm(part.paper.width / MM))
    for properties in holder._p.xpath(".//wp:docPr"):
        properties.set("descr", part.description)
    # As a field, the number follows when figures are added or removed.
    number = str(len(document.inline_shapes))
    before, _, after = part.caption.partition(number)
    caption = document.add_paragraph(before, "Caption")
    add_field(caption, r"SEQ Figure \* ARABIC", number)
    caption.add_run(after)


def _add_table(document: Document, grid: Grid, go_on: Callable[[], object]) -> None:
    table = document.add_table(0, len(grid.header), TABLE)
    table.autofit = False
    for column, width in zip(table.columns, _widths(grid), strict=True):
        column.width = Mm(width)
    style = document.styles[CELL].style_id
    kept = _kept_with_next(grid)
    for number, line in enumerate([grid.header, *grid.lines]):
        go_on()
        row = table.add_row()
        child(row._tr.get_or_add_trPr(), "cantSplit")
        if number == 0:
            child(row._tr.trPr, "tblHeader")
        together = number < 2 or number in kept
        places = row.cells
        if len(line) < len(places):
            places, together = (places[0].merge(places[-1]),), True
        for place, cell in zip(places, line, strict=True):
            paragraph = place.paragraphs[0]
            paragraph._p.style = style  # by its id: looking a name up for each cell is slow
            paragraph.add_run(cell.text).bold = cell.bold or None
            if together:
                paragraph.paragraph_format.keep_with_next = True
            if cell.right:
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
            if cell.tint:
                child(place._tc.get_or_add_tcPr(), "shd", val="clear", fill=cell.tint[1:])


def _kept_with_next(grid: Grid) -> set[int]:
    """The rows, counting the header, of a short table or of a short part under a heading."""
    headings = (row for row, line in enumerate(grid.lines, 1) if len(line) < len(grid.header))
    starts = [1, *headings, len(grid.lines) + 1] if len(grid.lines) > SHORT_TABLE else []
    parts = pairwise(starts or [1, len(grid.lines) + 1])
    return {row for top, end in parts if end - top <= SHORT_TABLE for row in range(top, end - 1)}


def _widest(texts: Iterable[str]) -> float:
    return max(measure(text, CELL_POINTS * POINT, True, FONT) for text in texts) / MM


def _widths(grid: Grid) -> list[float]:
    """Each column holds its longest word. The room that is left goes to lines, then to headings."""
    least, filled, most = [], [], []
    lines = (line for line in grid.lines if len(line) == len(grid.header))
    for column in zip(grid.header, *lines, strict=True):
        heading, *texts = (cell.text for cell in column)
        word = _widest(word for text in (heading, *texts) for word in text.split(" "))
        least.append(PADDING + min(word, LONGEST_WORD))
        filled.append(max(least[-1], PADDING + min(_widest(["", *texts]), TEXT_WIDTH)))
        most.append(max(filled[-1], PADDING + min(_widest([heading]), TEXT_WIDTH)))
    for lows, highs in pairwise([[0.0] * len(least), least, filled, most]):
        if sum(highs) > TEXT_WIDTH:
            share = (TEXT_WIDTH - sum(lows)) / (sum(highs) - sum(lows))
            return [low + share * (high - low) for low, high in zip(lows, highs, strict=True)]
    return most
