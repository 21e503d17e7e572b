"""The clustered table as CSV that the user's spreadsheet opens as it is."""

import csv
import io
from itertools import chain, compress
from pathlib import Path
from typing import Any

from fuzzydesk.arrays import Flags
from fuzzydesk.files.languages import system_decimal
from fuzzydesk.files.listings import rows_listing
from fuzzydesk.files.whole import written_whole
from fuzzydesk.messages import Report, Translator, unreported
from fuzzydesk.study.findings import Findings
from fuzzydesk.tables.table import as_text


def write_csv(
    findings: Findings,
    path: Path,
    tr: Translator,
    report: Report = unreported,
    only: Flags | None = None,
) -> None:
    """Where decimals are written with a comma, spreadsheets expect semicolons between cells."""
    decimal, listing = system_decimal(), rows_listing(findings.table, findings.rows, tr)

    def cell(value: Any) -> Any:
        if type(value) is float:
            return repr(value).removesuffix(".0").replace(".", decimal) if value == value else ""
        text = as_text(value)
        # An apostrophe keeps a spreadsheet from running the text as a formula.
        return (
            f"'{text}"
            if text.lstrip()[:1] in ("=", "+", "-", "@") or text[:1] in ("\t", "\r")
            else text
        )

    with written_whole(path, findings.table.source.path) as stream:
        stream.write("\ufeff".encode())  # without this mark Excel assumes a local encoding
        done = 0
        for lines in chain([[tuple(listing.header(tr))]], listing.chunks()):
            kept = lines if only is None or not done else compress(lines, only[done - 1 :])
            text = io.StringIO()
            csv.writer(text, delimiter=";" if decimal == "," else ",").writerows(
                map(cell, line) for line in kept
            )
            stream.write(text.getvalue().encode(errors="replace"))
            report((done := done + len(lines)) / (listing.length + 1))
