"""The synoptic table and its indicator values."""

import docx
import numpy as np
import pandas as pd
import pytest
from scipy import stats

from fuzzydesk import analyse
from fuzzydesk.figures.profiles.synoptic import SynopticFigure
from fuzzydesk.study.description.indicators import has_synopsis, synopsis_of
from tests.figures.drawn import page_of, words
from tests.tables_made import findings_of, frame_of, planted

HABITAT = np.arange(45) % 3
MEANS = np.hstack([np.where(HABITAT[:, None] == np.arange(9) % 3, 9, 0.2), np.ones((45, 3))])
COUNTS = np.random.default_rng(0).poisson(MEANS).astype(float)


def indval(values, labels, weights):
    means, frequencies = (
        np.array([np.average(own[labels == k], weights=weights[labels == k]) for k in range(3)])
        for own in (values, values > 0)
    )
    return means / means.sum() * frequencies


@pytest.mark.parametrize("weights", [np.ones(45), np.linspace(0.5, 2, 45)])
def test_values_are_dufrene_and_legendres_with_weights_and_gaps(weights):
    frame = frame_of(COUNTS).assign(w=weights)
    frame.iloc[:4, 2] = np.nan
    found = analyse(frame, "c-means", 3, weight="w", blanks_as_zero=False)
    labels = found.rows.Cluster.to_numpy() - 1
    for name, line in found.indicators.iterrows():
        known = frame[name].notna().to_numpy()
        own = indval(frame[name].to_numpy()[known], labels[known], weights[known])
        assert line["Indicator value"] == pytest.approx(own.max())
        if int(name[1:]) < 9:
            assert (line["Indicator of"], line.p) == (str(own.argmax() + 1), 0.001)
    assert found.indicators["Indicator of"][:9].tolist() == list("111222333")


def test_p_is_that_of_permuted_clusters():
    findings = findings_of(COUNTS, method="c-means")
    reference = stats.permutation_test(
        [findings.rows.labels],
        lambda labels: indval(COUNTS[:, 10], labels, np.ones(45)).max(),
        permutation_type="pairings",
        alternative="greater",
        n_resamples=1999,
        rng=0,
    )
    assert synopsis_of(findings).p_values[10] == pytest.approx(reference.pvalue, abs=0.06)


def test_only_counts_and_presence_have_one():
    ratings = np.random.default_rng(0).integers(0, 5, (45, 8)).astype(float)
    tables = COUNTS, 1.0 * (COUNTS > 0), planted(45, 6, 3, 3)[0], ratings
    findings = [findings_of(own, method="c-means") for own in tables]
    assert list(map(has_synopsis, findings)) == [True, True, False, False]
    assert synopsis_of(findings[1]).abundances is None


def test_the_figure_the_workbook_and_the_report_agree(tmp_path):
    found = analyse(
        frame_of(COUNTS), "c-means", 3, output=[tmp_path / "a.xlsx", tmp_path / "a.docx"]
    )
    order = found.indicators.index.tolist()
    sheet = pd.read_excel(tmp_path / "a.xlsx", "Synoptic table", index_col=0)[:12]
    assert sheet.index.tolist() == order
    assert sheet["Frequency in 2"].tolist() == pytest.approx(
        found.indicators["Frequency in 2"].tolist()
    )
    tables = docx.Document(tmp_path / "a.docx").tables
    table = next(own for own in tables if "IndVal" in [cell.text for cell in own.rows[0].cells])
    firsts = [line.cells[0].text for line in table.rows[1:]]
    assert [text for text in firsts if text in order] == order
    assert firsts[0] == "Indicators of cluster 1"
    findings = found._findings
    drawn = words(SynopticFigure(findings, synopsis_of(findings)).draw(page_of()))
    assert [word for word in drawn if word in order] == order
    assert "Indicators of cluster 3" in drawn
