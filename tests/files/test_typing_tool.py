"""The typing tool's formulas, recalculated by LibreOffice, against FuzzyDesk's own scorecard."""

import re
import shutil
import subprocess
import zipfile
from dataclasses import replace

import numpy as np
import openpyxl
import pytest
from openpyxl.formula.translate import Translator

from fuzzydesk.files.workbook import typing_tool
from fuzzydesk.files.workbook.book import write_typing_workbook, write_workbook
from fuzzydesk.messages import ENGLISH, Problem
from fuzzydesk.study.placing.guide import guide_of
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.result import Choices
from fuzzydesk.tables.editing.columns import DeclareMissing
from fuzzydesk.tables.editing.history import edited
from tests.tables_made import findings_of, mixed_table, result_of, survey

HEADINGS = typing_tool.HEADINGS + 1
ODD = ["a*", "ab", "a?", "~a", "=1+1", 'say "no"', "<5", ">=x", "a.", "1-2", "it's"]
# All that the formulas may use; Excel 2010 and LibreOffice both have them.
FUNCTIONS = (
    "ABS AND COUNTA COUNTIF EXACT IF IFERROR INDEX ISNUMBER LOOKUP LOWER MATCH MAX MEDIAN MIN MOD "
    "OR ROUND SUMPRODUCT TRIM"
)


@pytest.fixture(scope="module")
def findings():
    """Every kind of column, with gaps, a missing-value code and awkward text. All are asked."""
    frame, random = survey(120), np.random.default_rng(1)
    frame['=Odd "one"?'] = np.array(ODD)[
        (np.arange(120) % 3 * 4 + random.integers(5, size=120)) % 11
    ]
    frame["Region"] = frame["Region"].mask(random.random(120) < 0.1, " NORTH ")
    frame["Age"] = frame["Age"].mask(random.random(120) < 0.1, 999)
    frame = frame.mask(random.random(frame.shape) < 0.1)
    *others, timed = mixed_table(
        frame.assign(Time=np.arange(120) % 3 * 900.0 + np.arange(120))
    ).columns
    table = replace(mixed_table(frame), columns=(*others, replace(timed, is_duration=True)))
    table = edited(table, DeclareMissing(("Age",), (999.0,)))
    result = result_of(table, method="c-means")
    return Findings(result, Choices(names={"1": "=Keen*"}, typing_columns=99))


def lines_of(path):
    """By the headings."""
    header, *lines = openpyxl.load_workbook(path, data_only=True)["Typing tool"].iter_rows(
        HEADINGS, values_only=True
    )
    return [dict(zip(header, line, strict=True)) for line in lines]


