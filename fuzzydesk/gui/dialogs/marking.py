"""Choosing rows to mark, by typing or pasting their names."""

import re
from collections.abc import Sequence
from itertools import islice

import numpy as np
from PySide6.QtCore import QStringListModel, QTimer
from PySide6.QtWidgets import QCompleter, QLineEdit, QPlainTextEdit, QWidget

from fuzzydesk.gui.dialogs.base import Dialog
from fuzzydesk.gui.widgets import button, label
from fuzzydesk.gui.wording import say, tr
from fuzzydesk.messages import Message, joined, named
from fuzzydesk.tables.column import text_key

MOST_OFFERED = 500


class NameIndex:
    """Hashes and one text, since a dictionary or Qt's list of a million would be large and slow."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = list({name: None for name in names})  # noqa: C420 (fromkeys would hold the GIL)
        keys = [text_key(name) for name in self.names]
        self._lines = "\n".join(keys)
        hashes = np.fromiter((hash(key) for key in keys), np.int64)
        self._order = np.argsort(hashes, kind="stable")
        self._hashes = hashes[self._order]

    def like(self, typed: str) -> list[str]:
        """Case and spacing need not be typed exactly."""
        key = text_key(typed)
        first, end = (self._hashes.searchsorted(hash(key), side) for side in ("left", "right"))
        names = (self.names[place] for place in self._order[first:end])
        return [name for name in names if text_key(name) == key]

    def containing(self, typed: str) -> list[str]:
        names, line, seen = [], 0, 0
        hits = re.finditer(f"{re.escape(text_key(typed))}.*", self._lines) if typed.strip() else ()
        for hit in islice(hits, MOST_OFFERED):
            line, seen = line + self._lines.count("\n", seen, hit.end()), hit.end()
            names.append(self.names[line])
        return names


def matched(text: str, index: NameIndex) -> tuple[list[str], list[str]]:
    """The names that were found, and the words that were not. A line may list several."""
    found, unknown = [], []
    for line in text.splitlines():
        parts = [line] if index.like(line) else re.split(r"[,;\t]", line)
        for part in filter(None, map(str.strip, parts)):
            words = part.split() if all(map(index.like, part.split())) else []
            for word in words if words and not index.like(part) else [part]:
                alike = index.like(word)
                found += [word] if word in alike else alike
                unknown += [] if alike else [word]
    return list(dict.fromkeys(found)), unknown


class MarkingDialog(Dialog):
    def __init__(
        self, parent: QWidget, index: NameIndex, marked: Sequence[str], selected: Sequence[str]
    ) -> None:
        super().__init__(parent, Message("Mark rows by name"), Message("Mark"))
        self._index = index
        self.search = QLineEdit()
        self.search.setPlaceholderText(say("Find a row"))
        self.search.setAccessibleName(say("Find a row"))
        offered = QStringListModel(self)
        completer = QCompleter(offered, self)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.search.setCompleter(completer)
        self.search.textEdited.connect(lambda typed: offered.setStringList(index.containing(typed)))
        completer.activated.connect(self._pick)
        self.text = QPlainTextEdit()
        self.text.setPlaceholderText(say("Or type or paste names here, one to a line."))
        self.text.setAccessibleName(say("Marked rows"))
        self.text.setTabChangesFocus(True)
        self.outcome = label(wrap=True, look="muted")
        self.text.textChanged.connect(self._tell)
        self._add(marked)
        self.add_selected = button(Message("Add the selected rows"), lambda: self._add(selected))
        self.add_selected.setEnabled(bool(selected))
        clear = button(Message("Clear"), self.text.clear)
        self.arrange(self.search, self.text, self.outcome, beside=(self.add_selected, clear))
        self.resize(460, 380)

    def names(self) -> tuple[str, ...]:
        """With one that is still in the search field."""
        return tuple(matched(f"{self.text.toPlainText()}\n{self.search.text()}", self._index)[0])

    def _add(self, names: Sequence[str]) -> None:
        lines = [*self.text.toPlainText().splitlines(), *(" ".join(own.split()) for own in names)]
        self.text.setPlainText("".join(f"{line}\n" for line in dict.fromkeys(lines) if line))
        self.text.moveCursor(self.text.textCursor().MoveOperation.End)

    def _pick(self, name: str) -> None:
        self._add([name])
        QTimer.singleShot(0, self, self.search.clear)  # after the completer has filled it in

    def _tell(self) -> None:
        found, unknown = matched(self.text.toPlainText(), self._index)
        said = Message("{n} name will be marked.", "{n} names will be marked.", n=len(found))
        if unknown:
            said = joined(said, Message("Not among the rows: {names}.", names=named(unknown)))
        self.outcome.setText(tr(said))
