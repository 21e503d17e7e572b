import zipfile

import pandas as pd

from fuzzydesk.figures.curves.figure import CurvesFigure
from tests.figures.test_curves import NAMES, course


def test_a_time_course_opens_on_curves_until_the_user_says_it_is_none(user, tmp_path):
    course().to_csv(tmp_path / "course.csv", index=False)
    user.open(tmp_path / "course.csv")
    user.run()
    view = user.view("Profiles")
    assert isinstance(view.canvas.figure, CurvesFigure)
    user.export(tmp_path / "out.xlsx")
    assert sum("media" in name for name in zipfile.ZipFile(tmp_path / "out.xlsx").namelist()) == 2
    assert [
        own
        for own in pd.read_excel(tmp_path / "out.xlsx", "Reordered", header=None).to_numpy().ravel()
        if own in NAMES
    ] == NAMES
    user.pick("sequence", "No")
    assert not isinstance(view.canvas.figure, CurvesFigure)
    user.run(method="c-means")
    assert not user.space.findings.sequence
    user.press("Ctrl+Z")
    assert user.space.findings.sequence


def test_any_numbers_can_be_said_to_be_a_sequence(ran):
    assert not isinstance(ran.view("Profiles").canvas.figure, CurvesFigure)
    ran.pick("sequence", "Yes, as times or wavelengths are")
    assert isinstance(ran.view("Profiles").canvas.figure, CurvesFigure)


def test_a_figure_painted_in_turns_replaces_the_last_only_once_it_is_whole(ran, qtbot, monkeypatch):
    canvas = ran.view("Profiles").canvas
    table = canvas.figure
    ran.pick("sequence", "Yes, as times or wavelengths are")
    curves = canvas.figure

    def seen():
        return canvas.grab().toImage()

    def at_one_go(figure):
        canvas.show_figure(figure, None)
        canvas.redraw()
        return seen()

    whole, before = at_one_go(curves), at_one_go(table)
    monkeypatch.setattr("fuzzydesk.gui.views.canvas.TURN", 0.0)  # one shape in each turn
    canvas.show_figure(curves, None)
    assert seen() == before != whole
    qtbot.waitUntil(lambda: seen() != before, timeout=20_000)
    assert seen() == whole
