"""Every command of the window, declared once: its menu, text, shortcut and when it applies."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from fuzzydesk.gui.assets import EXAMPLES
from fuzzydesk.gui.file_actions import recent_files
from fuzzydesk.gui.wording import menu_text, tr
from fuzzydesk.messages import Message, Text
from fuzzydesk.study.project import Project

if TYPE_CHECKING:
    from fuzzydesk.gui.main_window import MainWindow


@dataclass(frozen=True)
class Command:
    name: str
    text: Text
    do: Callable[[], object]
    shortcut: str = ""
    enabled: Callable[[], object] = lambda: True
    checked: bool | None = None


@dataclass(frozen=True)
class Submenu:
    """Filled anew each time it opens."""

    text: Message
    items: Callable[[], list["Item"]]
    enabled: Callable[[], object] = lambda: True


Item = Command | Submenu | None


def menus(window: "MainWindow") -> dict[Message, list[Item]]:
    space, files, exports = window.workspace, window.files, window.exports

    def recent() -> list[Item]:
        return [
            Command("", menu_text(path.name), partial(files.open, path)) for path in recent_files()
        ]

    def examples() -> list[Item]:
        return [
            Command("", example.name, partial(files.open_example, example)) for example in EXAMPLES
        ]

    def themes() -> list[Item]:
        names = {
            "system": Message("As the system"),
            "light": Message("Light"),
            "dark": Message("Dark"),
        }
        return [
            Command("", text, partial(window.set_theme, key), checked=key == window.theme)
            for key, text in names.items()
        ]

    def has_result() -> bool:
        return space.has_result

    def has_figure() -> bool:
        return has_result() and not window.tabs.shows_data

    return {
        Message("&File"): [
            Command("open", Message("&Open…"), files.ask_open, "Ctrl+O"),
            Submenu(Message("Open &recent"), recent, recent_files),
            Submenu(Message("Open e&xample"), examples),
            None,
            Command("export", Message("&Export workbook…"), exports.workbook, "Ctrl+E", has_result),
            Command(
                "export_figure",
                Message("Export &figure…"),
                lambda: exports.figure(*window.tabs.figure()),
                "Ctrl+Shift+E",
                has_figure,
            ),
            Command(
                "export_tree",
                Message("Export &tree as Newick…"),
                exports.newick,
                "",
                lambda: has_result() and window.tabs.views[2].applies(),
            ),
            None,
            Command("quit", Message("&Quit"), window.close, "Ctrl+Q"),
        ],
        Message("&Edit"): [
            Command(
                "undo",
                Message("&Undo"),
                partial(space.edit, Project.undo),
                "Ctrl+Z",
                lambda: space.project and space.project.done,
            ),
            Command(
                "redo",
                Message("&Redo"),
                partial(space.edit, Project.redo),
                "Ctrl+Shift+Z",
                lambda: space.project and space.project.undone,
            ),
            None,
            Command(
                "copy_figure",
                Message("Copy fi&gure"),
                lambda: exports.copy_figure(*window.tabs.figure()),
                "Ctrl+Shift+C",
                has_figure,
            ),
        ],
        Message("&Analysis"): [
            Command("run", Message("&Run"), window.run, "Ctrl+R", lambda: space.can_run),
            Command(
                "stop", Message("&Stop"), space.runner.stop, "Esc", lambda: space.runner.running
            ),
        ],
        Message("&View"): [
            Command(
                "next_view",
                Message("&Next view"),
                lambda: window.tabs.step(1),
                "Ctrl+Tab",
                has_result,
            ),
            Command(
                "previous_view",
                Message("&Previous view"),
                lambda: window.tabs.step(-1),
                "Ctrl+Shift+Tab",
                has_result,
            ),
            None,
            Submenu(Message("&Theme"), themes),
        ],
    }


class Actions:
    """The menus' actions by name, kept enabled or not as their commands say."""

    def __init__(self, window: "MainWindow") -> None:
        self._named: dict[str, QAction] = {}
        self._conditions: list[tuple[QAction, Callable[[], object]]] = []
        for title, items in menus(window).items():
            menu = window.menuBar().addMenu(tr(title))
            for item, action in zip(items, fill(menu, items), strict=True):
                if item is not None:
                    self._conditions.append((action, item.enabled))
                if isinstance(item, Command):
                    self._named[item.name] = action

    def __getitem__(self, name: str) -> QAction:
        return self._named[name]

    def update(self) -> None:
        for action, enabled in self._conditions:
            action.setEnabled(bool(enabled()))


def fill(menu: QMenu, items: list[Item]) -> list[QAction]:
    actions = []
    group = QActionGroup(menu)
    for item in items:
        if item is None:
            actions.append(menu.addSeparator())
            continue
        if isinstance(item, Submenu):
            inner = menu.addMenu(tr(item.text))
            inner.aboutToShow.connect(partial(_refill, inner, item))
            action = inner.menuAction()
        else:
            action = menu.addAction(tr(item.text))
            action.setObjectName(item.name)
            action.setShortcut(QKeySequence(item.shortcut))
            action.triggered.connect(partial(_do, item))
            if item.checked is not None:
                action.setCheckable(True)
                action.setChecked(item.checked)
                group.addAction(action)
        actions.append(action)
    return actions


def _do(command: Command, *_: object) -> None:
    command.do()


def _refill(menu: QMenu, submenu: Submenu) -> None:
    menu.clear()
    items = submenu.items()
    for item, action in zip(items, fill(menu, items), strict=True):
        action.setEnabled(item is None or bool(item.enabled()))
