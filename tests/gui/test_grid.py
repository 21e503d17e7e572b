import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QLineEdit

from fuzzydesk.gui.dialogs.pivot import PivotDialog
from fuzzydesk.gui.dialogs.reading import ReadingDialog
from fuzzydesk.gui.dialogs.recode import CodesDialog, RecodeDialog
from fuzzydesk.gui.grid.clipboard import as_clipboard_texts
from fuzzydesk.tables.column import Role
from fuzzydesk.tables.editing.columns import Rename

SMALL = "site,a,b,mood\ns10,1.5,20,Agree\ns2,3.5,,Disagree\ns1,2.5,10,Agree\ns3,9,40,Neutral\n"


@pytest.fixture
def write(user, tmp_path):
    def opened(text):
        (tmp_path / "in.csv").write_text(text)
        user.open(tmp_path / "in.csv")
        return user

    return opened


@pytest.fixture
def small(write):
    return write(SMALL)


def select(user, top, left, bottom=None, right=None):
    data = user.window.tabs.data
    data.grid.go_to(top, left)
    span = QItemSelection(
        data.model.index(top, left), data.model.index(bottom or top, right or left)
    )
    data.grid.selectionModel().select(span, QItemSelectionModel.SelectionFlag.ClearAndSelect)


def shown(user, section):
    model = user.window.tabs.data.model
    return [model.index(line, section).data() for line in range(model.rowCount())]


def click_header(user, section, y):
    header = user.window.tabs.data.grid.header
    at = QPoint(header.sectionViewportPosition(section) + 20, y)
    user.qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=at)
    user.wait()


def type_in(user, line, section, text):
    grid = user.window.tabs.data.grid
    select(user, line, section)
    grid.edit(grid.currentIndex())
    editor = [each for each in grid.findChildren(QLineEdit) if each.isVisible()][-1]
    editor.setText(text)
    user.qtbot.keyClick(editor, Qt.Key.Key_Return)
    user.wait()
    user.wait()


def test_typing_undo_and_redo_leave_the_file_alone(small, tmp_path):
    type_in(small, 1, 2, "0,435")
    type_in(small, 0, 0, "007")
    assert small.space.table.values.b.tolist() == [20, 0.435, 10, 40]
    assert small.space.table.label(0) == "007"
    small.press("undo")
    small.press("undo")
    assert small.space.table.missing == 1
    assert not small.window.commands["undo"].isEnabled()
    small.press("redo")
    assert shown(small, 2)[1] == "0.435"
    assert (tmp_path / "in.csv").read_text() == SMALL


def test_a_typed_word_is_named(small):
    type_in(small, 0, 1, "oops")
    assert "“oops” is not a number" in small.banner


def test_sorting_is_natural_and_edits_reach_the_right_row(small):
    click_header(small, 0, 6)
    assert shown(small, 0) == ["s1", "s2", "s3", "s10"]
    type_in(small, 0, 1, "7")
    assert small.space.table.values.a["s1"] == 7
    click_header(small, 2, 6)
    click_header(small, 2, 6)
    assert shown(small, 2) == ["40", "20", "10", ""]
    click_header(small, 2, 6)
    assert shown(small, 0) == ["s10", "s2", "s1", "s3"]


def test_a_role_is_changed_by_clicking_it(small):
    click_header(small, 1, small.window.tabs.data.grid.header.height() - 6)
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == "Weight").trigger()
    menu.close()
    assert small.space.table.names == ["b"]
    assert small.space.table.weights().tolist() == [1.5, 3.5, 2.5, 9]


def test_a_block_is_copied_and_pasted_and_the_table_grows(small):
    select(small, 0, 0, 1, 2)
    small.press("copy")
    assert QGuiApplication.clipboard().text() == "s10\t1.5\t20\ns2\t3.5\t\n"
    select(small, 3, 0)
    small.press("paste")
    assert shown(small, 0) == ["s10", "s2", "s1", "s10", "s2"]
    assert shown(small, 2) == ["20", "", "10", "20", ""]
    small.press("undo")
    assert len(small.space.table) == 4


def test_a_copied_formula_is_inert_outside_and_unchanged_inside(small):
    QGuiApplication.clipboard().setText("=1+1\t-2\n'=a\t3\n")
    select(small, 0, 0)
    small.press("paste")
    select(small, 0, 0, 1, 1)
    small.press("copy")
    assert QGuiApplication.clipboard().text() == "'=1+1\t-2\n'=a\t3\n"
    select(small, 2, 0)
    small.press("paste")
    assert shown(small, 0) == ["=1+1", "'=a"] * 2


