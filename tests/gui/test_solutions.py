"""Choosing between solutions, and naming the clusters, in the window."""

import threading

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from fuzzydesk.figures.choose.solutions import SolutionTarget
from fuzzydesk.gui.dialogs.names import NamesDialog
from fuzzydesk.study.checks import solutions, stability
from tests.gui.test_understanding import click_target, words


@pytest.fixture(autouse=True)
def _brief(monkeypatch):
    monkeypatch.setattr(solutions, "COUNTS", range(2, 6))
    monkeypatch.setattr(stability, "RESAMPLES", 4)
    monkeypatch.setattr(stability, "SHUFFLES", 1)


def open_solution(user, count):
    click_target(user, lambda own: isinstance(own, SolutionTarget) and own.solution.count == count)


@pytest.mark.parametrize("method", ["c-means", "two-mode", "hierarchy"])
def test_a_click_opens_the_clusters_that_are_shown(opened, method):
    opened.run(method=method)
    view = opened.view("Choose")
    shown, three = opened.space.entry.result.solutions, opened.space.findings.rows
    assert [own.count for own in shown] == [2, 3, 4, 5]
    assert "3 of 3 stable" in words(view)
    open_solution(opened, 4)
    four = opened.space.findings.rows
    assert four.sizes.tolist() == [own.size for own in shown[2].clusters]
    assert four.suggestions == [own.name for own in shown[2].clusters]
    flows = np.array([own.inflow for own in shown[2].clusters]).T
    assert np.allclose(flows, pd.crosstab(three.labels, four.labels, normalize=True))
    assert opened.space.entry.result.solutions is shown
    open_solution(opened, 3)
    assert np.array_equal(opened.space.findings.rows.labels, three.labels)
    assert len(opened.space.project.entries) == (1 if method == "hierarchy" else 2)


def test_doubtful_clusters_come_with_advice_that_is_exported_and_saved(opened, tmp_path):
    opened.run(method="c-means", row_clusters=5)
    assert "With 3 clusters, all are stable." in " ".join(words(opened.view("Choose")))
    opened.answer_file(tmp_path / "p.fuzzydesk")
    opened.press("Ctrl+S")
    before = opened.space.entry.result.solutions
    opened.open(tmp_path / "p.fuzzydesk")
    assert opened.space.entry.result.solutions == before
    opened.export(tmp_path / "out.xlsx")
    sheets = pd.read_excel(tmp_path / "out.xlsx", None)
    assert sheets["Solutions"].groupby("Number of clusters").Members.sum().tolist() == [60] * 4
    assert "With 3 clusters, all are stable." in sheets["Summary"].iloc[1, 0]


def test_the_comparison_goes_on_through_a_change_of_language(opened, monkeypatch):
    searches, go_on, real = [], threading.Event(), solutions.solutions_so_far

    def held(findings, report):
        searches.append(findings)
        go_on.wait(30)
        return real(findings, report)

    monkeypatch.setattr("fuzzydesk.gui.workspace.solutions.solutions_so_far", held)
    opened.run(method="c-means")
    tabs = opened.window.tabs
    tabs.show_view(next(view for view in tabs.views if str(view.name) == "Choose"))
    tabs.show_view(tabs.data)
    opened.window.set_language("es")
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    go_on.set()
    opened.wait()
    opened.view("Choose")
    assert len(opened.space.entry.result.solutions) == 4
    assert len(searches) == 1


def test_a_stopped_comparison_starts_again_only_when_asked(opened):
    opened.run(method="c-means")
    tabs = opened.window.tabs
    tabs.show_view(next(view for view in tabs.views if str(view.name) == "Choose"))
    opened.press("stop")
    assert not opened.space.entry.result.solutions
    tabs.current.resume.click()
    opened.wait()
    assert len(opened.space.entry.result.solutions) == 4
    assert not tabs.current.resume.isVisible()


def test_names_are_accepted_or_typed_over_and_carry_over(opened):
    opened.run(method="c-means")
    before = opened.space.findings.rows
    opened.press("name_clusters")
    dialog = opened.window.findChild(NamesDialog)
    dialog.fields["2"].setText("Keen")
    dialog.confirm.click()
    opened.wait()
    names = [str(before.suggestions[0]), "Keen", str(before.suggestions[2])]
    assert opened.space.findings.rows.names == names
    opened.run(method="hierarchy")
    after = opened.space.findings.rows
    assert [after.names[k] for k in after.labels] == [names[k] for k in before.labels]


def test_what_rows_are_called_is_undoable_and_saved(ran, tmp_path):
    ran.pick("noun", "Sites")
    assert "All sites" in " ".join(words(ran.view("Profiles")))
    assert "sites" in ran.banner
    assert "sites ×" in ran.window.statusBar().facts.text()
    assert "sites alone" in ran.window.results.list.item(0).text()
    ran.press("Ctrl+Z")
    assert "sites" not in ran.banner
    ran.press("redo")
    ran.answer_file(tmp_path / "p.fuzzydesk")
    ran.press("Ctrl+S")
    ran.open(tmp_path / "p.fuzzydesk")
    assert "sites" in ran.banner
