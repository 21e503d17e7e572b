"""The window's actions in any order, also during runs. FUZZYDESK_WALK=5000 makes it long."""

import os
import random

import numpy as np
import pyreadstat
import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QItemSelection, QItemSelectionModel, QPoint, Qt
from PySide6.QtGui import QAction, QColor, QDesktopServices, QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QColorDialog,
    QComboBox,
    QDialog,
    QFileDialog,
    QInputDialog,
    QLineEdit,
    QMessageBox,
)
from shiboken6 import isValid

from fuzzydesk.gui.dialogs.base import Dialog
from fuzzydesk.gui.views.figure_view import FigureView
from fuzzydesk.gui.workspace.jobs import Job
from fuzzydesk.methods.registry import METHODS, suggest_method
from fuzzydesk.methods.settings import Settings
from fuzzydesk.tables.column import Kind, Role
from fuzzydesk.tables.preparation.steps import Preparation
from fuzzydesk.tables.preparation.wording import PRESETS
from tests.tables_made import frame_of, planted, survey

STEPS = int(os.environ.get("FUZZYDESK_WALK", 150))
TEXTS = ("", "v1", "-3", "<b>Имя", "x" * 200)


def awkward_tables():
    blocks = planted(40, 8, 3, 2, missing=0.05)[0]
    wild = blocks.copy()
    wild[3, 3] = 1e12
    yield from (
        blocks,
        blocks * 1e300,
        blocks * 1e-300,
        wild,
        blocks[:1],
        blocks[:, :1],
        blocks[:3, :2],
    )
    yield np.tile(blocks[1], (9, 1))
    yield planted(60, 20, 2, 2, missing=0.9)[0]
    yield planted(700, 12, 4, 3, noise=2)[0]


def real_tables():
    random, values = np.random.default_rng(0), planted(45, 12, 3, 3, missing=0.02)[0]
    places = {
        "x": random.random(45),
        "y": random.random(45),
        "soil": np.resize(["peat", "clay"], 45),
    }
    yield "species", frame_of(random.poisson(np.nan_to_num(np.exp(values) / 3))).assign(**places)
    yield "course", frame_of(values).set_axis([f"{hour} h" for hour in range(0, 24, 2)], axis=1)
    yield "survey", survey(90).assign(weight=random.uniform(0.3, 3, 90))


