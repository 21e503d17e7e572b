"""What the two papers describe beyond the automatic run, against their literal formulas."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import adjusted_rand_score

from fuzzydesk import FuzzyTwoMode, Problem, analyse
from fuzzydesk.engines.core.progress import Stage
from fuzzydesk.figures.matrix.layers import Layer, layer_values
from fuzzydesk.files.project.archive import Snapshot, open_project, save_project
from fuzzydesk.methods.settings import Settings, Start
from fuzzydesk.study.project import Entry
from fuzzydesk.study.results.branches import with_split
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.prototypes import node_memberships
from fuzzydesk.study.results.run import run
from fuzzydesk.study.wording.record import methods_paragraph
from tests.tables_made import blobs, findings_of, frame_of, planted, table_of


def test_blocks_and_matrix_give_the_prototypes_of_equation_9(tmp_path):
    x = planted(60, 12, 3, 2, noise=1.5)[0]
    found = analyse(frame_of(x), "two-mode", "3x2", "none", 1.2, tolerance=1e-14)
    findings = found._findings
    p, q = findings.rows.memberships**1.2, findings.columns.memberships**1.2
    literal = np.einsum("ik,jl,ij->kl", p, q, x) / np.outer(p.sum(0), q.sum(0))
    found.export(tmp_path / "out.xlsx")
    blocks = pd.read_excel(tmp_path / "out.xlsx", "Blocks")
    assert np.allclose(blocks[["A: prototype", "B: prototype"]], literal, atol=1e-5)
    assert not np.allclose(blocks[["A", "B"]], literal, atol=1e-3)
    shown = layer_values(findings, Layer.PROTOTYPES, np.arange(60), np.arange(12))
    assert np.allclose(shown, literal[findings.rows.labels][:, findings.columns.labels], atol=1e-5)


@pytest.mark.parametrize("options", [{}, {"procedure": "classic", "threshold": 0.7}])
def test_the_workbook_has_each_nodes_memberships_and_prototype(options, tmp_path):
    x = blobs([20, 20, 20], 3, gap=12)[0] * [1, 10, 100]
    found = analyse(frame_of(x), "hierarchy", output=tmp_path / "out.xlsx", **options)
    sheets = pd.read_excel(tmp_path / "out.xlsx", None, index_col=0)
    memberships, tree = sheets["Node memberships"].to_numpy(), sheets["Tree"]
    assert memberships.shape[1] == 2 * found.rows["Cluster"].max() - 1 >= 5
    for node in np.unique(tree["Parent"].iloc[1 : memberships.shape[1]]).astype(int):
        children = tree.index[tree["Parent"] == node] - 1
        assert np.allclose(memberships[:, children].sum(axis=1), memberships[:, node - 1])
    powers = memberships**2
    assert np.allclose(sheets["Node prototypes"], x.T @ powers / powers.sum(axis=0))


def test_memberships_below_the_cut_sum_to_their_parents():
    findings = findings_of(frame_of(blobs([30, 30], 3, gap=12)[0]), method="hierarchy")
    nodes = findings.rows.branching.tree.nodes
    deep = next(node for node in nodes if node.children and node.clusters == 9)
    parent, *children = node_memberships(
        findings, [deep, *(nodes[c] for c in deep.children)], True
    ).T
    assert np.allclose(parent, sum(children))
    assert parent[findings.rows.under(deep)].mean() > 10 * np.median(parent)


@pytest.mark.parametrize("options", [{}, {"threshold": 1.0}])
def test_a_class_splits_into_any_number_of_parts(options, tmp_path):
    x, truth = blobs([25] * 5, 4)
    whole = findings_of(frame_of(x), method="hierarchy", preparation="none", **options)
    parted = Findings(*with_split(whole, whole.rows.branching.tree.nodes[0], True, 5))
    assert adjusted_rand_score(truth, parted.rows.labels) == 1
    assert np.allclose(parted.rows.memberships.sum(axis=1), 1)
    save_project(Snapshot(whole.table, (Entry(1, parted.result),)), tmp_path / "p.fuzzydesk")
    opened = open_project(tmp_path / "p.fuzzydesk").entries[0].result.partition
    assert np.allclose(opened.assign(parted.prepared), parted.rows.memberships)

    leaf = parted.rows.branching.tree.cut(5)[2]
    finer = Findings(*with_split(parted, leaf, True, 3)).rows.memberships
    assert np.allclose(finer[:, 2:5].sum(axis=1), parted.rows.memberships[:, 2])
    with pytest.raises(Problem, match="Ask for fewer"):
        with_split(parted, leaf, True, 26)


def test_the_classic_procedure_is_named_and_a_threshold_implies_it():
    frame = frame_of(blobs([20, 20], 2)[0])
    named = findings_of(frame, method="hierarchy", procedure="classic")
    implied = findings_of(frame, method="hierarchy", threshold=0.8)
    assert named.result.settings == implied.result.settings
    assert "polarization of at least 0.8" in " ".join(map(str, methods_paragraph(named)))


@pytest.fixture
def corners():
    """Four blobs in a square, which can be halved in two ways; one is better."""
    random, side = np.random.default_rng(0), np.arange(80) % 4
    x = np.repeat(np.column_stack([side % 2 * 9, side // 2 * 8]), 2, 1) + random.normal(
        size=(80, 4)
    )
    return frame_of(x).assign(worse=np.where(side // 2, "top", "bottom"))


@pytest.mark.parametrize(
    "options",
    [{"method": "c-means"}, {"method": "two-mode"}, {"method": "two-mode", "algorithm": "plain"}],
)
def test_the_clusters_start_from_a_column_or_an_earlier_result(corners, options):
    options = options | {"prepare": "none", "clusters": "2x2"}
    searched = analyse(corners, **options)
    assert adjusted_rand_score(corners["worse"], searched.rows["Cluster"]) < 0.1
    gapped = corners.assign(worse=corners["worse"].where(np.arange(80) > 5))
    started = analyse(gapped, start="worse", **options)
    assert adjusted_rand_score(corners["worse"], started.rows["Cluster"]) == 1
    again = analyse(corners, start=started, **options)
    assert again.rows["Cluster"].equals(started.rows["Cluster"])
    with pytest.raises(Problem, match="asked for 3 clusters"):
        analyse(corners, start="worse", **options | {"clusters": 3})


@pytest.mark.parametrize("method", ["c-means", "two-mode"])
def test_an_earlier_results_rows_are_found_by_name(corners, method):
    options = {"method": method, "prepare": "none", "clusters": "2x2"}
    started = analyse(corners, start="worse", **options)
    others = corners.sample(70, random_state=0).iloc[:, ::-1]
    again = analyse(others, start=started, **options)
    assert adjusted_rand_score(others["worse"], again.rows["Cluster"]) == 1


def test_the_start_is_stated_and_saved(corners, tmp_path):
    findings = findings_of(corners, row_clusters=None, start=Start("worse"))
    assert "groups of the column “worse”" in " ".join(map(str, methods_paragraph(findings)))
    save_project(Snapshot(findings.table, (Entry(1, findings.result),)), tmp_path / "p.fuzzydesk")
    assert open_project(tmp_path / "p.fuzzydesk").entries[0].result.settings.start == Start("worse")


@pytest.mark.parametrize("method", ["two-mode", "c-means"])
def test_tolerance_and_iteration_limit_end_the_descent(method):
    frame = frame_of(planted(60, 12, 3, 2, noise=2)[0])

    def iterations(**options):
        found = findings_of(
            frame, method=method, row_clusters=3, column_clusters=2, fuzzifier=1.2, **options
        )
        return sum(stage is Stage.DESCENT for stage, _ in found.result.trace)

    assert iterations(iterations=7, tolerance=0) == 7
    assert iterations(tolerance=1e-2) < iterations(tolerance=1e-10)


def test_the_plain_algorithms_descent_is_the_iterations_of_its_best_start():
    x = planted(60, 12, 3, 2)[0]
    model = FuzzyTwoMode(3, 2, 1.1, algorithm="plain", max_iter=12, tol=0).fit(x)
    history = model.criterion_history_
    assert len(history) == 12
    assert history[0] > 1.1 * history[-1] and (np.diff(history) <= 1e-9 * history[0]).all()
    options = {"algorithm": "plain", "iterations": 12, "tolerance": 0, "preparation": "none"}
    found = findings_of(frame_of(x), row_clusters=3, column_clusters=2, fuzzifier=1.1, **options)
    assert np.allclose([value for _, value in found.result.trace], history)


def test_a_tall_table_has_a_descent_from_its_first_step(monkeypatch):
    monkeypatch.setattr("fuzzydesk.engines.two_mode.fit.MOST_KEPT_ROWS", 100)
    table = table_of(frame_of(planted(600, 6, 3, 2)[0]))
    steps = list(run(table, Settings(row_clusters=3, column_clusters=2)))
    assert all(step.trace for step in steps)
    assert len(steps[-1].trace) < len(steps)  # the sample's search has given way
