"""Stop, Open and Close while the verdict is found, and Stop during the refits."""

import threading
from types import SimpleNamespace

import numpy as np
import pytest

from fuzzydesk.engines.selection import structure
from fuzzydesk.gui.panels.status import StatusBar
from fuzzydesk.gui.workspace.jobs import Job
from fuzzydesk.study.results import repeatability
from tests.tables_made import frame_of


@pytest.fixture
def held_at(user, tmp_path, monkeypatch):
    """Runs on one cloud, and holds the run in a function until it is let go."""
    random = np.random.default_rng(0)
    frame_of(random.normal(size=(200, 1)) + random.normal(0, 0.5, (200, 5))).to_csv(
        tmp_path / "cloud.csv"
    )
    hold = SimpleNamespace(reached=threading.Event(), go=threading.Event())

    def start(module, name):
        def held(*arguments):
            hold.reached.set()
            hold.go.wait(60)
            return original(*arguments)

        user.open(tmp_path / "cloud.csv")
        original = getattr(module, name)
        monkeypatch.setattr(module, name, held)
        user.set(method="c-means", row_clusters=3)
        user.action("Ctrl+R").trigger()
        user.qtbot.waitUntil(hold.reached.is_set, timeout=60_000)
        return hold.go

    yield start
    hold.go.set()


def let_go(user, go):
    go.set()
    user.qtbot.waitUntil(lambda: not user.window.findChildren(Job), timeout=60_000)


def shows(user, activity):
    label = user.window.findChild(StatusBar).activity
    user.qtbot.waitUntil(lambda: label.text() == activity)


def test_stop_during_the_verdict_drops_the_run_at_once(user, held_at):
    go = held_at(structure, "discrete_columns")
    shows(user, "Looking for distinct groups…")
    user.press("stop")
    shows(user, "")
    let_go(user, go)
    assert not user.space.project.entries
    assert not user.notice
    user.run()
    assert not user.space.entry.result.stopped


def test_another_file_opens_during_the_verdict(user, held_at, blocks_file):
    go = held_at(structure, "discrete_columns")
    user.open(blocks_file)
    let_go(user, go)
    assert len(user.space.table) == 60
    assert not user.space.project.entries
    assert user.space.findings is None


def test_closing_does_not_wait_for_the_rest_of_the_verdict(user, held_at, monkeypatch):
    searches = []
    monkeypatch.setattr(structure, "find_groups", searches.append)
    go = held_at(structure, "discrete_columns")
    close = user.space.jobs.close
    monkeypatch.setattr(user.space.jobs, "close", lambda: (go.set(), close()))
    user.window.close()
    assert not any(job.isRunning() for job in user.window.findChildren(Job))
    assert not searches


def test_stop_during_the_refits_keeps_the_finished_result(user, held_at):
    go = held_at(repeatability, "adjusted_rand")
    shows(user, "Checking that the clusters repeat…")
    user.press("stop")
    let_go(user, go)
    kept = user.space.entry.result
    assert not kept.stopped
    assert not kept.assessment.repeats
    assert "stopped early" not in user.banner
    user.run()
    assert user.space.entry.result.assessment.repeats
    assert np.array_equal(user.space.entry.result.partition.rows, kept.partition.rows)
