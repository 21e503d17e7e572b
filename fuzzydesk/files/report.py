"""The report: one HTML page that needs no other file, or the same as a PDF."""

import base64
import html
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fuzzydesk.figures.colours import LIGHT
from fuzzydesk.figures.gallery import figures_of
from fuzzydesk.files.check_listings import check_listings
from fuzzydesk.files.listings import Listing, sizes_listing
from fuzzydesk.files.whole import written_whole
from fuzzydesk.messages import Message, Report, Text, Translator, unreported
from fuzzydesk.painting.document import html_as_pdf
from fuzzydesk.painting.render import Paper, render
from fuzzydesk.study import cautions, details, record, summary
from fuzzydesk.study.findings import Findings

WIDTH = 640  # of a figure on an A4 page, in pixels
_STYLE = f"""
body {{ color: {LIGHT.ink}; background: white; }}
h1, h2 {{ color: {LIGHT.accent}; }}
table {{ border-collapse: collapse; margin-top: 8px; margin-bottom: 8px; }}
th {{ background: {LIGHT.tint}; }}
td, th {{ padding: 3px 8px; border-bottom: 1px solid {LIGHT.rule}; }}
.warning {{ color: {LIGHT.warning}; font-weight: bold; }}
.muted {{ color: {LIGHT.muted}; }}
"""
_BROWSER_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; max-width: 860px; margin: 2em auto; padding: 0 1em; }
img { width: 100%; height: auto; }
"""
_FORMATS = {"share": ".2f", "percent": ".1%"}


def write_report(
    findings: Findings, path: Path, tr: Translator, report: Report = unreported
) -> None:
    """The extension gives the format: html or pdf."""
    as_pdf, page = path.suffix.lower() == ".pdf", _Page(findings, tr, report)
    title = page.text(Message("Clusters in {name}", name=findings.table.source.name))
    text = (
        f'<!DOCTYPE html>\n<html lang="{tr.language}"><head><meta charset="utf-8">'
        f"<title>{title}</title>"
        '<meta name="viewport" content="width=device-width">'
        f"<style>{_STYLE}{'' if as_pdf else _BROWSER_STYLE}</style></head><body><h1>{title}</h1>"
        + "\n".join(page.body())
        + "</body></html>\n"
    )
    content = html_as_pdf(text, html.unescape(title)) if as_pdf else text.encode(errors="replace")
    with written_whole(path, findings.table.source.path) as stream:
        stream.write(content)


class _Page:
    def __init__(self, findings: Findings, tr: Translator, report: Report) -> None:
        self._findings, self._tr, self._report = findings, tr, report

    def text(self, *texts: Text) -> str:
        return html.escape(" ".join(map(self._tr, texts)))

    def _tag(self, name: str, *texts: Text, look: str = "") -> str:
        return f'<{name} class="{look}">{self.text(*texts)}</{name}>'

    def body(self) -> Iterator[str]:
        findings, rows = self._findings, self._findings.rows
        yield self._tag("p", *summary.sentences(findings))
        for note in cautions.notes(findings):
            yield self._tag("p", note.message, look="warning" if note.warning else "muted")
        yield self._table(sizes_listing(rows, Message("Row cluster")))
        if findings.columns.count > 1:
            yield self._table(sizes_listing(findings.columns, Message("Column cluster")))
        for number, (figure, height) in enumerate(figures_of(findings)):
            self._report(number / (number + 3))
            picture = base64.b64encode(
                render(figure, "png", Paper(860, height, 192), self._tr)
            ).decode()
            size = f'width="{WIDTH}" height="{round(height * WIDTH / 860)}"'
            source = f"data:image/png;base64,{picture}"
            yield f'<p><img alt="{self.text(figure.title)}" {size} src="{source}"></p>'
        if rows.count > 1 and not findings.fit.collapsed:
            yield self._tag("h2", Message("Profiles"))
            for cluster in range(rows.count):
                heading, *lines = details.cluster(findings, cluster, True)
                yield f"<p>{self._tag('b', heading)}<br>{self.text(*lines)}</p>"
            yield self._tag("p", cautions.NOT_PROBABILITIES, look="muted")
        for listing in check_listings(findings, brief=True):
            yield self._tag("h2", listing.name) + self._table(listing)
        yield self._tag("h2", Message("Methods"))
        yield self._tag("p", *record.methods_paragraph(findings))
        yield from (
            self._tag("p", reference, look="muted") for reference in record.references(findings)
        )
        yield self._tag("h2", Message("Settings"))
        settings = (
            self._line("td", [(cell, "", False) for cell in line])
            for line in record.settings_lines(findings)
        )
        yield f"<table>{''.join(settings)}</table>"
        yield self._tag("p", *(note.message for note in findings.table.notes), look="muted")

    def _table(self, listing: Listing) -> str:
        styles = [
            (_FORMATS.get(field.style, ""), field.style not in ("", "cluster"))
            for field in listing.fields
        ]
        head = self._line(
            "th",
            [
                (name, "", right)
                for name, (_, right) in zip(listing.header(self._tr), styles, strict=True)
            ],
        )
        lines = (
            self._line("td", [(cell, *style) for cell, style in zip(line, styles, strict=True)])
            for chunk in listing.chunks()
            for line in chunk
        )
        return f"<table>{head}{''.join(lines)}</table>"

    def _line(self, tag: str, cells: list[tuple[Any, str, bool]]) -> str:
        shown = []
        for cell, form, right in cells:
            text = self._tr.format_field(
                "" if cell is None else cell, form if isinstance(cell, float) else ""
            )
            shown.append(
                f'<{tag} align="{"right" if right else "left"}">{html.escape(text)}</{tag}>'
            )
        return f"<tr>{''.join(shown)}</tr>"
