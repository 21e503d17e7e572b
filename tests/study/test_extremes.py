"""Every method and output on tables at the edge: a result, or a Problem, and nothing else."""

from types import SimpleNamespace

import numpy as np
import psutil
import pytest

from fuzzydesk import Problem, analyse
from fuzzydesk.__main__ import main
from fuzzydesk.files.outputs import write_output
from fuzzydesk.messages import ENGLISH, unreported
from fuzzydesk.methods.registry import METHODS
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.prototypes import node_prototypes
from fuzzydesk.study.wording import summary
from fuzzydesk.tables.preparation.statistics import is_short_scale
from fuzzydesk.tables.preparation.steps import Preparation
from tests.tables_made import findings_of, frame_of, mixed_table, planted, result_of, table_of

BLOCKS = planted(40, 8, 3, 2)[0]


def with_cell(value):
    values = BLOCKS.copy()
    values[3, 3] = value
    return values


USABLE = {
    "1e300": BLOCKS * 1e300,
    "1e-300": BLOCKS * 1e-300,
    "units far apart": BLOCKS * np.geomspace(1e-200, 1e200, 8),
    "infinity": with_cell(np.inf),
    "wild outlier": with_cell(1e15),
    "one cell of 1e300": with_cell(1e300),
    "one column": BLOCKS[:, :1],
    "two rows": BLOCKS[:2],
    "two kinds of row": BLOCKS[np.arange(30) % 2],
    "90% missing": planted(80, 30, 2, 2, missing=0.9)[0],
}


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("preparation", [Preparation.AUTO, Preparation.NONE])
@pytest.mark.parametrize("name", USABLE)
def test_extreme_tables_give_sound_results(name, preparation, method, tmp_path):
    findings = findings_of(
        USABLE[name],
        method=method,
        preparation=preparation,
        row_clusters=None,
        column_clusters=None,
    )
    rows = findings.rows
    assert np.allclose(rows.memberships[rows.labels >= 0].sum(axis=1), 1)
    assert 0 <= findings.vaf <= 1
    assert "nan" not in " ".join(map(str, summary.sentences(findings)))
    if name.startswith("1e"):
        assert rows.count == 3
    for suffix in ("xlsx", "html") if preparation == Preparation.AUTO else ("png",):
        write_output(findings, tmp_path / f"é Ж.{suffix}", ENGLISH, unreported)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "values", [BLOCKS[:1], np.tile(BLOCKS[0], (9, 1))], ids=["one row", "equal rows"]
)
def test_rows_that_do_not_differ_get_a_cause_or_one_cluster(values, method):
    try:
        findings = findings_of(values, method=method, row_clusters=None, column_clusters=None)
    except Problem as problem:
        assert "same" in str(problem)
    else:
        assert findings.rows.count == 1


@pytest.mark.parametrize("suffix", [None, "csv", "xlsx"])
@pytest.mark.parametrize("name", ["v2", "age"], ids=["analysed", "describing"])
def test_a_number_past_the_limit_is_as_an_empty_cell(name, suffix, tmp_path):
    def analysed(cells):
        source = frame_of(BLOCKS).assign(age=np.linspace(20, 60, 40) ** 1.1)
        source.loc[["row3", "row4", "row9"], name] = cells
        if suffix:
            save = source.to_csv if suffix == "csv" else source.to_excel
            save(source := tmp_path / f"table.{suffix}")
        return analyse(source, "c-means", 3, describe=["age"])

    spoilt, clean = analysed([1.7e308, 1.7e308, -1.7e308]), analysed(np.nan)
    assert spoilt.description.equals(clean.description)


def test_the_note_names_a_number_past_the_limit():
    table = table_of(with_cell(-1e308))
    assert any("“-1e+308” in cell E5" in str(note.message) for note in table.notes)


def test_a_number_past_the_limit_in_a_stored_table_is_refused():
    with pytest.raises(Problem, match="beyond 1e305"):
        result_of(mixed_table(frame_of(with_cell(1e308))), preparation=Preparation.NONE)


def test_a_huge_cell_among_tiny_ones_is_set_aside_and_drawn(tmp_path):
    values = BLOCKS * 1e-300
    values[3, 3] = 1e305
    findings = findings_of(values)
    assert findings.result.recipe.wild_rows.tolist() == [3]
    write_output(findings, tmp_path / "report.html", ENGLISH, unreported)


def test_the_prototypes_of_thousands_of_the_largest_numbers_are_finite():
    values = np.random.default_rng(0).uniform(0.9, 1, (6000, 2)) * 1e305
    findings = Findings(result_of(mixed_table(frame_of(values)), method="c-means"))
    means = node_prototypes(findings, findings.rows.memberships, of_rows=True)
    assert ((means > 0.9e305) & (means < 1e305)).all()


@pytest.mark.parametrize("method", METHODS)
def test_huge_new_rows_are_far_from_the_clusters_of_tiny_ones(method):
    first = analyse(frame_of(BLOCKS * 1e-300), method, prepare="standardize")
    placed = first.assign(frame_of(BLOCKS[:2] * 1e300))
    assert placed["Status"].tolist() == ["far from every cluster"] * 2


def test_steps_of_any_size_are_judged_as_a_scale_or_not():
    assert is_short_scale(np.array([1.0, 2, 4]) * 1e-300)
    assert not is_short_scale(np.array([1e-300, 2e-300, 1e305]))


def test_a_table_too_large_for_the_memory_is_refused_before_the_work(monkeypatch):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=1000))
    with pytest.raises(Problem, match="not enough memory"):
        findings_of(BLOCKS)


def test_a_table_too_large_for_a_sheet_is_refused_with_the_way_out(tmp_path, capsys):
    frame_of(planted(4, 16_400, 2, 2)[0].round(1)).to_csv(tmp_path / "wide.csv")
    assert main(["run", str(tmp_path / "wide.csv"), "-o", str(tmp_path / "out.xlsx")]) == 2
    assert "CSV" in capsys.readouterr().err
    assert not (tmp_path / "out.xlsx").exists()
