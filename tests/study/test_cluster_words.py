"""What is said of one cluster agrees with the table beside it."""

import numpy as np
import pandas as pd
import pytest

from fuzzydesk.messages import unreported
from fuzzydesk.study.checks.stability import check_stability
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.result import Choices
from fuzzydesk.study.wording import details
from fuzzydesk.study.wording.contrasts import what_sets_apart
from tests.tables_made import blobs, findings_of


@pytest.mark.parametrize("method", ["hierarchy", "c-means", "two-mode"])
def test_the_most_typical_rows_lie_near_their_clusters_middle(method):
    values = blobs([60, 60], 4, gap=5)[0]
    findings = findings_of(values, method=method, row_clusters=2, column_clusters=4)
    for cluster in range(2):
        members = findings.prepared[findings.rows.members(cluster)]
        middle = members.mean(axis=0)
        typical = findings.prepared[details.typical(findings.rows, cluster, 3)]
        near = np.quantile(np.linalg.norm(members - middle, axis=1), 0.25)
        assert np.linalg.norm(typical - middle, axis=1).max() <= near


def skewed_lead():
    random, side = np.random.default_rng(0), np.repeat([0, 1], [81, 40])
    frame = pd.DataFrame(
        {
            "lead": np.exp(random.normal(3 * side, 0.5)).round(2),
            "depth": random.normal(50 + 30 * side, 3).round(1),
        }
    )
    return frame, side


def test_a_skewed_amount_is_told_by_the_medians_that_its_profile_shows():
    frame, side = skewed_lead()
    findings = findings_of(frame, method="c-means", row_clusters=2)
    said = str(what_sets_apart(findings, findings.rows.labels[-1]))
    own, whole = frame["lead"][side == 1].median(), frame["lead"].median()
    assert f"“lead” (median {own:.3g} against {whole:.3g})" in said
    assert f"“depth” ({frame['depth'][side == 1].mean():.3g} against" in said


@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_medians_are_told_in_any_unit(unit):
    frame, _ = skewed_lead()
    frame["lead"] *= unit
    findings = findings_of(frame, method="c-means", row_clusters=2)
    assert "“lead” (median " in str(what_sets_apart(findings, findings.rows.labels[-1]))


def test_a_borderline_membership_never_reads_as_alpha():
    found = findings_of(blobs([40, 40], 3, gap=2)[0], method="c-means", row_clusters=2, fuzzifier=2)
    row = int(
        np.flatnonzero((found.rows.strength * 100 % 1 > 0.5) & (found.rows.strength < 0.9))[0]
    )
    alpha = round(float(found.rows.strength[row]), 2)
    rows = Findings(found.result, Choices(alpha=alpha)).rows
    assert f"({alpha - 0.01:.2f}) and" in str(details.place(rows, row))


def test_single_rows_of_a_small_table_are_not_stable_clusters():
    values = np.random.default_rng(0).normal(size=(15, 6))
    findings = findings_of(values, method="c-means", row_clusters=8)
    scores = check_stability(findings, unreported, shuffle=False).rows
    alone = [scores[findings.rows.keys[k]] for k in np.flatnonzero(findings.rows.sizes == 1)]
    assert alone
    assert max(alone) < 0.85
