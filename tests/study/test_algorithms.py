from dataclasses import replace

import pytest

from fuzzydesk.messages import unreported
from fuzzydesk.methods.registry import method_named
from fuzzydesk.study.checks.algorithms import compare_algorithms
from fuzzydesk.study.results.findings import Findings
from tests.tables_made import findings_of, planted

VALUES = planted(60, 12, 3, 3, noise=1.2, missing=0.05)[0]


def default_of(findings):
    return compare_algorithms(findings, unreported)[0]


@pytest.mark.parametrize("size", [None, 4])
def test_a_run_stands_for_its_algorithm_as_if_it_were_made_again(size):
    method_named("two-mode").load()
    findings = findings_of(VALUES, row_clusters=size, column_clusters=size)
    reused, again = default_of(findings), default_of(Findings(replace(findings.result, pace=None)))
    assert reused.seconds == findings.result.pace.seconds
    assert (reused.vaf, reused.fuzzy_vaf) == pytest.approx((again.vaf, again.fuzzy_vaf))
    assert reused.descent[-2][1] == pytest.approx(again.descent[-2][1])  # the best crisp VAF
    assert sorted(reused.descent, key=lambda point: point[0]) == list(reused.descent)


@pytest.mark.parametrize("asked", [{"fuzzifier": 1.5}, {"algorithm": "plain"}])
def test_a_run_with_other_settings_does_not_stand_for_the_default(asked):
    method_named("two-mode").load()
    size = {"row_clusters": 3, "column_clusters": 3}
    usual = findings_of(VALUES, **size)
    other = default_of(findings_of(VALUES, **size, **asked))
    assert other.fuzzy_vaf == pytest.approx(usual.fuzzy_vaf)
