"""Every kind of output, by its file's extension."""

from collections.abc import Iterable
from pathlib import Path

from fuzzydesk.files.newick import check_has_tree, write_newick
from fuzzydesk.files.whole import check_target
from fuzzydesk.files.workbook.limits import check_fits
from fuzzydesk.messages import Message, Note, Problem, Report, Translator
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.waves import Wave
from fuzzydesk.study.wording.nouns import calling_rows
from fuzzydesk.tables.source import Source
from fuzzydesk.tables.table import Table

REPORT_SUFFIXES = (".docx", ".html", ".pdf")
FIGURE_SUFFIXES = (".png", ".tif", ".tiff", ".svg")
NEW_ROWS_SUFFIXES = (".xlsx", ".csv", ".sav")
SUFFIXES = (*NEW_ROWS_SUFFIXES, *REPORT_SUFFIXES, *FIGURE_SUFFIXES, ".nwk", ".fuzzydesk")


def check_output(path: Path, method: str, source: Source) -> None:
    """Refuse, before any work, an output that is bound to fail."""
    _check_suffix(path, SUFFIXES)
    if path.suffix.lower() == ".nwk":
        check_has_tree(method)
    check_target(path, source)


def check_new_rows_output(path: Path, inputs: Iterable[Source]) -> None:
    _check_suffix(path, NEW_ROWS_SUFFIXES)
    for source in inputs:
        check_target(path, source)


def check_room(path: Path, table: Table, clusters: int) -> None:
    """Only a workbook has a limit."""
    if path.suffix.lower() == ".xlsx":
        check_fits(table, clusters)


def _check_suffix(path: Path, suffixes: tuple[str, ...]) -> None:
    if path.suffix.lower() not in suffixes:
        raise Problem(Message("The output's name must end in one of {endings}.", endings=suffixes))


def write_new_rows_output(wave: Wave, path: Path, tr: Translator, report: Report) -> None:
    from fuzzydesk.files.csv_file import write_csv
    from fuzzydesk.files.sav_file import write_sav
    from fuzzydesk.files.workbook.book import write_new_rows

    tr = calling_rows(tr, wave.noun)
    if path.suffix.lower() == ".xlsx":
        write_new_rows(wave, path, tr, report)
    else:
        write = write_sav if path.suffix.lower() == ".sav" else write_csv
        write(wave.table, wave.clusters, path, tr, report)


def check_typing_output(path: Path, source: Source) -> None:
    _check_suffix(path, (".xlsx",))
    check_target(path, source)


def write_output(findings: Findings, path: Path, tr: Translator, report: Report) -> Note | None:
    """Each writer is imported when it is needed, since most load Qt."""
    tr = calling_rows(tr, findings.choices.noun)
    match path.suffix.lower():
        case ".xlsx":
            from fuzzydesk.files.workbook.book import write_workbook

            write_workbook(findings, path, tr, report)
        case ".csv":
            from fuzzydesk.files.csv_file import write_csv

            write_csv(findings.table, findings.rows, path, tr, report)
        case ".sav":
            from fuzzydesk.files.sav_file import write_sav

            write_sav(findings.table, findings.rows, path, tr, report)
        case suffix if suffix in REPORT_SUFFIXES:
            from fuzzydesk.files.report.contents import write_report

            write_report(findings, path, tr, report)
        case suffix if suffix in FIGURE_SUFFIXES:
            from fuzzydesk.figures.tree.figure import main_figure
            from fuzzydesk.files.figure import own_caption, paper_for, write_figure

            figure, caption = main_figure(findings), tr(own_caption(findings))
            paper = paper_for(figure, findings.choices.exports, tr, caption=caption)
            return write_figure(figure, path, paper, tr, findings.table.source)
        case ".nwk":
            write_newick(findings, path)
        case _:
            from fuzzydesk.files.project.archive import Snapshot, save_project
            from fuzzydesk.study.project import Entry

            entry = Entry(1, findings.result, findings.choices)
            save_project(Snapshot(findings.table, (entry,)), path, report)
    return None
