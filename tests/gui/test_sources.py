"""The papers' further choices, through the window."""

from PySide6.QtWidgets import QInputDialog

from fuzzydesk.engines.core.progress import Stage
from fuzzydesk.figures.tree.dendrogram import NodeTarget
from fuzzydesk.gui.dialogs.listings import ListingsDialog
from fuzzydesk.gui.panels.descent import tick_labels
from fuzzydesk.methods.hierarchy.options import PROCEDURE, THRESHOLD
from fuzzydesk.methods.settings import Start


def test_the_classic_procedure_is_chosen_by_name(opened):
    panel = opened.window.analysis
    panel.methods["hierarchy"].click()
    assert not panel.options[THRESHOLD].isVisible()
    panel.options[PROCEDURE].set_value("classic")
    assert panel.options[THRESHOLD].isVisible()
    panel.options[THRESHOLD].setValue(0.7)
    opened.press("Ctrl+R")
    assert "classic · threshold 0.7" in opened.window.results.list.item(0).text()
    panel.options[PROCEDURE].set_value("automatic")
    opened.press("Ctrl+R")
    assert THRESHOLD.of(opened.space.entry.result.settings) is None


def test_a_run_starts_from_an_earlier_result(ran):
    first, panel = ran.space.findings, ran.window.analysis
    panel.methods["c-means"].click()
    panel.start.set_value(Start(result=1))
    assert not panel.row_clusters.isEnabled()
    ran.press("Ctrl+R")
    assert "from result #1" in ran.window.results.list.item(0).text()
    assert ran.space.findings.rows.count == first.rows.count
    ran.space.select(ran.space.project.entries[0])
    assert panel.start.value() is None


def test_a_node_lists_its_memberships_and_splits_into_parts(opened):
    opened.run(method="hierarchy")
    view = opened.view("Tree")
    view.pick(NodeTarget(view.findings.rows.branching.tree.nodes[0], True))
    parts, listed = view.buttons[-2:]
    listed.click()
    opened.wait()
    dialog = view.findChild(ListingsDialog)
    model = dialog.tabs.widget(1).model()
    assert (model.rowCount(), model.data(model.index(0, 1))) == (len(view.findings.table), "1.000")
    dialog.accept()
    opened.monkeypatch.setattr(QInputDialog, "getInt", lambda *_: (5, True))
    parts.click()
    opened.wait()
    assert opened.space.findings.rows.count == 5


def test_the_descent_is_enlarged_as_a_view_that_exports(ran):
    ran.window.descent.enlarge.click()
    ran.wait()
    assert str(ran.window.tabs.current.name) == "Descent"
    assert ran.window.commands["export_figure"].isEnabled()


def test_the_descents_axis_labels_differ():
    assert tick_labels([1860.9, 1861.0, 1861.1]) == ["1,860.9", "1,861", "1,861.1"]


def test_a_level_descent_does_not_keep_the_axis_of_the_one_before(ran):
    for trace in ([4e6, 1e6], [2.8, 2.8, 2.8]):
        ran.space.runner.traced.emit(tuple((Stage.DESCENT, value) for value in trace))
        ran.window.descent.plot.grab()
    low, high = ran.window.descent.plot.viewRange()[1]
    assert 2.7 < low < 2.8 < high < 2.9