def test_a_carriage_return_lets_no_formula_out_of_its_cell():
    assert as_clipboard_texts([["a\r=1+1"]], ".").plain == '"a\n=1+1"\n'


def test_clearing_and_finding(small):
    data = small.window.tabs.data
    for text, place in (("agree", (0, 3)), ("agree", (1, 3)), ("2,5", (2, 1))):
        data.search.setText(text)
        data.search.returnPressed.emit()
        small.wait()
        assert data.grid.corner() == place
    small.press("clear")
    assert small.space.table.missing == 2


def test_a_table_is_pasted_on_the_start_screen(user):
    QGuiApplication.clipboard().setText("name\tx\ty\r\nA\t1,5\t2\r\nB\t3\t4,25\r\n")
    user.press("Ctrl+V")
    assert user.space.table.values.to_numpy().tolist() == [[1.5, 2], [3, 4.25]]


def test_transposing_twice_gives_the_values_back(small):
    before = small.space.table.values
    small.press("transpose")
    assert small.space.table.names == list(before.index)
    assert "“mood”" in small.banner
    small.press("transpose")
    pd.testing.assert_frame_equal(small.space.table.values, before)


def test_answers_are_recoded(small):
    small.press("recode")
    small.window.findChild(RecodeDialog).confirm.click()
    small.wait()
    assert small.space.table.values.mood.tolist() == [4, 2, 4, 3]


def test_codes_are_declared_and_restored_with_one_click(small):
    small.press("codes")
    dialog = small.window.findChild(CodesDialog)
    dialog.field.setText("9; 40")
    dialog.confirm.click()
    assert small.space.table.values.loc["s3", ["a", "b"]].isna().all()
    small.follow("Restore")
    assert small.space.table.values.loc["s3", ["a", "b"]].tolist() == [9, 40]


def test_long_data_is_noticed_and_pivoted(write):
    user = write("site,species,count\nA,oak,3\nA,elm,1\nB,oak,2\nB,oak,5\nC,elm,4\nC,oak,6\n")
    user.follow("Pivot")
    dialog = user.window.findChild(PivotDialog)
    dialog.repeats.set_value(True)
    dialog.absent.set_value(True)
    dialog.confirm.click()
    user.wait()
    assert user.space.table.values.to_dict("index") == {
        "A": {"oak": 3, "elm": 1},
        "B": {"oak": 7, "elm": 0},
        "C": {"oak": 6, "elm": 4},
    }


def test_a_pivot_names_the_column_that_went_while_its_dialog_was_open(write):
    user = write("site,species,count\nA,oak,3\nA,elm,1\nB,oak,2\nB,oak,5\nC,elm,4\nC,oak,6\n")
    user.follow("Pivot")
    user.space.apply(Rename(("species",), "tree"))
    user.window.findChild(PivotDialog).confirm.click()
    user.wait()
    assert "species" in user.notice
    assert len(user.space.table) == 6


def test_reloading_keeps_roles_and_can_be_undone(small, tmp_path):
    select(small, 0, 2)
    small.window.tabs.data.editing.set_role(Role.IGNORE)
    (tmp_path / "in.csv").write_text(SMALL + "s9,5,6,Agree\n")
    small.press("reload")
    assert (len(small.space.table), small.space.table.names) == (5, ["a"])
    small.press("undo")
    assert len(small.space.table) == 4


def test_change_corrects_the_reading_with_immediate_effect(write):
    user = write("n;x;y\nA;1.250;2.500\nB;3.750;4.125\nC;5.500;6.250\n")
    user.window.banner.change.click()
    user.wait()
    dialog = user.window.findChild(ReadingDialog)
    assert str(dialog.preview.cells.area) == "A1:C4"
    dialog.choices["decimal"].set_value(",")
    dialog.preview.area_chosen.emit("A1:B3")
    user.wait()
    assert "2 rows and 1 column" in dialog.verdict.text()
    dialog.confirm.click()
    user.wait()
    assert user.space.table.values.x.tolist() == [1250, 3750]


