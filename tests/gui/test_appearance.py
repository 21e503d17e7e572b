import numpy as np
import pytest
from PySide6.QtCore import Qt

from fuzzydesk.figures.toolkit.ramps import RAMPS
from fuzzydesk.gui.dialogs.marking import MarkingDialog, NameIndex, matched
from fuzzydesk.gui.views.appearance import Popover
from fuzzydesk.study.results.looks import Axes, Colours, Looks
from tests.figures.drawn import words
from tests.sites_made import sites


@pytest.fixture
def mapped(user, tmp_path):
    sites().to_csv(tmp_path / "sites.csv")
    user.open(tmp_path / "sites.csv")
    user.run(method="c-means", row_clusters=2)
    return user


def popover(user, name):
    view = user.view(name)
    view.appearance.click()
    return next(own for own in view.findChildren(Popover) if own.isVisible())


def pick(user, choice, value):
    choice.set_value(value)
    assert choice.value() == value
    choice.activated.emit(choice.currentIndex())
    user.wait()


def drawn(user):
    return words(user.window.tabs.current.canvas.drawing)


def type_limits(user, options, *texts):
    for field, text in zip(options.limits, texts, strict=True):
        field.setText(text)
    user.qtbot.keyClick(options.limits[1], Qt.Key.Key_Return)
    user.wait()


def test_the_matrixs_looks_are_drawn_saved_and_undone_one_by_one(mapped, tmp_path):
    options, before = popover(mapped, "Matrix"), mapped.space.findings
    pick(mapped, options.colours, Colours.TEAL_BROWN)
    type_limits(mapped, options, "-0,5", "1")
    options.strips["row_strips"]["habitat"].click()
    options.close()
    mapped.wait()
    scale = options.view.canvas.figure.colouring.keys[0].scale
    assert (scale.low, scale.high, scale.ramp) == (-0.5, 1, RAMPS[Colours.TEAL_BROWN])
    assert "habitat" not in drawn(mapped)
    assert mapped.space.findings.rows is before.rows  # nothing was worked out again
    chosen = mapped.space.entry.choices
    mapped.answer_file(tmp_path / "p.fuzzydesk")
    mapped.press("Ctrl+S")
    mapped.press("Ctrl+Z")
    assert "habitat" in drawn(mapped)
    mapped.press("Ctrl+Z")
    assert mapped.space.findings.choices.looks == Looks(Colours.TEAL_BROWN)
    mapped.press("Ctrl+O")
    assert mapped.space.findings.choices == chosen
    popover(mapped, "Matrix").reset.click()
    assert mapped.space.entry.choices.looks == Looks()


def test_senseless_limits_are_refused_where_they_are_typed(mapped):
    options = popover(mapped, "Matrix")
    for texts in (("2", "1"), ("1", "1"), ("low", ""), ("", "inf")):
        type_limits(mapped, options, *texts)
        assert options.problem.isVisible()
        assert mapped.space.entry.choices.looks == Looks()
    options.close()


def test_the_maps_axes_colours_and_marks_are_chosen_and_saved(mapped, tmp_path):
    options = popover(mapped, "Map")
    pick(mapped, options.pair[1], 2)
    assert any(text.startswith("Component 3") for text in drawn(mapped))
    pick(mapped, options.axes, Axes.COORDINATES)
    assert [side.value() for side in options.pair] == ["lon", "lat"]
    pick(mapped, options.colour, ("habitat", None))
    assert {"lon", "lat", "bog", "wood"} <= set(drawn(mapped))
    mapped.space.select_rows(mapped.space.table, np.array([4]))
    view = options.view
    options.mark.click()
    mapped.wait()
    dialog = view.findChild(MarkingDialog)
    dialog.text.setPlainText("SITE 7, nowhere")
    assert "“nowhere”" in dialog.outcome.text()
    dialog.add_selected.click()
    dialog.confirm.click()
    mapped.wait()
    assert {"site 4", "site 7"} == {text for text in drawn(mapped) if text.startswith("site ")}
    chosen = mapped.space.entry.choices
    mapped.answer_file(tmp_path / "p.fuzzydesk")
    mapped.press("Ctrl+S")
    mapped.press("Ctrl+O")
    assert mapped.space.findings.choices == chosen


def test_pasted_names_are_found_however_they_are_separated():
    index = NameIndex(["a", "b", "a b", "Smith, J", "Tp53", "TP53"])
    assert matched("smith, j\na b\nb a;zz", index) == (["Smith, J", "a b", "b", "a"], ["zz"])
    assert matched("TP53", index)[0] == ["TP53"]
    assert matched("tp53", index)[0] == ["Tp53", "TP53"]


def test_typing_offers_the_names_that_hold_the_text_whatever_its_case(qtbot):
    index = NameIndex(["Abies alba", "Betula", "two\nlines", "ALBA alba", "a.b"])
    dialog = MarkingDialog(None, index, (), ())
    qtbot.addWidget(dialog)
    dialog.show()
    completer = dialog.search.completer()
    qtbot.keyClicks(dialog.search, "alb")
    assert completer.model().stringList() == ["Abies alba", "ALBA alba"]
    assert completer.popup().isVisible()
    qtbot.keyClick(completer.popup(), Qt.Key.Key_Down)
    qtbot.keyClick(completer.popup(), Qt.Key.Key_Return)
    assert dialog.text.toPlainText() == "Abies alba\n"
    assert [index.containing(own) for own in ("a.", "o l", " ", "x")] == [
        ["a.b"],
        ["two\nlines"],
        [],
        [],
    ]
