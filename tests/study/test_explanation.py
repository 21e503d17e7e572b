import numpy as np
import pytest

from fuzzydesk import Problem
from fuzzydesk.study.results.clusters import Status
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.wording import cautions, details, summary
from fuzzydesk.study.wording.record import methods_paragraph
from fuzzydesk.tables.column import Role
from fuzzydesk.tables.editing.columns import SetRole
from fuzzydesk.tables.editing.history import edited
from fuzzydesk.tables.editing.rows import LeaveOut, Rows
from fuzzydesk.tables.preparation.steps import Preparation
from tests.tables_made import findings_of, planted, result_of, table_of


def warnings_of(findings):
    return " ".join(str(note) for note in cautions.notes(findings) if note.warning)


def test_clear_blocks_are_described_without_warnings():
    findings = findings_of(planted(60, 12, 3, 3)[0])
    assert "60 rows are divided into 3 clusters" in str(summary.sentences(findings)[5])
    assert not warnings_of(findings)


def test_the_matrix_order_is_by_cluster_with_core_members_first():
    rows = findings_of(planted(90, 9, 3, 3, noise=1.5)[0]).rows
    assert (np.diff(rows.labels[rows.order]) >= 0).all()
    assert all((np.diff(rows.strength[rows.members(k)]) < 1e-3).all() for k in range(3))
    assert len(rows.borderline(rows.order)) > 0


def test_an_outlier_that_takes_a_cluster_is_named():
    values = planted(60, 12, 2, 3)[0]
    values[7] += 400
    assert "outlier “row7”" in warnings_of(findings_of(values, preparation=Preparation.NONE))


def test_clusters_that_are_only_levels_are_called_so():
    values = planted(60, 12, 1, 1)[0] + np.linspace(0, 9, 60)[:, None]
    assert "only in level" in warnings_of(findings_of(values, preparation=Preparation.NONE))


def test_a_collapsed_fit_is_not_presented_as_a_finding():
    findings = findings_of(planted(60, 30, 3, 3, noise=2)[0], fuzzifier=3)
    assert "collapsed" in warnings_of(findings)
    assert list(map(str, summary.sentences(findings))) == ["This run gave no usable clusters."]


def test_two_clusters_that_a_given_fuzzifier_joins_are_named():
    values, groups = planted(90, 30, 2, 3, noise=1)[:2]
    findings = findings_of(values, fuzzifier=1.5)
    twins = max((np.unique(findings.rows.labels[groups == own]) + 1 for own in (0, 1)), key=len)
    assert "clusters {} and {} coincide".format(*twins) in warnings_of(findings)
    assert not warnings_of(findings_of(values, fuzzifier=1.5, row_clusters=2))


def test_statuses_of_far_sparse_and_empty_rows():
    values = planted(200, 12, 3, 3)[0]
    values[0] += np.tile([2, -2], 6)
    values[1, 2:] = values[2] = np.nan
    findings = findings_of(values)
    assert findings.rows.status[:3].tolist() == [Status.FAR, Status.FEW_VALUES, Status.FEW_VALUES]
    assert "“row2” has no values" in " ".join(map(str, cautions.notes(findings)))


def test_a_block_reports_its_plain_mean_and_spread():
    values = planted(60, 12, 3, 3)[0]
    findings = findings_of(values)
    block = values[np.ix_(findings.rows.labels == 1, findings.columns.labels == 2)]
    assert f"mean is {block.mean():.3g} and its standard deviation {block.std():.3g}" in str(
        details.block(findings, 1, 2)[1]
    )


def test_a_table_that_preparation_flattens_is_refused():
    with pytest.raises(Problem, match="After the preparation"):
        findings_of(
            np.add.outer(np.arange(9) * 0.7, np.arange(5) * 0.3),
            preparation=Preparation.DOUBLE_CENTER,
        )


def test_a_mean_of_zero_is_not_shown_as_rounding_error():
    values = planted(60, 6, 3, 3)[0]
    assert findings_of(values - values.mean(axis=0)).originals.whole.means.tolist() == [0] * 6


def test_the_methods_paragraph_names_what_was_left_out():
    table = table_of(planted(60, 12, 3, 3)[0])
    table = edited(table, LeaveOut(Rows.of(table, [7])))
    table = edited(table, SetRole(("v2",), Role.IGNORE))
    said = " ".join(map(str, methods_paragraph(Findings(result_of(table)))))
    assert "1 row was left out beforehand: “row7”." in said
    assert "The column “v2” was not analysed." in said
