"""Every kind of output, by its file's extension."""

from pathlib import Path

from fuzzydesk.messages import Message, Problem, Report, Translator
from fuzzydesk.study.findings import Findings

SUFFIXES = (".xlsx", ".csv", ".html", ".pdf", ".png", ".svg", ".nwk", ".fuzzydesk")


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise Problem(Message("The output's name must end in one of {endings}.", endings=SUFFIXES))


def write_output(findings: Findings, path: Path, tr: Translator, report: Report) -> None:
    """Each writer is imported only when it is needed, since some are slow to load."""
    match path.suffix.lower():
        case ".xlsx":
            from fuzzydesk.files.workbook.book import write_workbook

            write_workbook(findings, path, tr, report)
        case ".csv":
            from fuzzydesk.files.csv_file import write_csv

            write_csv(findings, path, tr, report)
        case ".html" | ".pdf":
            from fuzzydesk.files.report import write_report

            write_report(findings, path, tr, report)
        case ".png" | ".svg":
            from fuzzydesk.figures.tree import main_figure
            from fuzzydesk.files.figure import write_figure
            from fuzzydesk.painting.render import Paper

            write_figure(
                main_figure(findings), path, Paper(resolution=300), tr, findings.table.source.path
            )
        case ".nwk":
            from fuzzydesk.files.newick import write_newick

            write_newick(findings, path)
        case _:
            from fuzzydesk.files.project.archive import Snapshot, save_project
            from fuzzydesk.study.project import Entry

            save_project(
                Snapshot(findings.table, (Entry(1, findings.result, findings.choices),)),
                path,
                report,
            )
