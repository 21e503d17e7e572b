import json
from itertools import product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import adjusted_rand_score

from fuzzydesk import FuzzyTwoMode
from fuzzydesk.engines.core.intake import make_cells
from fuzzydesk.engines.selection.fit import fit_two_mode
from fuzzydesk.engines.two_mode.sweep import state_of, sweep
from tests.tables_made import planted

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
seeds = st.integers(0, 10_000)


def terms(x, p, q):
    for i, j, k, g in product(range(len(p)), range(len(q)), range(p.shape[1]), range(q.shape[1])):
        if not np.isnan(x[i, j]):
            yield i, j, k, g


def literal_means(x, w, p, q, s):
    top, bottom = np.zeros((2, p.shape[1], q.shape[1]))
    for i, j, k, g in terms(x, p, q):
        top[k, g] += w[i] * p[i, k] ** s * q[j, g] ** s * x[i, j]
        bottom[k, g] += w[i] * p[i, k] ** s * q[j, g] ** s
    return top / bottom


def literal_criterion(x, w, p, q, v, s):
    return sum(
        w[i] * p[i, k] ** s * q[j, g] ** s * (x[i, j] - v[k, g]) ** 2
        for i, j, k, g in terms(x, p, q)
    )


def literal_sweep(x, w, p, q, v, s):
    d, e = np.zeros_like(p), np.zeros_like(q)
    for i, j, k, g in terms(x, p, q):
        d[i, k] += q[j, g] ** s * (x[i, j] - v[k, g]) ** 2
    p = d ** (-1 / (s - 1)) / (d ** (-1 / (s - 1))).sum(axis=1, keepdims=True)
    for i, j, k, g in terms(x, p, q):
        e[j, g] += w[i] * p[i, k] ** s * (x[i, j] - v[k, g]) ** 2
    q = e ** (-1 / (s - 1)) / (e ** (-1 / (s - 1))).sum(axis=1, keepdims=True)
    return p, q, literal_means(x, w, p, q, s)


def labels_vaf(x, rows, columns):
    cells = pd.DataFrame(
        {"x": x.ravel(), "k": np.repeat(rows, len(columns)), "g": np.tile(columns, len(rows))}
    )
    return 1 - (
        (cells.x - cells.groupby(["k", "g"]).x.transform("mean")) ** 2
    ).mean() / cells.x.var(ddof=0)


@given(seeds, st.floats(1.05, 3), st.booleans())
def test_a_sweep_agrees_with_the_four_loops(seed, s, gaps):
    random = np.random.default_rng(seed)
    x, w = random.normal(5, 2, (7, 5)), random.uniform(0.5, 3, 7)
    if gaps:
        x[[0, 2, 5], [1, 1, 3]] = np.nan
    p, q = random.dirichlet(np.ones(3), 7), random.dirichlet(np.ones(2), 5)
    cells = make_cells(x, w, centre_columns=False)
    state = sweep(cells, state_of(cells, p[cells.rows].T, q[cells.frame.columns].T, s), s)
    p, q, v = literal_sweep(x, w, p, q, literal_means(x, w, p, q, s), s)
    assert np.allclose(state.rows.T, p[cells.rows])
    assert np.allclose(state.columns.T, q[cells.frame.columns])
    assert np.allclose(state.means * cells.frame.scale + cells.frame.offset[0], v)
    assert cells.in_source_units(state.criterion) == pytest.approx(
        literal_criterion(x, w, p, q, v, s)
    )