class Walker:
    def __init__(self, user, folder, seed):
        self.user, self.window, self.space = user, user.window, user.space
        self.random, self.folder = random.Random(seed), folder
        for number, values in enumerate(awkward_tables()):
            frame_of(values).assign(
                answer=[["yes", "no"][i % 2] for i in range(len(values))],
                **{
                    name: np.resize(["wee", "vast", "fair", ""][: 3 + len(name) % 2], len(values))
                    for name in ("a", "bb", "c")
                },
            ).to_csv(folder / f"in{number}.csv")
        for name, frame in real_tables():
            frame.to_csv(folder / f"in_{name}.csv")
        pyreadstat.write_sav(
            survey(60).rename(columns=lambda name: name.split()[0]), folder / "in.sav"
        )
        patch = user.monkeypatch.setattr
        patch(
            QFileDialog,
            "getOpenFileName",
            lambda *_: (str(self.choice([*folder.glob("in*"), *folder.glob("*.fuzzydesk")])), ""),
        )
        patch(
            QFileDialog,
            "getSaveFileName",
            lambda *given: (str(folder / "out"), self.choice(given[3].split(";;"))),
        )
        patch(
            QInputDialog,
            "getText",
            lambda *_, **__: (self.choice(TEXTS), True),
        )
        patch(QInputDialog, "getInt", lambda *_: (self.choice([2, 3, 5, 100]), True))
        patch(QColorDialog, "getColor", lambda *_: QColor(self.choice(["black", "white", "red"])))
        patch(QDesktopServices, "openUrl", lambda _: True)

    def choice(self, options):
        return self.random.choice(sorted(options, key=str))

    def command(self):
        actions = self.window.menuBar().findChildren(QAction)
        name = self.choice(
            [
                a.objectName()
                for a in actions
                if a.objectName() not in ("", "quit") and a.isEnabled()
            ]
        )
        self.window.commands[name].trigger()

    def run(self):
        pick = self.random.choice
        self.space.set_settings(
            Settings().changed(
                method=pick(list(METHODS)),
                row_clusters=pick([None, 1, 2, 3, 9]),
                column_clusters=pick([None, 1, 2]),
                fuzzifier=pick([None, None, 1, 1.5, 20]),
                preparation=pick(
                    [Preparation.AUTO] * 5 + [*PRESETS, Preparation.parse("ranks+range")]
                ),
                mode=pick(["rows", "columns", "both"]),
                procedure=pick(["automatic", "automatic", "classic"]),
                iterations=pick([None] * 5 + [1]),
                effort=0.1,
            )
        )
        self.window.commands["run"].trigger()

    def edit(self):
        data = self.window.tabs.data
        self.window.tabs.show_view(data)
        if data.model.rowCount():
            first, last = (
                data.model.index(
                    self.random.randrange(data.model.rowCount()),
                    self.random.randrange(data.model.columnCount()),
                )
                for _ in range(2)
            )
            data.grid.selectionModel().select(
                QItemSelection(first, last), QItemSelectionModel.SelectionFlag.ClearAndSelect
            )
            typed = self.choice(["", "7", "1e305", "-1e308", "inf", "word", "1\t2\n3\t4"])
            QGuiApplication.clipboard().setText(typed)
            if first.flags() & Qt.ItemFlag.ItemIsEditable:
                self.random.choice(
                    [
                        lambda: data.model.setData(first, typed),
                        lambda: data.editing.set_role(self.random.choice(list(Role))),
                        lambda: data.editing.set_role(Role.DESCRIBE),
                        lambda: data.editing.set_kind(self.random.choice(list(Kind))),
                        data.editing.order_answers,
                        lambda: None,
                    ]
                )()

    def look(self):
        self.window.tabs.step(self.random.randrange(1, 9))
        view = self.window.tabs.current
        if isinstance(view, FigureView) and view.canvas.drawing and view.canvas.drawing.targets:
            view.canvas.zoom_by(self.random.choice([1, 1, 3, 500]))
            rect = self.random.choice(view.canvas.drawing.targets)[0]
            x, y = (
                rect.x + self.random.random() * rect.width,
                rect.y + self.random.random() * rect.height,
            )
            view.hover_text(x, y)
            self.user.qtbot.mouseClick(
                view.canvas.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(int(x), int(y))
            )

    def use_a_control(self, within=None):
        """Of the view, or of a popover that it has opened."""
        within = within or QApplication.activePopupWidget() or self.window.tabs.current
        controls = [
            c
            for kind in (QAbstractButton, QComboBox, QAbstractSpinBox, QAbstractSlider, QLineEdit)
            for c in within.findChildren(kind)
            if c.isVisible() and c.isEnabled() and not isinstance(c.parent(), QAbstractSpinBox)
        ]
        control = self.random.choice(controls) if controls else None
        if isinstance(control, QComboBox) and control.count():
            control.setCurrentIndex(self.random.randrange(control.count()))
            control.activated.emit(control.currentIndex())
        elif isinstance(control, QAbstractButton):
            control.click()
        elif isinstance(control, QAbstractSpinBox):
            control.stepBy(self.random.choice([-30, -1, 1, 2, 7]))
        elif isinstance(control, QAbstractSlider):
            control.setValue(self.random.randint(control.minimum(), control.maximum()))
        elif isinstance(control, QLineEdit):
            control.setText(self.choice(TEXTS))
            control.editingFinished.emit()

    def use_several_controls(self):
        for _ in range(5):
            self.use_a_control()

    def change_a_setting(self):
        self.use_a_control(self.window.analysis)

    def answer(self, dialog):
        self.user.wait()
        for _ in range(self.random.choice([0, 0, 3])):
            if isValid(dialog) and dialog.isVisible():
                self.use_a_control(dialog)
                self.user.wait()
        if isValid(dialog) and dialog.isVisible():
            confirms = isinstance(dialog, Dialog) and dialog.confirm.isEnabled()
            dialog.confirm.click() if confirms else dialog.close()

    def follow_a_link(self):
        sentences = self.random.choice([self.window.banner, self.window.notice]).sentences
        if sentences.offers:
            sentences.linkActivated.emit(str(self.random.randrange(len(sentences.offers))))

    def choose_a_result(self):
        self.window.results.list.setCurrentRow(
            self.random.randrange(self.window.results.list.count() + 1)
        )

    def switch(self):
        self.random.choice([self.window.set_language] * 3 + [self.window.set_theme])(
            self.choice(["en", "es", "ru", "dark"])
        )

    def try_to_close(self):
        if self.space.project and self.space.project.unsaved:
            self.user.reply = QMessageBox.StandardButton.Cancel
            self.window.close()
            self.user.reply = QMessageBox.StandardButton.Discard

    def open(self):
        self.window.commands["open"].trigger()

    def step(self):
        moves = {
            self.command: 10,
            self.run: 6,
            self.edit: 5,
            self.look: 9,
            self.use_a_control: 6,
            self.use_several_controls: 3,
            self.change_a_setting: 2,
            self.follow_a_link: 2,
            self.choose_a_result: 2,
            self.switch: 0.4,
            self.try_to_close: 0.3,
            self.open: 2,
        }
        move = self.random.choices(list(moves), list(moves.values()))[0]
        move()
        self.user.qtbot.wait(self.random.choice([1, 1, 30]))
        for dialog in self.window.findChildren(QDialog):
            if isValid(dialog) and dialog.isVisible():
                self.answer(dialog)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert self.window.tabs.current.applies(), move.__name__
        if self.random.random() < 0.5:
            self.user.wait()
            self.check()

    def check(self):
        """Once the jobs are done, every view shows the selected result and the current table."""
        space, view, model = self.space, self.window.tabs.current, self.window.tabs.data.model
        assert (space.findings is None) == (space.entry is None)
        if space.entry is not None:
            assert (space.findings.result, space.findings.choices) == (
                space.entry.result,
                space.entry.choices,
            )
            assert space.project.is_outdated(space.entry) != space.entry.result.table.analysed_as(
                space.table
            )
        if space.suggestion:
            assert space.settings.method == suggest_method(space.table).method
        assert model.table is space.table
        assert model.findings is None or model.findings.table.has_rows_of(space.table)
        if isinstance(view, FigureView):
            assert view.findings is space.findings
            assert getattr(view.canvas.figure, "findings", space.findings) is space.findings
            if space.findings.table is not space.table:
                assert "⚠" in self.user.banner
        assert not self.window.grab().isNull()


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZYDESK_WALKS", 2))))
def test_a_random_walk_meets_no_error_hang_or_stale_view(user, tmp_path, seed):
    walker = Walker(user, tmp_path, seed)
    walker.open()
    for _ in range(STEPS):
        walker.step()
    user.window.close()
    user.qtbot.waitUntil(user.window.isHidden, timeout=60_000)  # it finishes a file first
    assert not any(job.isRunning() for job in user.window.findChildren(Job))
