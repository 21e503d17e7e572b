import csv
import io
import json
import re
import zipfile

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzydesk import Problem, read_table
from fuzzydesk.tables import limits
from fuzzydesk.tables.column import Role
from tests.tables_made import table_of

NAN = np.nan


def notes_of(table):
    return " ".join(map(str, table.notes))


def workbook(path, rows, top=1, left=1, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for i, row in enumerate(rows):
        for j, cell in enumerate(row):
            book.active.cell(top + i, left + j, cell)
    change(book.active)
    book.save(path)
    return path


def test_files_as_people_save_them(public_data):
    for case in json.loads((public_data / "files" / "expected.json").read_text()):
        path = public_data / "files" / case["file"]
        if case["outcome"] == "refuse":
            with pytest.raises(Problem, match=re.compile(case["cause"], re.IGNORECASE)):
                read_table(path)
            continue
        table = read_table(path)
        assert (*table.values.shape, table.missing) == (
            case["rows"],
            case["columns"],
            case["missing"],
        ), path
        assert np.nansum(table.values) == pytest.approx(case["sum"], rel=1e-9)
        assert case["sheet"] in (table.source.used.sheet, None)


@st.composite
def tables(draw):
    random = np.random.default_rng(draw(st.integers(0, 10**6)))
    n, m = draw(st.sampled_from([4, 9, 40, 700])), draw(st.integers(2, 6))
    values = random.normal(0, draw(st.sampled_from([1, 5000])), (n, m)).round(2)
    values[1:-1][random.random((n - 2, m)) < 0.1] = NAN
    stem = draw(st.sampled_from(["Site", "Año niño", "Проба воды", "a, b; c"]))
    return values, [f"{stem} {i}" for i in range(n)], [f"{stem} v{j}" for j in range(m)]


def assert_equal(table, values, labels, names):
    assert table.values.index.tolist() == labels
    assert table.values.columns.tolist() == names
    np.testing.assert_array_equal(table.values, values)


@given(
    tables(),
    st.sampled_from([",", ";", "\t", "|", " "]),
    st.sampled_from([(".", ""), (",", ""), (".", ","), (",", "."), (",", "\u00a0"), (".", "'")]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "ansi"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["NA", "n/a", "-", "#N/A"]),
    st.sampled_from(["{}", "{}%", "€{}"]),
    st.booleans(),
    st.booleans(),
)
def test_text_files_read_back_equal(
    tmp_path_factory, made, separator, marks, encoding, end, marker, unit, titled, summed
):
    values, labels, names = made

    def typed(value):
        digits = f"{value:,.2f}".translate(str.maketrans({".": marks[0], ",": marks[1]}))
        return marker if np.isnan(value) else unit.format(digits)

    rows = [
        ["Name", *names],
        *([label, *map(typed, row)] for label, row in zip(labels, values, strict=True)),
    ]
    if summed:
        rows.append(["Total", *map(typed, np.nansum(values, axis=0))])
    if titled:
        rows = [["Results of the spring survey"], [], *rows, [], ["Source: our own records"]]
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    if encoding == "ansi":
        encoding = "cp1251" if "Проба" in labels[0] else "cp1252"
    path = tmp_path_factory.mktemp("text") / "table.txt"
    path.write_bytes(text.getvalue().encode(encoding))
    assert_equal(read_table(path), values, labels, names)


@given(tables(), st.integers(1, 9), st.integers(1, 30), st.booleans())
def test_workbooks_read_back_equal_wherever_the_table_is(
    tmp_path_factory, made, top, left, as_text
):
    values, labels, names = made
    cells = [[None if np.isnan(v) else f"{v:.2f}" if as_text else v for v in row] for row in values]
    rows = [
        ["Title"],
        [],
        [None, *names],
        *([label, *row] for label, row in zip(labels, cells, strict=True)),
    ]
    path = workbook(tmp_path_factory.mktemp("book") / "table.csv", rows, top, left)  # by content
    assert_equal(read_table(path), values, labels, names)


@given(
    st.sampled_from(
        [b"", b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", b"<html>", b"\xff\xfe"]
    ),
    st.integers(0, 10**6),
    st.integers(200, 5000),
)
def test_random_bytes_give_a_problem(tmp_path_factory, start, seed, size):
    path = tmp_path_factory.mktemp("bytes") / "noise.xlsx"
    path.write_bytes(start + np.random.default_rng(seed).bytes(size))
    with pytest.raises(Problem):
        read_table(path)


@given(st.text('019.,;\t\n\r "-ae%', max_size=120))
def test_any_text_gives_a_table_or_a_problem(text):
    try:
        table = table_of(text)
    except Problem as problem:
        assert str(problem).endswith(".")
    else:
        assert np.isfinite(table.values).any(axis=None)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('n,x,y\na,"0,435","1,200"\nb,"0,512","2,300"\n', {"x": [0.435, 0.512], "y": [1.2, 2.3]}),
        ("n;x;y\na;1,234;7\nb;2,345;9\n", {"x": [1.234, 2.345], "y": [7, 9]}),
        ("n;x\na;776\nb;1.158\nc;26.822\n", {"x": [776, 1158, 26822]}),
        ("n,x\na,2\nb,1.158\nc,3\nd,2.822\ne,1\n", {"x": [2, 1.158, 3, 2.822, 1]}),
        ("n,x\na,0\nb,1.125\nc,40\nd,2.375\ne,250\n", {"x": [0, 1.125, 40, 2.375, 250]}),
        ("x\n1,5\n2,25\n3\n", {"x": [1.5, 2.25, 3]}),
        ("n,x,y\na,(1.5),−2\nb,3-,1e-3\n", {"x": [-1.5, -3], "y": [-2, 0.001]}),
        ("n,x,y\na,<0.01,>100\nb,0.5,7\n", {"x": [0.005, 0.5], "y": [100, 7]}),
        ("  n    x    y\n  a  1.5   20\n  b 12.5    3\n", {"x": [1.5, 12.5], "y": [20, 3]}),
        ("x,y\na,1,2\nb,3,5\n", {"x": [1, 3], "y": [2, 5]}),
        ("n,x,y\na,1,2,\nb,3,5,\n", {"x": [1, 3], "y": [2, 5]}),
        ("a,1.5,2\nb,3,5\nc,1,1\n", {"B": [1.5, 3, 1], "C": [2, 5, 1]}),
        ("land,2001,2002\na,1,2\nb,3,5\n", {"2001": [1, 3], "2002": [2, 5]}),
        (
            ",0,1,2\n0,.5,.1,.7\n1,.2,.9,.3\n2,.4,.4,.1\n",
            {"0": [0.5, 0.2, 0.4], "1": [0.1, 0.9, 0.4], "2": [0.7, 0.3, 0.1]},
        ),
        ("n,x,y\n,mg,cm\na,1,2\nb,3,5\n", {"x mg": [1, 3], "y cm": [2, 5]}),
        ("n,x,x\na,1,2\n,,\nb,3,5\n", {"x": [1, 3], "x (2)": [2, 5]}),
        ("n,x,y\na,1,2\nn,x,y\nb,3,5\n", {"x": [1, 3], "y": [2, 5]}),
        ("# made by a logger, v2\n# rate, 5\nn,x,y\na,1,2\nb,3,5\n", {"x": [1, 3], "y": [2, 5]}),
        ("Year:,2024\nn,x,y\na,1,2\nb,3,5\nc,4,4\n", {"x": [1, 3, 4], "y": [2, 5, 4]}),
        ("n,x,y\na,1,2\nb,3,5\nc,,\n", {"x": [1, 3, NAN], "y": [2, 5, NAN]}),
        (
            "n,x,y,,\na,1,2,,checked\nb,3,5,,\nc,4,4,,\nd,1,1,,\n",
            {"x": [1, 3, 4, 1], "y": [2, 5, 4, 1]},
        ),
        ("n,q,r\na,yes,no\nb,No,yes\nc,yes,yes\n", {"q": [1, 0, 1], "r": [0, 1, 1]}),
    ],
)
def test_what_a_careful_person_reads(text, expected):
    np.testing.assert_equal(table_of(text).values.to_dict("list"), expected)


