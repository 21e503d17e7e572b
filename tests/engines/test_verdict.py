"""The one test that all methods share."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import adjusted_rand_score

from fuzzydesk.engines.core.dataset import Dataset
from fuzzydesk.engines.selection.copula import Copula
from fuzzydesk.engines.selection.dependence import _middle_ranks, columns_are_related
from fuzzydesk.engines.selection.evidence import gather
from fuzzydesk.engines.selection.structure import Verdict, assess
from tests.clouds_made import FAMILIES, cloud, grouped, noise, structure_of

CASES = [(40, "listed again"), (120, "some copies"), (250, "weights"), (400, "gaps")]


@pytest.fixture
def random():
    return np.random.default_rng(0)


def blobs(random, rows=150):
    labels = np.arange(rows) % 3
    return 6 * np.eye(3)[labels] + random.normal(size=(rows, 3)), labels


def ratings(random, rows=150):
    labels = np.arange(rows) % 3
    high = labels[:, None] == np.arange(9) % 3
    return (2 + 2 * high + random.normal(0, 0.6, high.shape)).round().clip(1, 5), labels


def test_single_clouds_are_seldom_called_distinct(random):
    verdicts = [
        structure_of(cloud(family, rows, random), guise, random).verdict
        for family in FAMILIES
        for rows, guise in CASES
    ]
    assert verdicts.count(Verdict.DISTINCT) <= 0.05 * len(verdicts)
    assert verdicts.count(Verdict.DIVISION) >= 0.75 * len(verdicts)


@pytest.mark.parametrize("family", FAMILIES)
def test_noise_has_no_structure(family, random):
    for rows, guise in CASES:
        assert structure_of(noise(family, rows, random), guise, random).verdict is Verdict.NONE


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("groups", [2, 3])
def test_planted_groups_are_counted(family, groups, random):
    found = structure_of(grouped(family, 300, groups, random))
    assert (found.verdict, found.group_count) == (Verdict.DISTINCT, groups)


def test_ratings_of_one_factor_are_a_division(random):
    answers = 3 + random.normal(size=(1500, 1)) + random.normal(0, 0.7, (1500, 10))
    assert structure_of(pd.DataFrame(answers.round().clip(1, 5))).verdict is Verdict.DIVISION


def test_counts_of_one_composition_have_no_structure(random):
    counts = random.multinomial(60, random.dirichlet(np.ones(10)), 500)
    assert structure_of(pd.DataFrame(counts).add_prefix("sp")).verdict is Verdict.NONE


@pytest.mark.parametrize(
    "close",
    [
        lambda x: x / x.sum(axis=1, keepdims=True),
        lambda x: np.sqrt(x / x.sum(axis=1, keepdims=True)),
        lambda x: x - x.mean(axis=1, keepdims=True),
    ],
)
def test_a_step_on_rows_does_not_relate_the_columns(close, random):
    values = random.normal(20, [1, 1, 2, 3], (600, 4))
    assert not columns_are_related(Dataset(close(values)))
    values[:, :2] += random.normal(0, 2, (600, 1))
    assert columns_are_related(Dataset(close(values)))


def test_tied_values_share_their_middle_rank_and_gaps_take_none(random):
    values = random.integers(0, [2, 5, 1000, 1], size=(60, 4)).astype(float)
    gaps = random.random(values.shape) < 0.2
    values[gaps] = np.nan
    assert np.array_equal(_middle_ranks(values)[~gaps], pd.DataFrame(values).rank().values[~gaps])


def test_a_pattern_of_gaps_is_no_structure(random):
    values = random.normal(size=(400, 8))
    values[:250, :4] = np.nan
    assert assess(Dataset(values)).verdict is Verdict.NONE


def test_one_related_pair_or_a_curve_is_a_division(random):
    values = random.normal(size=(300, 30))
    values[:, 0] += 0.5 * values[:, 1]
    assert assess(Dataset(values)).verdict is Verdict.DIVISION
    curve = np.c_[values[:, 2], values[:, 2] ** 2 / 2 + values[:, 3]]
    assert assess(Dataset(curve)).verdict is not Verdict.NONE


def test_one_questions_answers_are_no_segments(random):
    answers = (3 + random.normal(size=(400, 1)) + random.normal(size=(400, 5))).round().clip(1, 5)
    values = np.c_[answers, 12 * random.integers(0, 2, 400)]
    assert assess(Dataset(values)).verdict is Verdict.DIVISION


def test_noise_ten_times_is_still_noise(random):
    found = assess(Dataset(np.tile(random.normal(size=(40, 6)).round(2), (10, 1))))
    assert (found.verdict, len(found.rows)) == (Verdict.NONE, 40)


@pytest.mark.parametrize("make", [blobs, ratings])
def test_copies_and_weights_are_no_evidence(make, random):
    values, _ = make(random)
    plain = assess(Dataset(values))
    assert plain.group_count == 3
    for other in (Dataset(np.tile(values, (3, 1))), Dataset(values, random.exponential(size=150))):
        found = assess(other)
        np.testing.assert_array_equal(found.evidence.values, plain.evidence.values)
        np.testing.assert_array_equal(found.labels, plain.labels)


def test_rows_of_negligible_weight_are_no_evidence(random):
    weights = np.r_[np.ones(10), random.uniform(0, 1e-4, 490)]
    rows = gather(Dataset(random.normal(size=(500, 3)), weights)).rows
    assert len(rows) == 40
    assert set(range(10)) <= set(rows)


def test_frequencies_are_true_counts():
    values, counts = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]), np.array([90.0, 30, 30, 90])
    assert assess(Dataset(values, counts)).verdict is Verdict.NONE
    found = assess(Dataset(values, counts, weights_are_counts=True))
    assert found.verdict is Verdict.DIVISION
    np.testing.assert_array_equal(np.bincount(found.rows), counts)


@pytest.mark.parametrize(("make", "rows"), [(blobs, 150), (ratings, 150), (ratings, 9000)])
def test_the_order_of_rows_and_columns_does_not_matter(make, rows, random):
    values, labels = make(random, rows)
    values[random.random(values.shape) < 0.02] = np.nan
    order, columns = random.permutation(rows), random.permutation(values.shape[1])
    other = values[order][:, columns]
    first, second = assess(Dataset(values)), assess(Dataset(other))
    np.testing.assert_array_equal(first.evidence.values, second.evidence.values)
    np.testing.assert_array_equal(second.evidence.values, other[second.rows][:, second.columns])
    placed = second.groups.assign(other)
    np.testing.assert_allclose(first.groups.assign(values)[order], placed, atol=1e-6)
    assert adjusted_rand_score(labels[order], placed.argmax(axis=1)) > 0.9


def test_a_small_far_group_survives_the_sampling(random):
    values = random.normal(size=(100_000, 4))
    values[:60] += 25
    found = assess(Dataset(values))
    assert (found.rows < 60).sum() > 40
    assert adjusted_rand_score(found.rows < 60, found.labels) == 1


def test_the_evidence_of_a_wide_table_is_small(random):
    assert gather(Dataset(random.normal(size=(400, 6000)))).data.values.nbytes < 10e6


def test_a_copula_keeps_the_columns_and_their_correlations(random):
    normal = random.normal(size=(1000, 1)) + random.normal(size=(1000, 3))
    values = np.c_[
        normal[:, 0] > 0.5, normal[:, 1].round(), np.eye(3)[np.digitize(normal[:, 2], [-1, 1])]
    ]
    drawn = Copula.fitted(Dataset(values, sources=np.array([0, 1, 2, 2, 2])), random).draw(random)
    np.testing.assert_array_equal(np.sort(drawn[:, :2], axis=0), np.sort(values[:, :2], axis=0))
    assert (drawn[:, 2:].sum(axis=1) == 1).all()
    np.testing.assert_allclose(drawn.mean(axis=0), values.mean(axis=0), atol=0.03)
    np.testing.assert_allclose(np.corrcoef(drawn.T), np.corrcoef(values.T), atol=0.1)


@pytest.mark.parametrize(("answered", "is_distinct"), [(200, True), (70, False)])
def test_a_number_that_is_mostly_gaps_does_not_vouch_for_a_survey(answered, is_distinct, random):
    numbers = 8 * (np.arange(200) % 2)[:, None] + random.normal(size=(200, 2))
    numbers[answered:, 1] = np.nan
    values = np.hstack([numbers / 4, random.integers(0, 3, (200, 8))])
    assert (assess(Dataset(values)).verdict is Verdict.DISTINCT) == is_distinct
