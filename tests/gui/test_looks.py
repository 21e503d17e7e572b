import pytest
from PySide6.QtWidgets import QInputDialog

from fuzzydesk.gui.theme import apply_theme, colours
from fuzzydesk.gui.widgets import Choice
from fuzzydesk.messages import Message, Note


def tabs_top(user):
    user.wait()
    return user.window.tabs.mapTo(user.window, user.window.tabs.rect().topLeft()).y()


@pytest.mark.parametrize("view", ["Map", "Compare"])
def test_a_figure_can_be_exported_after_the_language_changes(ran, view):
    ran.run(method="c-means")
    ran.window.set_language("es")
    ran.view(view)
    assert ran.window.commands["export_figure"].isEnabled()


def test_the_enlarged_descent_stays_in_front_when_the_language_changes(ran):
    ran.press("descent")
    ran.window.set_language("es")
    tabs = ran.window.tabs
    assert tabs.current is tabs.descent
    assert tabs.bar.isTabVisible(tabs.bar.currentIndex())
    ran.window.commands["next_view"].trigger()
    assert tabs.shows_data


def test_the_tabs_stay_put_through_a_run_and_an_export(opened, tmp_path):
    top = tabs_top(opened)
    opened.run()
    for view in ("Matrix", "Profiles", "Data"):
        opened.view(view)
        assert tabs_top(opened) == top
    opened.export(tmp_path / "out.xlsx")
    assert "was written" in opened.notice
    assert tabs_top(opened) == top
    assert opened.window.rect().contains(opened.window.notice.geometry())


def test_good_news_goes_by_itself_and_a_problem_stays(opened):
    opened.window.notice.timer.setInterval(1)
    opened.space.notify(Note(Message("The figure is on the clipboard.")))
    opened.qtbot.waitUntil(lambda: not opened.notice)
    opened.space.notify(Note(Message("Missing"), warning=True))
    opened.qtbot.wait(30)
    assert "Missing" in opened.notice


def test_notes_that_do_not_fit_are_counted_and_one_click_away(opened):
    top, banner = tabs_top(opened), opened.window.banner
    notes = [Note(Message("Remark {n} " + "on the file " * 7, n=n)) for n in range(12)]
    banner._say([Message("Lead")], [*notes, Note(Message("Beware"), warning=True)])
    banner._lay_out()
    assert tabs_top(opened) == top
    assert "Beware" in opened.banner
    opened.follow(f"{12 - opened.banner.count('Remark')} more notes")
    assert opened.banner.count("• Remark") == 12
    opened.follow("Show less")
    assert tabs_top(opened) == top


def test_the_results_list_tells_where_a_tree_is_cut(opened):
    opened.run(method="hierarchy")
    opened.view("Tree").cut.setValue(2)
    opened.wait()
    assert "Tree of 3 clusters, cut at 2" in opened.window.results.list.item(0).text()


@pytest.mark.parametrize("language", ["es", "ru"])
def test_the_tree_and_its_details_fit_a_small_screen(opened, language):
    opened.run(method="hierarchy")
    opened.window.set_language(language)
    opened.view("Tree")._next_node()
    opened.wait()
    assert opened.window.minimumSizeHint().width() <= 1366


def test_a_dialog_that_asks_for_a_name_has_room_for_its_title(user):
    assert QInputDialog(user.window).sizeHint().width() >= 380


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_current_item_of_a_drop_down_list_stands_out(opened, theme):
    apply_theme(theme)
    choice = next(each for each in opened.window.findChildren(Choice) if each.isVisible())
    choice.showPopup()
    view = choice.view()
    picture, item = view.viewport().grab().toImage(), view.visualRect(view.currentIndex())
    choice.hidePopup()
    assert picture.pixelColor(picture.width() - 10, item.center().y()).name() == colours().accent
