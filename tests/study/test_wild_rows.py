"""A wild row or cell neither takes a cluster nor moves the others."""

import numpy as np
import pandas as pd
import pytest

from fuzzydesk import analyse
from fuzzydesk.files.project.archive import open_project
from fuzzydesk.study.results.clusters import Status
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.tables.preparation.wild_rows import wild_rows
from tests.tables_made import blobs, frame_of

CLEAN = frame_of((blobs([40, 30, 30], 5)[0] + 20).round(2))


def spoilt(fault):
    frame = CLEAN.copy()
    frame.iloc[7, slice(None) if fault == "row" else 2] *= 100
    return frame


@pytest.mark.parametrize("method", ["two-mode", "hierarchy", "c-means"])
@pytest.mark.parametrize("fault", ["row", "cell"])
def test_the_others_cluster_as_they_do_without_it(method, fault):
    found, without = analyse(spoilt(fault), method), analyse(CLEAN.drop("row7"), method)
    assert found.rows["Cluster"].drop("row7").tolist() == without.rows["Cluster"].tolist()
    assert "“row7” stands far apart" in str(found.notes[0])
    assert found.rows.loc["row7", "Status"] == "set aside"
    assert found.rows.loc["row7", "v2"] == spoilt(fault).iloc[7, 2]
    assert found.assign(spoilt(fault))["Cluster"].tolist() == found.rows["Cluster"].tolist()


def test_it_spoils_no_mean(tmp_path):
    for name, frame in (("wild", spoilt("cell")), ("without", CLEAN.drop("row7"))):
        described = frame.assign(cost=frame["v2"] ** 2)
        analyse(described, "c-means", 3, describe=["cost"]).export(tmp_path / f"{name}.xlsx")
    wild, without = (pd.read_excel(tmp_path / f"{n}.xlsx", "Profiles") for n in ("wild", "without"))
    assert "set aside count only in the clusters' sizes" in wild.Column.iloc[-1]
    assert "cost" in without.Column.tolist()
    pd.testing.assert_frame_equal(wild[2:-1], without[2:])


def test_the_wild_cell_is_named():
    assert str(analyse(spoilt("cell"), "c-means", 3).notes[0]).endswith("values in “v2”.")


def test_it_can_be_brought_back():
    found = analyse(spoilt("row"), "c-means", 4, keep_wild_rows=True)
    assert "set aside" not in set(found.rows["Status"])
    assert any("kept as you asked" in str(note) for note in found.notes)


def test_a_small_far_group_is_a_cluster_and_a_long_tail_is_no_slip():
    random = np.random.default_rng(0)
    assert not len(wild_rows(blobs([300, 6], 3, gap=200)[0]))
    assert not any(len(wild_rows(random.lognormal(0, 2, (200, 4)))) for _ in range(20))


def test_a_lone_outlier_among_a_few_rows_is_found():
    assert wild_rows(np.array([[2.0], [2.3], [2.1], [2.2], [210.0]])).tolist() == [4]


def test_the_largest_number_among_zeros_is_judged_without_overflow():
    values = np.column_stack([[0.0, 0.0, 0.0, 0.0, 1e308], [2.0, 2.3, 210.0, 2.1, 2.2]])
    with np.errstate(over="raise"):
        assert 2 in wild_rows(values)
        assert 2 in wild_rows(np.column_stack([[0.0, 1e308, 1e308, 0.0, 1e308], values[:, 1]]))


def test_a_saved_project_still_sets_it_aside(tmp_path):
    analyse(spoilt("cell"), "c-means", 3).export(tmp_path / "wild.fuzzydesk")
    findings = Findings(open_project(tmp_path / "wild.fuzzydesk").selected.result)
    assert findings.rows.status[7] == Status.SET_ASIDE
    assert findings.originals.means.max() < CLEAN.max(axis=None)
