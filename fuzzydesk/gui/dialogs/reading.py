"""Change…: correcting how a file is read, with immediate effect."""

from dataclasses import dataclass, replace

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from fuzzydesk.gui.dialogs.base import Dialog
from fuzzydesk.gui.dialogs.sheet_preview import SheetPreview
from fuzzydesk.gui.widgets import Choice, column, describe, label
from fuzzydesk.gui.wording import say, tr
from fuzzydesk.gui.workspace.jobs import Job, Jobs, Lane
from fuzzydesk.messages import Message, Problem, Text, abridged, count_columns, count_rows
from fuzzydesk.tables.fingerprint import Fingerprint
from fuzzydesk.tables.formats.decoding import ENCODINGS, encoding_name, preview
from fuzzydesk.tables.formats.sheet import Sheet
from fuzzydesk.tables.options import Area, ReadOptions
from fuzzydesk.tables.reading import book_of, table_of
from fuzzydesk.tables.source import Source
from fuzzydesk.tables.table import Table

_SEPARATORS = {
    ",": Message("Comma"),
    ";": Message("Semicolon"),
    "\t": Message("Tab"),
    " ": Message("Spaces"),
    "|": Message("Bar"),
}


@dataclass(frozen=True)
class _Reading:
    of: tuple[str | None, ...]  # the options that the sheet depends on
    sheets: tuple[str, ...]
    sheet: Sheet
    fingerprint: Fingerprint | None
    lettered: bytes
    outcome: Table | Problem