def recalculated(path, typed, folder):
    """openpyxl drops the stored values, so LibreOffice must work out every formula."""
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    book = openpyxl.load_workbook(path)
    sheet = book["Typing tool"]
    places = {cell.value: cell.column for cell in sheet[HEADINGS]}
    for row, cells in enumerate(typed, HEADINGS + 1):
        for name in cells.keys() & places.keys():
            cell = sheet.cell(row, places[name])
            cell.value = cells[name]
            if isinstance(cells[name], str):
                cell.data_type = "s"
    book.save(folder / "typed.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    conversion = "--headless", "--convert-to", "xlsx", "--outdir", folder / "out"
    subprocess.run(["soffice", profile, *conversion, folder / "typed.xlsx"], check=True)
    return lines_of(folder / "out" / "typed.xlsx")


def test_libreoffice_agrees_with_the_scorecard_and_flags_doubtful_cells(
    findings, tmp_path, monkeypatch
):
    monkeypatch.setattr(typing_tool, "READY_ROWS", 135)
    write_workbook(findings, tmp_path / "book.xlsx", ENGLISH)
    stored, table = lines_of(tmp_path / "book.xlsx")[:3], findings.table
    rows = [{own.name: own.cell(row) for own in table.columns} for row in range(len(table))]
    full = next(row for row in rows if None not in row.values() and row["Age"] != 999)
    doubtful = {
        "Not understood: Region": [{"Region": "N*"}, {"Region": "?orth"}],
        "Not understood: Price matters": [{"Price matters": 2.0}],
        "Not understood: Age": [{"Age": "old"}],
        "Outside the usual range: Age": [{"Age": 400.0}],
        "Answers missing: 2": [{"Age": 999.0, "Region": None}],
    }
    extra = [full | change for changes in doubtful.values() for change in changes]
    lines = recalculated(tmp_path / "book.xlsx", [{}] * 3 + rows + extra + [{"Row": "x"}], tmp_path)

    for ours, theirs in zip(stored, lines[:3], strict=True):
        assert ours.pop("Time") == theirs.pop("Time")
        assert ours["Cluster"] and ours == pytest.approx(theirs, abs=1e-5)
    totals = guide_of(findings).shortlist.scorecard(9).totals(table)
    typed, checked, (nameless, unused, *_) = lines[3:123], lines[123:129], lines[129:]
    assert [line["Cluster"] for line in typed] == (totals.argmax(axis=1) + 1).tolist()
    theirs = [[line[f"Total {k}"] for k in (1, 2, 3)] for line in typed]
    np.testing.assert_allclose(theirs, totals, atol=1e-5)
    assert {line["Cluster name"] for line in typed} == {
        "=Keen*",
        *map(str, map(findings.rows.name, (1, 2))),
    }
    assert not any("Not" in (line["Check"] or "") for line in typed)
    assert [line["Check"] for line in checked] == [k for k, v in doubtful.items() for _ in v]
    assert all(line["Cluster"] for line in checked)
    assert (nameless["Cluster"], nameless["Check"]) == (None, "Answers missing: 9")
    assert not any(unused.values())


def test_alone_it_holds_no_row_and_its_formulas_no_text_of_the_users(
    findings, tmp_path, monkeypatch
):
    monkeypatch.setattr(typing_tool, "READY_ROWS_ALONE", 5)
    write_typing_workbook(findings, tmp_path / "tool.xlsx", ENGLISH)
    book = openpyxl.load_workbook(tmp_path / "tool.xlsx")
    assert book.sheetnames == ["Typing tool", "Scorecard"]
    assert not any(any(line.values()) for line in lines_of(tmp_path / "tool.xlsx"))
    sheet = book["Typing tool"]
    accuracy = guide_of(findings).shortlist.accuracies[-1]
    assert f"agrees with the full clustering for {accuracy:.0%}" in sheet["A2"].value
    cells = [cell for own in book for line in own for cell in line]
    formulas = " ".join(cell.value for cell in cells if cell.data_type == "f")
    assert set(re.findall(r"([A-Z_.]+)\(", formulas)) <= set(FUNCTIONS.split())
    assert not re.search("Odd|Keen|1\\+1|North", formulas)
    lists = [
        [cell.value for (cell,) in book["Scorecard"][rule.formula1.split("!")[1]]]
        for rule in sheet.data_validations.dataValidation
    ]
    assert sorted(ODD) in map(sorted, lists) and ["North", "South", "West"] in lists
    assert not any("vba" in name for name in zipfile.ZipFile(tmp_path / "tool.xlsx").namelist())


def test_every_line_has_the_formulas_and_looks_of_the_first(findings, tmp_path):
    write_workbook(findings, tmp_path / "book.xlsx", ENGLISH)
    first, *others = openpyxl.load_workbook(tmp_path / "book.xlsx")["Typing tool"].iter_rows(
        HEADINGS + 1
    )
    assert len(others) == typing_tool.READY_ROWS - 1
    for example, cell in zip(first, others[-1], strict=True):
        own = example.data_type == "f" and Translator(example.value, example.coordinate)
        assert cell.value == (own.translate_formula(cell.coordinate) if own else None)
        assert (cell.style_id, cell.number_format) == (example.style_id, example.number_format)


def test_the_tool_asks_as_many_columns_as_were_chosen(findings, tmp_path):
    two = Findings(findings.result, replace(findings.choices, typing_columns=2))
    write_workbook(two, tmp_path / "book.xlsx", ENGLISH)
    asked = lines_of(tmp_path / "book.xlsx")[0].keys() & set(findings.table.names)
    assert asked == set(guide_of(findings).shortlist.names[:2])


def test_one_cluster_has_no_tool(tmp_path):
    one = findings_of(survey(30), method="c-means", row_clusters=1)
    write_workbook(one, tmp_path / "book.xlsx", ENGLISH)
    assert "Rules" not in openpyxl.load_workbook(tmp_path / "book.xlsx").sheetnames
    with pytest.raises(Problem, match="two or more clusters"):
        write_typing_workbook(one, tmp_path / "tool.xlsx", ENGLISH)
