"""The manual, shown from the same files as docs/."""

from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QImage, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit, QListWidget, QTextBrowser, QWidget

from fuzzydesk.gui.theme import colours
from fuzzydesk.gui.widgets import column, row
from fuzzydesk.gui.wording import say, tr
from fuzzydesk.shipped import MANUAL

PAGES = (
    "tutorial",
    "which-method",
    "views",
    "tables",
    "exports",
    "glossary",
    "methods",
    "programming",
    "about",
)
PICTURE_WIDTH = 720


class _Pages(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        density = self.devicePixelRatioF()
        image = QImage(str(MANUAL / "images" / QUrl(name).fileName()))
        image = image.scaledToWidth(
            round(PICTURE_WIDTH * density), Qt.TransformationMode.SmoothTransformation
        )
        image.setDevicePixelRatio(density)
        return image


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(say("FuzzyDesk manual"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._texts = [(MANUAL / f"{page}.md").read_text(encoding="utf-8") for page in PAGES]
        self.contents = QListWidget()
        self.contents.setAccessibleName(say("Contents"))
        self.contents.addItems([text.splitlines()[0].lstrip("# ") for text in self._texts])
        self.contents.setFixedWidth(220)
        self.search = QLineEdit(placeholderText=say("Find"))
        self.search.setAccessibleName(say("Find"))
        self.search.setFixedWidth(220)
        self.page = _Pages(openLinks=False)
        self.page.setAccessibleName(say("FuzzyDesk manual"))
        beside: list[QWidget] = [self.search, self.contents]
        if tr.language != "en":
            beside.append(QLabel(say("The manual is in English."), wordWrap=True))
        self.setLayout(row(column(*beside), self.page, margins=(10, 10, 10, 10), spacing=10))
        self.resize(1040, 660)
        self.contents.currentRowChanged.connect(self._show)
        self.page.anchorClicked.connect(
            lambda link: self.turn_to(link.fileName().removesuffix(".md"))
        )
        self.search.returnPressed.connect(self._find)

    def turn_to(self, page: str) -> None:
        if page in PAGES:
            self.contents.setCurrentRow(PAGES.index(page))

    def _show(self, place: int) -> None:
        self.page.setMarkdown(self._texts[place])
        document = self.page.document()
        document.setDocumentMargin(18)
        block = document.begin()
        while block.isValid():  # Qt sets Markdown very tightly
            cursor, form = QTextCursor(block), block.blockFormat()
            if form.headingLevel():
                form.setTopMargin(16 if form.headingLevel() > 1 else 0)
                form.setBottomMargin(6)
                cursor.setBlockFormat(form)
            block = block.next()
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                look = frame.format()
                look.setBorderCollapse(True)
                look.setBorderBrush(QColor(colours().rule))
                look.setCellPadding(5)
                look.setBottomMargin(8)
                frame.setFormat(look)

    def _find(self) -> None:
        wanted, here = self.search.text().strip(), self.contents.currentRow()
        if not wanted or self.page.find(wanted):
            return
        for place in ((here + step + 1) % len(PAGES) for step in range(len(PAGES))):
            if wanted.casefold() in self._texts[place].casefold():
                self.contents.setCurrentRow(place)
                self.page.moveCursor(QTextCursor.MoveOperation.Start)
                self.page.find(wanted)
                return
