"""The window's exports: each asks for a file name, and writes it in a job."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from fuzzydesk.figures.toolkit.shapes import Figure, Zoom
from fuzzydesk.files.csv_file import write_csv
from fuzzydesk.files.outputs import write_new_rows_output, write_output
from fuzzydesk.files.workbook.limits import check_fits
from fuzzydesk.gui.commands.figure_export import FigureExport
from fuzzydesk.gui.commands.file_actions import FileActions
from fuzzydesk.gui.dialogs.report import ReportDialog
from fuzzydesk.gui.wording import say, tr
from fuzzydesk.gui.workspace.jobs import Job, Lane
from fuzzydesk.gui.workspace.workspace import Workspace
from fuzzydesk.messages import Message, Note, Offer, Problem, Report, Translator, quoted
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.waves import Wave, next_wave
from fuzzydesk.study.wording.nouns import calling_rows
from fuzzydesk.study.wording.waves import wave_note
from fuzzydesk.tables.editing.rereading import read_new_rows


class Exports:
    def __init__(self, window: QWidget, workspace: Workspace, files: FileActions) -> None:
        self._window, self._workspace, self._files = window, workspace, files

    def workbook(self) -> None:
        findings = self._workspace.findings
        assert findings is not None
        try:
            check_fits(findings.table, findings.rows.count)
        except Problem as problem:
            offer = Offer(Message("Export as CSV"), "command", {"name": "export_csv"})
            self._workspace.show_problem(problem, offer)
        else:
            self._export(say("Export workbook"), say("clusters"), {"xlsx": say("Excel workbook")})

    def report(self) -> None:
        from fuzzydesk.files.report.sections import own_title, sections_of

        findings, entry = self._workspace.findings, self._workspace.entry
        assert findings is not None and entry is not None
        names = {section.key: section.name for section in sections_of(findings)}
        dialog = ReportDialog(self._window, tr(own_title(findings)), names, entry.choices.exports)

        def save() -> None:
            self._workspace.choose(Message("Export report"), exports=dialog.choices())
            kinds = {"docx": say("Word document"), "pdf": "PDF", "html": "HTML"}
            self._export(say("Export report"), say("report"), kinds)

        dialog.accepted.connect(save)
        dialog.open()

    def typing_tool(self) -> None:
        from fuzzydesk.files.workbook.book import write_typing_workbook

        kinds = {"xlsx": say("Excel workbook")}
        self._export(say("Export typing tool"), say("typing tool"), kinds, write_typing_workbook)

    def newick(self) -> None:
        self._export(say("Export tree"), say("tree"), {"nwk": "Newick"})

    def csv(self, *, selected: bool = False) -> None:
        findings = self._workspace.findings
        only = self._workspace.selected_rows(findings.table) if selected and findings else None

        def write(found: Findings, path: Path, words: Translator, report: Report) -> None:
            write_csv(found.table, found.rows, path, words, report, only)

        self._export(say("Export as CSV"), say("clusters"), {"csv": "CSV"}, write)

    def spss(self) -> None:
        self._export(say("Export for SPSS"), say("clusters"), {"sav": "SPSS"})

    def assign(self) -> None:
        """The new file is read and placed first, so that nobody names an output in vain."""
        made = self._workspace.findings_maker()
        if not (source := self._files.ask_source(say("Assign new rows"))):
            return

        def work(job: Job) -> Wave:
            findings = made(job)
            return next_wave(findings, read_new_rows(source, findings.table, job.report))

        def save(wave: Wave) -> None:
            def write(path: Path, job: Job) -> Note:
                write_new_rows_output(wave, path, tr, job.report)
                note = wave_note(wave)
                said = calling_rows(tr, wave.noun)(note.message)
                return Note(Message("{value}", value=said), note.warning)

            title, kinds = (
                say("Save the assigned rows"),
                {"xlsx": say("Excel workbook"), "csv": "CSV", "sav": "SPSS"},
            )
            if path := self._files.ask_target(title, say("new rows"), kinds):
                self._files.write(path, partial(write, path))

        reading = Message("Reading {name}", name=quoted(source.name))
        self._workspace.jobs.start(Lane.CHECK, work, save, reading, key="assign")

    def figure(self, figure: Figure, zoom: Zoom) -> None:
        FigureExport(self._workspace, figure, zoom).ask(self._window, self._files)

    def _export(
        self,
        title: str,
        ending: str,
        kinds: dict[str, str],
        write: Callable[[Findings, Path, Translator, Report], object] = write_output,
    ) -> None:
        made = self._workspace.findings_maker()
        if path := self._files.ask_target(title, ending, kinds):
            self._files.write(path, lambda job: write(made(job), path, tr, job.report))