def test_each_encoding_is_listed_by_language_with_the_files_own_words(user, tmp_path):
    (tmp_path / "t.csv").write_bytes("n;x\nPlzeň;1\nb;5\nc;2\n".encode("cp1250"))
    user.open(tmp_path / "t.csv")
    user.press("correct")
    dialog = user.window.findChild(ReadingDialog)
    choice = dialog.choices["encoding"]
    choice.setCurrentIndex(choice.findText("Polish, Czech, Hungarian (Windows-1250):  Plzeň"))
    dialog.read()
    user.wait()
    dialog.confirm.click()
    user.wait()
    assert user.space.table.source.asked.encoding == "cp1250"
    assert user.space.table.label(0) == "Plzeň"


def test_left_out_rows_keep_their_place_and_old_results_are_marked(ran, tmp_path):
    ran.view("Data")
    select(ran, 2, 3, 3, 3)
    ran.press("leave_out")
    assert "data edited since" in ran.window.results.list.item(0).text()
    assert ran.window.tabs.data.model.heading(0) == ("Cluster", "", "Outdated")
    ran.run()
    ran.export(tmp_path / "out.xlsx")
    rows = pd.read_excel(tmp_path / "out.xlsx", "Rows")
    assert (
        np.flatnonzero(rows.Status == "left out").tolist()
        == np.flatnonzero(rows.Cluster.isna()).tolist()
        == [2, 3]
    )
    assert rows.v0[2] == ran.space.table.analysed[0].numbers[2]


@pytest.mark.parametrize(
    "edit",
    [
        lambda user: user.window.tabs.data.editing.set_role(Role.IGNORE),
        lambda user: type_in(user, 0, 2, "another name"),
        lambda user: user.press("clear"),
    ],
    ids=["role", "label", "whole row"],
)
def test_an_edit_moves_no_column_and_marks_the_result(ran, edit):
    data = ran.view("Data")

    def layout():
        return [data.grid.columnViewportPosition(at) for at in range(data.model.columnCount())]

    before, clusters, look = layout(), shown(ran, 0), data.model.look(1, 0)
    select(ran, 0, 0, 0, data.model.columnCount() - 1)
    edit(ran)
    ran.wait()
    assert (layout(), shown(ran, 0)) == (before, clusters)
    assert data.model.heading(1) == ("Membership", "", "Outdated")
    assert data.model.look(1, 0) != look
    select(ran, 0, 0)
    data.editing.copy_rows()
    ran.wait()
    assert QGuiApplication.clipboard().text().startswith("Cluster (Outdated)")
    ran.press("undo")
    assert data.model.heading(1) == ("Membership", "", "Result")


@pytest.mark.parametrize("action", ["transpose", "reload"])
def test_a_result_is_not_shown_beside_as_many_other_rows(write, tmp_path, action):
    lines = ["A,1,2,1,9", "B,2,1,1,8", "C,9,8,9,1", "D,8,9,7,2"]
    user = write("\n".join(["n,a,b,c,d", *lines]))
    user.run(row_clusters=2, column_clusters=2)
    data = user.view("Data")
    click_header(user, 3, 6)
    assert data.model.lead == 2
    (tmp_path / "in.csv").write_text("\n".join(["n,a,b,c,d", *lines[::-1]]))
    user.press(action)
    assert (data.model.lead, data.grid.header.sorted_by) == (0, None)
    assert data.model.order.tolist() == [0, 1, 2, 3]


def test_a_new_run_ends_a_sort_by_the_result_and_keeps_one_by_the_data(ran):
    data = ran.view("Data")
    labels = shown(ran, 2)
    click_header(ran, 1, 6)
    assert data.grid.header.sorted_by == (1, False)
    ran.run(row_clusters=2)
    ran.view("Data")
    assert (data.grid.header.sorted_by, shown(ran, 2)) == (None, labels)
    click_header(ran, 3, 6)
    values = shown(ran, 3)
    ran.run(row_clusters=3)
    ran.view("Data")
    assert (data.grid.header.sorted_by, shown(ran, 3)) == ((3, False), values)


def test_the_arrow_goes_when_a_sorted_cell_is_edited_and_the_rows_stay(small):
    header = small.window.tabs.data.grid.header
    click_header(small, 1, 6)
    type_in(small, 0, 2, "99")
    assert header.sorted_by == (1, False)
    type_in(small, 0, 1, "99")
    assert (header.sorted_by, shown(small, 1)) == (None, ["99", "2.5", "3.5", "9"])
    small.press("undo")
    assert header.sorted_by == (1, False)
