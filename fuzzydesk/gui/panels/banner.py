"""The sentences above the views, and the bar for problems and news. There are no pop-ups."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QSizePolicy

from fuzzydesk.gui.panels.tabs import Tabs
from fuzzydesk.gui.theme import colours
from fuzzydesk.gui.widgets import holder, row, scrolling, tool
from fuzzydesk.gui.wording import escaped, say
from fuzzydesk.gui.workspace import Workspace
from fuzzydesk.messages import Message, Note, Offer, count_columns, count_rows
from fuzzydesk.study import cautions, summary
from fuzzydesk.study.findings import Findings
from fuzzydesk.tables.table import Table

TALLEST = 124


class Sentences(QLabel):
    """A lead and notes, each with its offer as a link."""

    def __init__(self, take: Callable[[Offer], None]) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.offers: list[Offer] = []
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.linkActivated.connect(lambda link: take(self.offers[int(link)]))

    def set_sentences(self, lead: Sequence[Note], notes: Sequence[Note] = ()) -> None:
        self.offers = []
        palette = colours()
        paragraphs = [(palette.ink, " ".join(map(self._html, lead)))]
        paragraphs += [(palette.warning, f"⚠ {self._html(note)}") for note in notes if note.warning]
        paragraphs.append(
            (palette.muted, " ".join(self._html(note) for note in notes if not note.warning))
        )
        self.setText(
            "".join(
                f"<p style='margin:1px 0; color:{colour}'>{text}</p>"
                for colour, text in paragraphs
                if text
            )
        )

    def _html(self, note: Note) -> str:
        if note.offer is None:
            return escaped(note.message)
        self.offers.append(note.offer)
        words = escaped(note.offer.label).replace(" ", "&nbsp;")
        link = f"<a href='{len(self.offers) - 1}' style='color:{colours().accent}'>{words}</a>"
        return f"{escaped(note.message)} {link}."


class Banner(QFrame):
    def __init__(
        self, workspace: Workspace, tabs: Tabs, take: Callable[[Offer], None], change: QPushButton
    ) -> None:
        super().__init__()
        self._workspace, self._tabs, self.change = workspace, tabs, change
        change.setText(say("Change…"))
        self._shown: tuple[object, ...] = ()
        self._tallest = 0
        self.setObjectName("banner")
        self.sentences = Sentences(take)
        self.sentences.setAccessibleName(say("Summary"))
        self._text = holder(row(self.sentences, margins=(14, 7, 12, 7)), "banner")
        self._scroll = scrolling(self._text)
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(row(self._scroll, change, margins=(0, 0, 10, 0)))
        workspace.changed.connect(self._refresh)
        tabs.switched.connect(self._refresh)

    def _refresh(self) -> None:
        space = self._workspace
        findings = None if self._tabs.shows_data else space.findings
        state = findings, space.table, space.preview is None, colours(), self._tabs.current
        if state == self._shown:
            return
        if state[1:3] != self._shown[1:3]:
            self._tallest = 0
        self._shown = state
        self.change.setVisible(findings is None)
        self.layout().activate()  # type: ignore[union-attr]
        if findings is not None:
            self._describe_result(findings)
        elif space.table is not None:
            self._describe_table(space.table)
        self._fit_height()

    def _describe_result(self, findings: Findings) -> None:
        if self._workspace.preview is not None:
            running = Message(
                "Still running. The best so far explains {vaf:.1%} of the variance; Stop keeps it.",
                vaf=findings.vaf,
            )
            said = [running]
            if len(findings.table) < len(self._workspace.table or ()):
                said.append(Message("A sample of {n} rows is drawn.", n=len(findings.table)))
            self.sentences.set_sentences(list(map(Note, said)), findings.result.notes[:1])
            return
        more = summary.firmness if self._tabs.current is self._tabs.profiles else summary.striking
        notes = cautions.notes(findings)
        if findings.table is not self._workspace.table:
            outdated = Message("The data has been edited since this result was made.")
            again = Offer(Message("Run again"), "run_with", {})
            notes = [
                Note(outdated, True, again),
                *(Note(note.message, note.warning) for note in notes),
            ]
        self.sentences.set_sentences(
            list(map(Note, [*summary.headline(findings), *more(findings)])), notes
        )

    def _describe_table(self, table: Table) -> None:
        size = Message(
            "{name} has {rows} and {columns} to analyse.",
            name=table.source.name,
            rows=count_rows(len(table) - int(table.left_out.sum())),
            columns=count_columns(len(table.analysed)),
        )
        lead = [size]
        if table.missing:
            lead.append(
                Message(
                    "{n} cell is missing, and will be skipped, not filled in.",
                    "{n} cells are missing, and will be skipped, not filled in.",
                    n=table.missing,
                )
            )
        self.sentences.set_sentences(list(map(Note, lead)), table.notes)

    def _fit_height(self) -> None:
        needed = self.sentences.heightForWidth(max(self._scroll.width() - 26, 100)) + 14
        self._text.setMinimumHeight(needed)
        self._tallest = max(self._tallest, needed)  # or the tabs would jump as they are clicked
        self.setFixedHeight(min(max(self._tallest, 54), TALLEST))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._tallest = 0
        self._fit_height()


class NoticeBar(QFrame):
    """Shows the notes that `read` gives, whenever `refresh` is called."""

    def __init__(
        self,
        read: Callable[[], list[Note]],
        dismiss: Callable[[], object],
        take: Callable[[Offer], None],
    ) -> None:
        super().__init__()
        self._read = read
        self.setObjectName("notice")
        self.sentences = Sentences(take)
        self.sentences.setAccessibleName(say("Message"))
        layout = row(self.sentences, tool("✕", Message("Dismiss"), dismiss), margins=(14, 4, 8, 4))
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def refresh(self) -> None:
        notes = self._read()
        good = not any(note.warning for note in notes)
        self.setVisible(bool(notes))
        self.sentences.set_sentences(*((notes, []) if good else ([], notes)))
        if self.property("good") != good:
            self.setProperty("good", good)
            self.style().polish(self)