def counts_text(*extra, last=None):
    values = np.random.default_rng(0).integers(1, 90, (12, 3))
    lines = [["n", "a", "b", "c", *(name for name, _ in extra)]]
    lines += [[f"r{i}", *row, *(make(row, i) for _, make in extra)] for i, row in enumerate(values)]
    lines += [[last, *values.sum(axis=0)]] if last is not None else []
    return "\n".join(",".join(map(str, line)) for line in lines)


@pytest.mark.parametrize(
    ("name", "make", "analysed"),
    [
        ("everything", lambda row, _: row.sum(), False),
        ("total", lambda row, i: row[0] * 7 + i, True),
        ("mean", lambda row, _: round(row.mean(), 2), True),
        ("gap", lambda row, _: row[1] - row[2], True),
        ("patient_id", lambda _, i: 7000 + i * 13, False),
        ("zone", lambda _, i: f"0{i % 3}", False),
        ("class", lambda _, i: i % 3, False),
        ("No doctor", lambda _, i: i % 2, True),
    ],
)
def test_totals_and_codes_are_told_from_variables(name, make, analysed):
    table = table_of(counts_text((name, make)))
    assert table.names == ["a", "b", "c", *[name] * analysed]
    assert analysed or f"“{name}”" in notes_of(table)


@pytest.mark.parametrize("label", ["Total", "Ensemble", ""])
def test_a_totals_row_is_known_by_its_sums(label):
    table = table_of(counts_text(last=label))
    assert len(table) == 12
    assert "totals" in notes_of(table)