@pytest.mark.parametrize("s", [1, 1.2, "auto"])
def test_reported_figures_follow_their_definitions(s):
    x, *_ = planted(14, 8, 3, 2, missing=0.1)
    model = FuzzyTwoMode(3, 2, s).fit(x)
    p, q, v, w = model.row_memberships_, model.column_memberships_, model.block_means_, np.ones(14)
    assert np.allclose(v, literal_means(x, w, p, q, model.fuzzifier_))
    assert model.criterion_history_[-1] == pytest.approx(
        literal_criterion(x, w, p, q, v, model.fuzzifier_)
    )
    assert model.vaf_ == pytest.approx(labels_vaf(x, model.row_labels_, model.column_labels_))
    assert model.fuzzy_vaf_ == pytest.approx(1 - np.nanmean((x - p @ v @ q.T) ** 2) / np.nanvar(x))


@given(seeds, st.sampled_from([1, 1.001, 1.1, 2, "auto"]), st.integers(1, 4), st.integers(1, 4))
def test_the_criterion_never_rises_and_memberships_sum_to_one(seed, s, k, groups):
    x, *_ = planted(15, 9, 3, 3, noise=1, missing=0.1, seed=seed)
    model = FuzzyTwoMode(k, groups, s).fit(x)
    assert (np.diff(model.criterion_history_) <= 1e-9 * model.criterion_history_[0]).all()
    for memberships in (model.row_memberships_, model.column_memberships_):
        assert (memberships >= 0).all()
        assert np.allclose(memberships.sum(axis=1), 1)


@given(seeds)
def test_tiny_tables_match_exhaustive_search(seed):
    random = np.random.default_rng(seed)
    x, w = random.normal(size=(5, 4)), random.uniform(0.2, 3, 5)
    x[seed % 5, seed % 4] = np.nan
    weights, filled = w[:, None] * ~np.isnan(x), np.nan_to_num(x)
    best = np.inf
    for rows, columns in product(product(range(3), repeat=5), product(range(2), repeat=3)):
        p, q = np.eye(3)[list(rows)], np.eye(2)[[0, *columns]]
        sums, counts = p.T @ (weights * filled) @ q, p.T @ weights @ q
        best = min(best, (weights * filled**2).sum() - (sums**2 / np.maximum(counts, 1e-99)).sum())
    assert FuzzyTwoMode(3, 2, 1).fit(x, sample_weight=w).criterion_history_[-1] == pytest.approx(
        best
    )


def test_an_object_at_distance_zero_shares_itself_among_just_those_clusters():
    x = np.array([[0.0, 0], [0, 0], [5, 5]])
    cells = make_cells(x, None, centre_columns=False)
    state = sweep(cells, state_of(cells, np.eye(3)[:, cells.rows], np.ones((1, 2))), 2.0)
    assert state.rows.T[np.argsort(cells.rows)].tolist() == [
        [0.5, 0.5, 0],
        [0.5, 0.5, 0],
        [0, 0, 1],
    ]


@pytest.mark.parametrize("s", [1, 1.001, 1.5, "auto"])
@pytest.mark.parametrize("clusters", [(3, 3), (12, 6)])
def test_constant_zero_and_duplicate_rows_and_a_cluster_for_each(s, clusters):
    x, *_ = planted(12, 6, 3, 2)
    x[0], x[1], x[2], x[3] = 0, 7, x[4], x[4]
    model = FuzzyTwoMode(*clusters, s).fit(x)
    assert np.isfinite(model.row_memberships_).all()
    assert np.isfinite(model.block_means_).all()
    if clusters == x.shape:
        assert model.vaf_ == pytest.approx(1)
    if s in (1, "auto"):
        assert len(set(model.row_labels_)) == clusters[0]


@pytest.mark.parametrize("s", [1, 1.3, "auto"])
def test_a_block_with_no_observed_cell(s):
    x = np.kron([[9, np.nan], [0, 4]], np.ones((5, 4))) + planted(10, 8, 1, 1, noise=0.1)[0]
    model = FuzzyTwoMode(2, 2, s).fit(x)
    assert np.isfinite(model.block_means_).all()
    assert model.vaf_ > 0.99


