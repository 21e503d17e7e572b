"""Works the real window on one table, and prints each action's time and longest pause as JSON."""

import itertools
import json
import resource
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog

from fuzzydesk.figures.tree.dendrogram import NodeTarget
from fuzzydesk.gui.app.launch import open_window
from fuzzydesk.gui.views.appearance import Popover
from fuzzydesk.gui.workspace.jobs import Lane
from fuzzydesk.messages import Message

QStandardPaths.setTestModeEnabled(True)
window = open_window(None)
window.set_language("en")
window.resize(1366, 740)
space, lines = window.workspace, []


def peak_so_far():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10


def measure(name, act, until=None):
    """A timer ticks every 5 ms; the longest gap between ticks is the longest pause.

    The most that the GUI thread itself computed in a gap does not depend on the machine's load.
    """
    used = [time.thread_time()]
    loop, timer, ticks = (
        QEventLoop(),
        QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer),
        [time.perf_counter()],
    )

    def tick():
        ticks.append(time.perf_counter())
        used.append(time.thread_time())
        if len(ticks) > 3 and (
            until() if until else not space.jobs.busy(*set(Lane) - {Lane.AUTOSAVE})
        ):
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    QTimer.singleShot(0, act)
    loop.exec()
    timer.stop()
    pause, work = (
        round(1000 * max(later - earlier for earlier, later in itertools.pairwise(times)))
        for times in (ticks, used)
    )
    print(
        name,
        f"{ticks[-1] - ticks[0]:.2f} s, {pause} ms ({work} at work)",
        f"{peak_so_far()} MB",
        file=sys.stderr,
    )
    if name:
        lines.append(
            {"action": name, "seconds": ticks[-1] - ticks[0], "pause ms": pause, "work ms": work}
        )


def frames(name, step):
    """Each frame is the action and a full repaint."""
    start = time.perf_counter()
    for number in range(30):
        step(number)
        QApplication.processEvents()
        window.tabs.current.repaint()
    lines.append({"action": name, "frames a second": round(30 / (time.perf_counter() - start))})


def start_run(**settings):
    space.set_settings(replace(space.settings, **settings))
    window.run()


def export(command, name):
    QFileDialog.getSaveFileName = lambda *_: (str(Path(folder) / name), "")

    def write():
        window.commands[command].trigger()
        if command == "export_report":
            window.findChild(QDialog).accept()

    measure(f"write {name}", write)


def pick(choice, place):
    choice.setCurrentIndex(place)
    choice.activated.emit(place)


def dialog(name, act):
    measure(name, act)
    measure("", window.findChild(QDialog).reject)


def work_in(view):
    """Each list of the view in front, its popover, and the preview of its figure."""
    for choice in (getattr(view, own, None) for own in ("part", "order", "cluster")):
        for place in reversed(range(min(choice.count(), 4) if choice else 0)):
            name = f"{view.name}: {choice.accessibleName()} {place + 1}"
            measure(name, partial(pick, choice, place))
    if view is window.tabs.profiles:
        frames("scroll Profiles", view.scroll_bar.setValue)
        measure("change α", lambda: view.alpha.setValue(70))
    if hasattr(view, "appearance"):
        measure(f"{view.name}: Appearance", view.appearance.click)
        popover = view.findChild(Popover)
        measure(f"{view.name}: change Appearance", popover.other_names.toggle)
        if hasattr(popover, "axes"):
            measure("Map: two columns", partial(pick, popover.axes, 1))
        dialog(f"{view.name}: mark rows", popover.mark.click)
    if window.tabs.has_figure:
        dialog(f"{view.name}: preview", window.commands["export_figure"].trigger)


def list_node():
    tree = window.tabs.tree
    measure(
        "pick a node",
        lambda: tree.pick(NodeTarget(space.findings.rows.branching.tree.nodes[0], True)),
    )
    dialog("a node's memberships", tree.buttons[-1].click)


with tempfile.TemporaryDirectory() as folder:
    measure("", lambda: None, lambda: "xlsxwriter" in sys.modules and not space.jobs.current)
    measure("open", lambda: window.open_path(Path(sys.argv[1])))
    data, table = window.tabs.data, space.table
    frames("scroll", lambda n: data.grid.verticalScrollBar().setValue(n * len(table) // 31))
    frames("select all", lambda n: data.grid.selectAll() if n % 2 else data.grid.clearSelection())
    data.grid.clearSelection()
    measure("sort numbers", lambda: data.sort(2))
    measure("sort labels", lambda: data.sort(0))
    measure("", start_run, lambda: space.preview is not None or not space.runner.running)
    measure("stop", space.stop)
    for method in ("hierarchy", "c-means", "two-mode"):
        measure(f"run {method}", lambda method=method: start_run(method=method))
        if method == "hierarchy":
            list_node()
    for view in window.tabs.views[1:]:
        if view.applies():
            measure(f"show {view.name}", lambda view=view: window.tabs.show_view(view))
            if str(view.name) in ("Matrix", "Map"):
                frames(
                    f"zoom {view.name}",
                    lambda n, view=view: view.canvas.zoom_by(1.5 if n < 15 else 1 / 1.5),
                )
                frames(
                    f"hover {view.name}",
                    lambda n, view=view: view.hover_text(300 + 9 * n, 200 + 3 * n),
                )
            work_in(view)
    dialog("name the clusters", window.commands["name_clusters"].trigger)
    window.tabs.show_view(window.tabs.profiles)
    measure("curves", lambda: space.choose(Message("Curves"), sequence=True))
    measure("draw the curves", partial(pick, window.tabs.profiles.part, 0))
    window.tabs.show_view(window.tabs.matrix)
    measure("stability", window.commands["stability"].trigger)
    while len(space.project.entries) < 10:
        measure(
            "",
            lambda: start_run(row_clusters=5, column_clusters=4, seed=len(space.project.entries)),
        )
    measure("select a result", lambda: space.select(space.project.entries[3]))
    for command, name in (
        ("export", "out.xlsx"),
        ("export_csv", "out.csv"),
        ("export_report", "out.html"),
        ("export_report", "out.docx"),
        ("export_typing_tool", "typing.xlsx"),
        ("export_spss", "out.sav"),
        ("save", "out.fuzzydesk"),
    ):
        if name != "out.xlsx" or len(table.columns) < 16_000:
            export(command, name)
    peak = peak_so_far()
    measure("open the project", lambda: window.open_path(Path(folder) / "out.fuzzydesk"))
    allowed = 600 + 6 * 8 * len(table) * len(table.analysed) / 2**20
    print(json.dumps({"lines": lines, "peak MB": peak, "allowed MB": round(allowed)}))
    window.close()