def test_a_stray_word_is_named_with_its_cell():
    table = table_of("n,x,y\na,1,2\nb,broken,5\nc,4,4\n")
    assert table.names == ["x", "y"]
    assert "“broken” in cell B3" in notes_of(table)


def test_a_stray_word_far_down_a_long_file_is_named_too():
    rows = [f"00{i},{i % 7}.5,{'lost' if i == 1500 else i % 5}" for i in range(2000)]
    table = table_of("\n".join(["n,x,y", *rows]))
    assert "“lost” in cell C1502" in notes_of(table)
    assert (table.label(1999), table.missing) == ("001999", 1)


def test_survey_codes_are_missing_but_large_counts_are_not():
    answers = np.random.default_rng(0).integers(1, 8, (30, 3))
    answers[3, 0], answers[9, 1] = 99, -99
    table = table_of(answers)
    assert table.missing == 2
    assert "-99 and 99" in notes_of(table)
    counts = np.array([[0, 40], [0, 0], [2, 17], [0, 63], [99, 5], [1, 0]] * 3)
    assert table_of(counts).missing == 0


@pytest.mark.parametrize("code", [888, 7777, 88888, 99998, -998, -888, -9999.9, -999.25])
def test_a_code_of_any_width_is_missing_only_far_from_the_values(code):
    values = np.random.default_rng(0).uniform(20, 60, (30, 3)).round(1)
    values[[3, 9], 0] = code
    assert table_of(values).missing == 2
    values[10:, 0] *= 0.015 * code
    assert table_of(values).missing == 0


def test_two_columns_together_name_the_rows():
    table = table_of("land,season,x,y\nA,wet,1,2\nA,dry,3,5\nB,wet,4,4\nB,dry,8,1\n")
    assert table.labels()[1] == "A · dry"
    assert len(table.having(Role.LABEL)) == 2


def test_an_ambiguous_mark_names_the_choice():
    (note,) = (
        note
        for note in table_of("n\tx\ty\na\t1,234\t2,500\nb\t3,111\t4,000\n").notes
        if note.warning
    )
    assert "1,234" in str(note)
    assert note.offer.action == "reread"


def test_hidden_rows_are_reported(tmp_path):
    def hide(sheet):
        sheet.row_dimensions[3].hidden = True

    table = read_table(
        workbook(
            tmp_path / "t.xlsx",
            [["n", "x", "y"], *[[f"r{i}", i * i, 7 - i] for i in range(4)]],
            change=hide,
        )
    )
    assert len(table) == 4
    assert "hidden or filtered" in notes_of(table)


def test_formulas_without_values_are_refused(tmp_path):
    with pytest.raises(Problem, match="formulas"):
        read_table(
            workbook(tmp_path / "t.xlsx", [["n", "x", "y"], ["a", "=1+1", "=2"], ["b", "=3", "=4"]])
        )


def test_a_missing_sheet_lists_the_others(tmp_path):
    with pytest.raises(Problem, match="“Sheet”"):
        read_table(workbook(tmp_path / "t.xlsx", [["x"], [1], [2]]), sheet="Data")


def test_a_workbook_that_unpacks_to_far_more_is_refused(tmp_path):
    path = workbook(tmp_path / "t.xlsx", [["x"], [1]])
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as package:
        package.writestr("xl/padding.xml", b" " * 80_000_000)
    with pytest.raises(Problem, match="unpacks"):
        read_table(path)


def test_a_text_file_past_the_limit_is_refused():
    with pytest.raises(Problem, match="too large"):
        table_of("1\n" * (limits.MOST_ROWS + 1))