def test_a_column_without_values_is_in_no_cluster():
    x, *_ = planted(20, 8, 2, 2)
    x[:, 3] = np.nan
    model = FuzzyTwoMode(2, 2).fit(x)
    assert model.column_labels_[3] == -1
    assert np.isnan(model.column_memberships_[3]).all()


def test_a_high_fuzzifier_collapses_and_says_so():
    x, *_ = planted(60, 30, 3, 3, noise=2)
    with pytest.warns(ConvergenceWarning, match="collapsed"):
        assert FuzzyTwoMode(3, 3, 2).fit(x).collapsed_
    crisp, automatic = FuzzyTwoMode(3, 3, 1).fit(x), FuzzyTwoMode(3, 3).fit(x)
    assert not automatic.collapsed_
    assert automatic.fuzzifier_ > 1
    assert automatic.vaf_ >= 0.99 * crisp.vaf_
    assert automatic.fuzzy_vaf_ >= crisp.vaf_


def test_asking_for_the_automatic_fuzzifier_by_number_gives_the_same_fit():
    x, *_ = planted(60, 20, 3, 3, noise=1.5)
    automatic = FuzzyTwoMode(3, 3).fit(x)
    again = FuzzyTwoMode(3, 3, automatic.fuzzifier_).fit(x)
    assert np.array_equal(automatic.row_memberships_, again.row_memberships_)


@pytest.mark.parametrize("turned", [False, True])
def test_a_rare_cluster_survives_the_sampling_of_a_large_table(turned):
    x, rows, columns = planted(12_000, 24, 4, 3, noise=0.4, missing=0.02)
    x[:6] += 30
    rows[:6] = 4
    model = FuzzyTwoMode(3, 5).fit(x.T) if turned else FuzzyTwoMode(5, 3).fit(x)
    found = (model.row_labels_, model.column_labels_)[:: -1 if turned else 1]
    assert adjusted_rand_score(rows, found[0]) > 0.99
    assert adjusted_rand_score(columns, found[1]) == 1


def test_every_step_has_a_usable_best_so_far():
    x, *_ = planted(40, 10, 3, 3, noise=2)
    steps = list(fit_two_mode(x, (3, 3)))
    assert steps[0].best().vaf < steps[-1].best().vaf
    assert all(np.allclose(step.best().row_memberships.sum(axis=1), 1) for step in steps[::5])


def test_best_known_values_are_reached(public_data):
    crisp, gains = [], []
    for name, cases in json.loads((public_data / "best_known.json").read_text())["vaf"].items():
        x = (
            pd.read_csv(public_data / "tables" / f"{name}.csv", index_col=0)
            .select_dtypes("number")
            .to_numpy(float)
        )
        if name == "internet_attitudes":
            x = x - x.mean(0) - x.mean(1)[:, None] + x.mean()
        for k, best in cases.items():
            crisp.append(FuzzyTwoMode(int(k), int(k), 1).fit(x).vaf_ / best)
            model = FuzzyTwoMode(int(k), int(k)).fit(x)
            assert not model.collapsed_
            assert model.vaf_ >= 0.98 * best
            gains.append(model.fuzzy_vaf_ / best)
    assert min(crisp) >= 0.995
    assert np.mean(np.array(crisp) > 1 - 1e-5) >= 0.9
    assert np.mean(gains) >= 1.02


@pytest.mark.parametrize("seed", range(3))
def test_the_automatic_fuzzifier_lets_no_two_clusters_coincide(seed):
    """Three kinds of question in five clusters: the spare ones are the first to run together."""
    random = np.random.default_rng(seed)
    answers = random.normal(size=(300, 1)) * np.repeat([0.8, -0.4, 0.3], 8)
    answers += np.repeat([3, 4.5, 2], 8) + random.normal(0, 0.25, 24)
    model = FuzzyTwoMode(2, 5).fit(answers + random.normal(0, 1.3, (300, 24)))
    assert model.fuzzifier_ > 1
    assert model.column_memberships_.max(axis=0).min() >= 0.6
