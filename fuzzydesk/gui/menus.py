"""Every command of the window, declared once: its menu, text, shortcut and when it applies."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from fuzzydesk.files.languages import LANGUAGES
from fuzzydesk.gui.actions import Command, Item, Submenu
from fuzzydesk.gui.examples import EXAMPLES
from fuzzydesk.gui.file_actions import recent_files
from fuzzydesk.gui.grid.editing import Editing
from fuzzydesk.gui.jobs import Lane
from fuzzydesk.gui.wording import menu_text
from fuzzydesk.messages import Message, Text
from fuzzydesk.painting.render import Paper
from fuzzydesk.study.project import Project
from fuzzydesk.tables.table import ROLE_NAMES

if TYPE_CHECKING:
    from fuzzydesk.gui.main_window import MainWindow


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

    def has_table() -> bool:
        return space.table is not None and not space.jobs.busy(Lane.LOAD)

    def has_cells() -> bool:
        return has_table() and window.tabs.shows_data and window.tabs.data.grid.corner() is not None

    def has_columns() -> bool:
        return (
            has_cells()
            and window.tabs.data.grid.chosen_sections()[-1] >= window.tabs.data.model.lead
        )

    def has_rows() -> bool:
        return has_cells() or space.selected_rows(space.table) is not None

    def editing(method: Callable[..., object], *arguments: object) -> Callable[[], object]:
        return lambda: method(window.tabs.data.editing, *arguments)

    def roles() -> list[Item]:
        own = {column.role for column in window.tabs.data.editing.columns()}
        return [
            Command("", text, editing(Editing.set_role, role), checked=own == {role})
            for role, text in ROLE_NAMES.items()
        ]

    def copy() -> None:
        editing(Editing.copy if has_cells() else Editing.copy_rows)()

    def paste() -> None:
        (editing(Editing.paste) if has_table() else window.open_clipboard)()

    def check_stability() -> None:
        window.tabs.show_view(window.tabs.profiles)
        window.tabs.profiles.check_stability()

    def copy_figure() -> None:
        figure, zoom = window.tabs.figure()
        exports.copy_figure(figure, Paper(zoom=zoom))

    def languages() -> list[Item]:
        names: dict[str, Text] = {"system": Message("As the system"), **LANGUAGES}
        return [
            Command("", text, partial(window.set_language, key), checked=key == window.language)
            for key, text in names.items()
        ]

    def has_source() -> bool:
        return (
            space.table is not None
            and has_table()
            and bool(space.table.source.path or space.table.source.text)
        )

    def find() -> None:
        window.tabs.show_view(window.tabs.data)
        window.tabs.data.search.setFocus()
        window.tabs.data.search.selectAll()

    def has_figure() -> bool:
        return has_result() and window.tabs.has_figure

    return {
        Message("&File"): [
            Command("open", Message("&Open…"), files.ask_open, "Ctrl+O"),
            Submenu(Message("Open &recent"), recent, recent_files),
            Submenu(Message("Open e&xample"), examples),
            Command(
                "open_clipboard",
                Message("Open the &clipboard as a table"),
                window.open_clipboard,
                "Ctrl+Shift+V",
            ),
            None,
            Command(
                "correct",
                Message("Change &how the file is read…"),
                window.sources.correct,
                "",
                has_source,
            ),
            Command(
                "reload",
                Message("Re&load from the file"),
                partial(window.sources.reread, Message("Reload")),
                "F5",
                lambda: space.table is not None and space.table.source.path,
            ),
            None,
            Command("save", Message("&Save project"), window.saving.save, "Ctrl+S", has_table),
            Command(
                "save_as",
                Message("Save project &as…"),
                partial(window.saving.save, ask=True),
                "Ctrl+Shift+S",
                has_table,
            ),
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
                "export_report", Message("Export re&port…"), exports.report, "Ctrl+P", has_result
            ),
            Command("export_csv", Message("Export as CS&V…"), exports.csv, "", has_result),
            Command(
                "export_selected",
                Message("Export selected ro&ws…"),
                partial(exports.csv, selected=True),
                "",
                lambda: (
                    has_result()
                    and space.findings is not None
                    and space.selected_rows(space.findings.table) is not None
                ),
            ),
            Command(
                "export_descent", Message("Export the &descent…"), exports.descent, "", has_result
            ),
            Command(
                "export_tree",
                Message("Export &tree as Newick…"),
                exports.newick,
                "",
                lambda: has_result() and window.tabs.tree.applies(),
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
            Command("copy", Message("&Copy"), copy, "Ctrl+C", has_rows),
            Command(
                "paste",
                Message("&Paste"),
                paste,
                "Ctrl+V",
                lambda: space.table is None or has_cells(),
            ),
            Command("clear", Message("C&lear cells"), editing(Editing.clear), "Del", has_columns),
            Command("find", Message("&Find"), find, "Ctrl+F", has_table),
            None,
            Command(
                "copy_rows",
                Message("Copy selected ro&ws"),
                editing(Editing.copy_rows),
                "",
                has_rows,
            ),
            Command(
                "copy_figure",
                Message("Copy fi&gure"),
                copy_figure,
                "Ctrl+Shift+C",
                has_figure,
            ),
        ],
        Message("&Data"): [
            Submenu(Message("Column &role"), roles, has_columns, "role"),
            Command(
                "rename_column",
                Message("Re&name column…"),
                editing(Editing.rename),
                "",
                has_columns,
            ),
            Command(
                "sort",
                Message("&Sort by this column"),
                lambda: window.tabs.data.sort(window.tabs.data.grid.chosen_sections()[0]),
                "",
                has_cells,
            ),
            None,
            Command(
                "leave_out",
                Message("&Leave out rows"),
                editing(Editing.leave_out, True),
                "Ctrl+-",
                has_rows,
            ),
            Command(
                "bring_back",
                Message("&Bring back rows"),
                editing(Editing.leave_out, False),
                "Ctrl+=",
                has_rows,
            ),
            None,
            Command("recode", Message("Re&code answers…"), editing(Editing.recode), "", has_table),
            Command(
                "codes",
                Message("&Missing-value codes…"),
                editing(Editing.declare_codes),
                "",
                has_table,
            ),
            Command("transpose", Message("&Transpose"), editing(Editing.transpose), "", has_table),
            Command("pivot", Message("&Pivot long data…"), editing(Editing.pivot), "", has_table),
        ],
        Message("&Analysis"): [
            Command("run", Message("&Run"), window.run, "Ctrl+R", lambda: space.can_run),
            Command("stop", Message("&Stop"), space.stop, "Esc", lambda: space.stoppable),
            None,
            Command(
                "stability",
                Message("Check s&tability"),
                check_stability,
                "",
                lambda: has_result() and window.tabs.profiles.applies(),
            ),
            Command("assign", Message("&Assign new rows…"), exports.assign, "", has_result),
            None,
            Command(
                "delete_result",
                Message("&Delete this result"),
                lambda: space.edit(Project.remove_selected),
                "",
                has_result,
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
            Submenu(Message("&Language"), languages, name="language"),
        ],
        Message("&Help"): [
            Command("manual", Message("&Manual"), partial(window.show_manual, "tutorial"), "F1"),
            Command("about", Message("&About FuzzyDesk"), partial(window.show_manual, "about")),
        ],
    }
