"""What the dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from fuzzydesk.gui.widgets import Item, button, column, row
from fuzzydesk.gui.wording import tr
from fuzzydesk.messages import Message


class Dialog(QDialog):
    """Show it with `open()`, and act on `accepted`."""

    def __init__(self, parent: QWidget, title: Message, verb: Message) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr(title))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.confirm = button(verb, self.accept, "primary")
        self.confirm.setDefault(True)

    def arrange(self, *items: Item, beside: tuple[Item, ...] = ()) -> None:
        buttons = row(*beside, None, button(Message("Cancel"), self.reject), self.confirm)
        self.setLayout(column(*items, buttons, margins=(16, 14, 16, 14), spacing=10))
