"""One set of checks for every estimator."""

import subprocess
import sys

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from fuzzydesk import FuzzyCMeans, FuzzyHierarchy, FuzzyTwoMode, Problem
from tests.tables_made import frame_of, planted


@pytest.fixture(
    params=[FuzzyTwoMode(3, 3), FuzzyCMeans(3), FuzzyHierarchy(), FuzzyHierarchy(0.75)],
    ids=repr,
)
def model(request):
    return clone(request.param)


@pytest.fixture
def x():
    return planted(60, 9, 3, 3, missing=0.03)[0].round(2)


def memberships(model):
    return model.row_memberships_ if isinstance(model, FuzzyTwoMode) else model.memberships_


def test_results_repeat_and_the_input_is_untouched(model, x):
    before = x.copy()
    assert np.array_equal(memberships(model.fit(x)), memberships(clone(model).fit(frame_of(x))))
    assert np.array_equal(x, before, equal_nan=True)


def test_a_label_is_the_cluster_of_highest_membership(model, x):
    assert np.array_equal(model.fit_predict(x), memberships(model).argmax(axis=1))


@pytest.mark.parametrize("change", [lambda x: x + 1e9, lambda x: x * 1e300, lambda x: x * 1e-300])
def test_origin_and_unit_change_nothing(model, x, change):
    moved = clone(model).fit(change(x))
    assert np.allclose(memberships(model.fit(x)), memberships(moved), atol=1e-4)


def test_a_row_without_values_is_in_no_cluster(model, x):
    x[5] = np.nan
    assert model.fit_predict(x)[5] == -1
    assert np.isnan(memberships(model)[5]).all()


def test_a_weight_counts_as_repeating_the_row(model, x):
    model.set_params(fuzzifier=1.2)
    weights = np.arange(60) % 3
    repeated = clone(model).fit(np.repeat(x, weights, axis=0))
    weighted = memberships(model.fit(x, sample_weight=weights))
    assert np.isfinite(weighted).all()
    found, expected = np.repeat(weighted, weights, axis=0), memberships(repeated)
    assert np.allclose(found @ found.T, expected @ expected.T, atol=0.02)


def test_predicting_the_fitted_rows_gives_their_labels(model, x):
    frame = frame_of(x)
    assert np.array_equal(model.fit_predict(frame), model.predict(frame[frame.columns[::-1]]))


def test_it_works_in_a_pipeline(model, x):
    assert np.array_equal(
        make_pipeline(StandardScaler(), model).fit_predict(x),
        model.fit_predict(StandardScaler().fit_transform(x)),
    )


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (np.ones((9, 4)), "same"),
        (np.full((9, 4), np.nan), "no numbers"),
        (np.full((9, 4), np.inf), "finite"),
        ([["a", "b"], ["c", "d"]], "numbers"),
        (np.arange(9.0), "table"),
        (np.empty((0, 3)), "table"),
    ],
)
def test_bad_tables_raise_a_problem(model, table, cause):
    with pytest.raises(Problem, match=cause):
        model.fit(table)


@pytest.mark.parametrize("weights", [[1, 2], [-1] * 60, [0] * 60, [np.nan] * 60, "heavy"])
def test_bad_weights_raise_a_problem(model, x, weights):
    with pytest.raises(Problem, match="weight"):
        model.fit(x, sample_weight=weights)


@pytest.mark.parametrize("fuzzifier", [0.5, np.nan, "soft"])
def test_bad_fuzzifiers_raise_a_problem(model, x, fuzzifier):
    with pytest.raises(Problem, match="fuzzifier"):
        model.set_params(fuzzifier=fuzzifier).fit(x)


@pytest.mark.parametrize("clusters", [(61, 3), (3, 10), (0, 3), (2.5, 3)])
def test_impossible_counts_raise_a_problem(x, clusters):
    with pytest.raises(Problem, match="clusters"):
        FuzzyTwoMode(*clusters).fit(x)


def test_the_public_names_load_no_qt():
    code = "import sys; from fuzzydesk import *; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
