"""Which sheets a workbook has, and writing it whole."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from fuzzydesk.files.listings import result as listings
from fuzzydesk.files.listings.blocks import blocks_listing
from fuzzydesk.files.listings.checks import check_listings
from fuzzydesk.files.listings.prototypes import node_listings, with_prototypes
from fuzzydesk.files.whole import check_target, scratch_folder, written_whole
from fuzzydesk.files.workbook.limits import check_fits
from fuzzydesk.files.workbook.long_sheet import new_book
from fuzzydesk.files.workbook.profiles import write_profiles, write_synopsis
from fuzzydesk.files.workbook.reordered import write_reordered
from fuzzydesk.files.workbook.rules import write_rules
from fuzzydesk.files.workbook.shares import write_shares
from fuzzydesk.files.workbook.sheets import Writer
from fuzzydesk.files.workbook.summary import write_settings, write_summary
from fuzzydesk.files.workbook.typing_tool import write_typing_tool
from fuzzydesk.messages import Report, Translator, unreported
from fuzzydesk.study.description.indicators import has_synopsis
from fuzzydesk.study.placing.guide import guide_of, required_guide
from fuzzydesk.study.results.clusters import Clusters
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.waves import Wave
from fuzzydesk.study.wording.nouns import calling_rows
from fuzzydesk.tables.table import Table


def write_workbook(
    findings: Findings, path: Path, tr: Translator, report: Report = unreported
) -> None:
    check_fits(findings.table, findings.rows.count)
    rows = listings.rows_listing(findings.table, findings.rows, tr)
    cells = rows.length * len(rows.fields) + findings.prepared.size
    sides = findings.rows, findings.columns
    with _workbook(path, findings.table, sides, cells, tr, report) as writer:
        write_summary(writer, findings)
        writer.listing(rows)
        if findings.has_column_clusters or any(own.descriptions for own in findings.table.analysed):
            writer.listing(listings.columns_listing(findings, tr))
        write_reordered(writer, findings)
        if findings.has_column_clusters:
            writer.listing(with_prototypes(blocks_listing(findings), findings))
        write_profiles(writer, findings)
        if has_synopsis(findings):
            write_synopsis(writer, findings)
        if guide := guide_of(findings):
            write_rules(writer, findings, guide)
            write_typing_tool(writer, findings, guide, alone=False)
        if findings.partition.has_tree:
            for listing in (listings.tree_listing(findings), *node_listings(findings)):
                writer.listing(listing)
        for listing in check_listings(findings):
            writer.listing(listing)
        write_settings(writer, findings)


def write_typing_workbook(
    findings: Findings, path: Path, tr: Translator, report: Report = unreported
) -> None:
    """The typing tool alone, which can be passed on without the table's rows."""
    guide, tr = required_guide(findings), calling_rows(tr, findings.choices.noun)
    with _workbook(path, findings.table, [findings.rows], 1, tr, report) as writer:
        write_typing_tool(writer, findings, guide, alone=True)


def write_new_rows(wave: Wave, path: Path, tr: Translator, report: Report = unreported) -> None:
    table, clusters = wave.table, wave.clusters
    check_fits(table, clusters.count)
    rows = listings.rows_listing(table, clusters, tr)
    with _workbook(path, table, [clusters], rows.length * len(rows.fields), tr, report) as writer:
        writer.listing(rows)
        write_shares(writer, wave)


@contextmanager
def _workbook(
    path: Path, table: Table, sides: Sequence[Clusters], cells: int, tr: Translator, report: Report
) -> Iterator[Writer]:
    # The workbook is finished in the temporary folder, so a failure shows which disk is full.
    check_target(path, table.source)
    with scratch_folder(path) as scratch:
        made = scratch / "book.xlsx"
        with new_book(made, scratch) as book:
            yield Writer(book, tr, lambda done: report(0.9 * min(done / cells, 1.0)), sides)
        with made.open("rb") as content, written_whole(path, table.source) as stream:
            shutil.copyfileobj(content, stream)