class ReadingDialog(Dialog):
    def __init__(self, parent: QWidget, jobs: Jobs, source: Source) -> None:
        super().__init__(parent, Message("How the file is read"), Message("Use this table"))
        self._jobs, self._source = jobs, source
        self._reading: _Reading | None = None
        self.preview = SheetPreview()
        self.sheet = Choice({name: name for name in source.sheets}).shrinkable()
        self.area = QLineEdit(source.asked.area or "")
        self._options: dict[str, dict[object, Text]] = {
            "header_rows": {0: Message("None"), **{n: count_rows(n) for n in (1, 2, 3)}},
            "separator": dict(_SEPARATORS.items()),
            "decimal": {".": Message("Point: 1,234.5"), ",": Message("Comma: 1.234,5")},
            "encoding": {name: encoding_name(name) for name in ENCODINGS},
        }
        if encoding := source.asked.encoding:  # a program may have asked for any
            self._options["encoding"][encoding] = encoding_name(encoding)
        self.choices = {
            name: Choice({None: Message("Automatic"), **options})
            for name, options in self._options.items()
        }
        self.choices["encoding"].shrinkable().setMaxVisibleItems(len(ENCODINGS) + 1)
        self.sheet.set_value(source.used.sheet)
        grid = QGridLayout()
        for place, (field, name, explanation) in enumerate(
            (
                (self.sheet, Message("Sheet"), Message("The sheet that holds the table.")),
                (
                    self.area,
                    Message("Range"),
                    Message("The table's corners, with its header; or drag over the cells below."),
                ),
                (
                    self.choices["header_rows"],
                    Message("Header"),
                    Message("How many rows at the top of the range name the columns."),
                ),
                (
                    self.choices["decimal"],
                    Message("Decimal mark"),
                    Message("The character before the decimals in a number."),
                ),
                (
                    self.choices["separator"],
                    Message("Separator"),
                    Message("The character between the cells of a text file."),
                ),
                (
                    self.choices["encoding"],
                    Message("Encoding"),
                    Message("Change this if accented or Cyrillic letters look wrong."),
                ),
            )
        ):
            describe(field, name, explanation)
            grid.addLayout(column(label(name, "muted"), field, spacing=2), place // 3, place % 3)
            grid.setColumnStretch(place % 3, 1)
        self.verdict = label(wrap=True)
        self.verdict.setMinimumHeight(3 * self.fontMetrics().height())
        self.arrange(grid, self.preview, self.verdict)
        self.resize(920, 620)

        for option, choice in self.choices.items():
            choice.set_value(getattr(source.asked, option))
            choice.activated.connect(self.read)
        self.sheet.activated.connect(lambda: self._use_area(""))
        self.area.textEdited.connect(self.read)
        self.preview.area_chosen.connect(self._use_area)
        self.finished.connect(lambda: jobs.cancel_one(Lane.VIEW, "reading preview"))
        self.read()

    def table(self) -> Table:
        assert self._reading is not None and isinstance(self._reading.outcome, Table)
        return self._reading.outcome

    def _use_area(self, area: str) -> None:
        self.area.setText(area)
        self.read()

    def read(self) -> None:
        options = replace(
            self._source.asked,
            sheet=self.sheet.value() if self.sheet.count() else None,
            area=self.area.text().strip() or None,
            **{name: choice.value() for name, choice in self.choices.items()},
        )
        source, before = replace(self._source, asked=options), self._reading
        of = (
            options.sheet,
            options.separator,
            options.encoding,
            None if options.sheet else options.decimal,
        )

        def work(job: Job) -> _Reading:
            if before is not None and before.of == of:
                sheets, sheet = before.sheets, before.sheet
                fingerprint, lettered = before.fingerprint, before.lettered
            else:
                book = book_of(source)
                sheets, fingerprint, lettered = book.names, book.fingerprint, book.lettered
                sheet = book.read(options.sheet or next(iter(book.names), None), job.report)
            read = replace(source, sheets=sheets, fingerprint=fingerprint)
            outcome: Table | Problem
            try:
                outcome = table_of(
                    replace(sheet, numbers=sheet.numbers.copy("F")), read, job.report
                )
            except Problem as problem:
                outcome = problem
            return _Reading(of, sheets, sheet, fingerprint, lettered, outcome)

        self.confirm.setEnabled(False)
        self._jobs.start(
            Lane.VIEW,
            work,
            self._show,
            Message("Reading {name}", name=source.name),
            self._show_problem,
            key="reading preview",
        )

    def _show(self, reading: _Reading) -> None:
        self._reading, table = reading, reading.outcome
        used = table.source.used if isinstance(table, Table) else reading.sheet.used
        if not self.sheet.count():
            self.sheet.set_options({name: name for name in reading.sheets})
        for field, applies in (
            (self.sheet, used.sheet),
            (self.choices["separator"], used.separator),
            (self.choices["encoding"], used.encoding),
        ):
            field.setEnabled(applies is not None)
        self._show_automatic(used)
        self._show_encodings(reading.lettered)
        self.preview.show_sheet(
            reading.sheet, Area.parse(used.area) if used.area else None, used.header_rows or 0
        )
        if isinstance(table, Problem):
            self._show_problem(table)
            return
        size = Message(
            "{name} has {rows} and {columns} to analyse.",
            name=table.source.name,
            rows=count_rows(len(table)),
            columns=count_columns(len(table.analysed)),
        )
        self.verdict.setText(" ".join(map(tr, [size, *(note.message for note in table.notes[:4])])))
        self.confirm.setEnabled(True)

    def _show_automatic(self, used: ReadOptions) -> None:
        self.area.setPlaceholderText(
            say("Automatic: {choice}", choice=used.area) if used.area else say("Automatic")
        )
        for name, choice in self.choices.items():
            found = getattr(used, name)
            if name == "encoding" and found:
                found = encoding_name(found)
            automatic = choice.value() is None and found is not None
            choice.setItemText(
                0,
                say("Automatic: {choice}", choice=self._options[name].get(found, found))
                if automatic
                else say("Automatic"),
            )

    def _show_encodings(self, lettered: bytes) -> None:
        """Each choice shows some of the file's words, so that the right one can be seen."""
        choice = self.choices["encoding"]
        for place, (encoding, name) in enumerate(self._options["encoding"].items(), 1):
            words = abridged(preview(lettered, str(encoding)), 32)
            choice.setItemText(place, f"{tr(name)}:  {words}" if words else tr(name))
        choice.shrinkable()

    def _show_problem(self, problem: Problem) -> None:
        self.verdict.setText(f"⚠ {tr(problem.message)}")
