"""Separators, quotation marks, uneven rows and encodings."""

import csv
import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzzydesk import Problem, read_table
from fuzzydesk.messages import unreported
from fuzzydesk.tables.formats import delimited
from fuzzydesk.tables.formats.decoding import encoding_of
from fuzzydesk.tables.options import ReadOptions
from fuzzydesk.tables.reading import read_source
from fuzzydesk.tables.source import Source
from tests.tables_made import table_of

NAN = np.nan
MARKS = [(".", ""), (",", ""), (".", ","), (",", "."), (".", " "), (",", " "), (".", "'")]
STYLES = ["{}", " ${} ", " $ {} ", "{} €", "{}%", "{} %"]


def notes_of(table):
    return " ".join(map(str, table.notes))


def sheet_of(text):
    return delimited.read(text.encode(), "utf-8", ReadOptions(), unreported)


def written(rows, separator=",", quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting).writerows(rows)
    return text.getvalue()


@settings(max_examples=max(150, settings().max_examples))
@given(
    st.integers(0, 10**6),
    st.sampled_from([",", ";", "\t", "|", " "]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(MARKS),
    st.sampled_from(STYLES),
    st.sampled_from([0, 1, 2]),
    st.sampled_from(["s{}", "Site {}", "Lee, J {}", "a;b|c {}", '{}" pipe', "two\nlines {}"]),
    st.sampled_from(["v{}", "Net sales {}", "Mass {}, kg", "x{}; y", "201{}"]),
    st.sampled_from([[], [["Sales of 2024"]], [["Sales, by shop"], []]]),
)
def test_any_table_in_any_dialect_and_number_style_reads_back_the_same(
    seed, separator, quoting, marks, style, decimals, label, name, title
):
    random = np.random.default_rng(seed)
    n, m = random.integers(4, 12), random.integers(2, 6)
    if not decimals and marks[1] in (".", ","):
        decimals = 2  # 1.234 by itself is ambiguous, and gets a warning
    values = (random.uniform(3, 9, (n, m)) * 10.0 ** random.choice([1, 3, 4, 6])).round(decimals)
    spelling = str.maketrans({".": marks[0], ",": marks[1]})
    labels, names = [label.format(i) for i in range(n)], [name.format(j) for j in range(m)]
    rows = [
        [label, *(style.format(f"{value:,.{decimals}f}".translate(spelling)) for value in row)]
        for label, row in zip(labels, values, strict=True)
    ]
    table = table_of(written([*title, ["Name", *names], *rows], separator, quoting))
    assert table.source.used.separator == separator
    assert table.values.columns.tolist() == names
    assert [own.split() for own in table.values.index] == [own.split() for own in labels]
    np.testing.assert_array_equal(table.values, values)


@pytest.mark.parametrize(
    ("text", "separator"),
    [
        ("400,5 0,12\n401,5 0,25\n402,5 0,31\n", " "),
        ("a;1,5;2,5\nb;2,5;3,5\n", ";"),
        ("a,1 250,2 300\nb,1 310,2 250\n", ","),
        ("n,\tx,\ty\na,\t1,\t2\nb,\t3,\t5\n", ","),
        ("who,uses\np,car;bus;tram\nq,bus;bike;car\nr,car;tram;bike\n", ","),
        ("Site name\tx\ty\nSite 1\t1\t2\nSite 2\t1\t2\t7\nSite 3\t4\t4\n", "\t"),
        ("Made by: a logger\n" * 30 + "t;x\n" + "10,5;200,25\n" * 8, ";"),
        ("x\n1 250\n2 300\n", ";"),
    ],
)
def test_the_separator_is_the_one_that_makes_a_rectangle(text, separator):
    assert sheet_of(text).used.separator == separator


def shops(**changed):
    lines = {f"r{i}": f"r{i},ok,{i * 7 % 11},{i * 5 % 13},fine" for i in range(9)} | changed
    return "\n".join(["shop,state,x,y,remark", *lines.values()])


@pytest.mark.parametrize(
    "changed",
    [
        {"r2": 'r2,ok,3,10,"too dear'},
        {"r2": '"r2,ok,3,10,fine'},
        {"r2": 'r2,ok,"3,10,fine'},
        {"r2": 'r2,ok,3,10,"dear', "r5": 'r5,ok,2,12,"a, b"'},
        {"r2": 'r2,ok,3,10,"dear', "r5": 'r5,ok,2,12,cut to 5"'},
        {"r2": 'r2,",3,10,fine', "r3": 'r3,",10,2,fine'},
        {"r2": 'r2,",3,10,"', "r3": 'r3,",10,2,"'},
    ],
)
def test_a_stray_quotation_mark_swallows_nothing_and_is_named(changed):
    table = table_of(shops(**changed))
    assert table.values[["x", "y"]].equals(table_of(shops()).values[["x", "y"]])
    assert " 4 (“r2”)" in notes_of(table)


def test_inner_quotation_marks_need_not_be_doubled():
    table = table_of(shops(r2='r2,ok,3,10,"a "big, red" one"'))
    assert table.by_name["remark"].cell(2) == 'a "big, red" one'


def test_line_breaks_in_a_quoted_cell_stay_there():
    remark = "first, of all\n\nred, green, blue, or, black"
    table = table_of(shops(r2=f'r2,ok,3,10,"{remark}"', r5="r5,ok,2,2,12,fine"))
    assert table.by_name["remark"].cell(2) == remark
    assert "Line 9 (“r5”) was left out" in notes_of(table)


@pytest.mark.parametrize(
    "line",
    [
        "r, 4,ok,6,7,fine",
        "r4,ok,6,5,7,fine",
        "r4,6,7,fine",
        "r4,ok,7,fine",
        "r4,ok,7,",
        "r, 4,ok,6,7,",
    ],
)
def test_an_uneven_row_is_left_out_and_named(line):
    table = table_of(shops(r4=line))
    assert table.values.equals(table_of(shops(r4="")).values)
    (note,) = (note for note in table.notes if note.warning)
    assert "Line 6" in str(note)
    asked = ReadOptions(**note.offer.arguments)
    assert len(read_source(Source("made", text=shops(r4=line), asked=asked))) == 9


@pytest.mark.parametrize("line", ["r4,ok,6,7", "r4,ok,6,7,good, cheap", "r4,ok,6,7,fine,,"])
def test_a_row_that_differs_only_at_its_end_is_kept(line):
    assert table_of(shops(r4=line)).values["y"].equals(table_of(shops()).values["y"])


def test_a_file_that_drops_its_last_gaps_is_read_with_a_warning():
    table = table_of("n,x,y,z\na,1.5,2,3\nb,4,5\nc,,7\nd,8\ne,1,,2\nf,3,3,3\n")
    np.testing.assert_equal(table.values["z"].tolist(), [3, NAN, NAN, NAN, 2, 3])
    assert "Lines 3 (“b”), 4 (“c”) and 5 (“d”) do not have" in notes_of(table)


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("n,age,mass, kg,pulse\na,1,2,3\nb,4,6,5\nc,9,1,1\n", "5 fields and the rows have 4"),
        ("n,x,y\na,1,5,2,25\nb,3,5,4,75\nc,1,1,7,2\n", "3 fields and the rows have 5"),
        ("name,x\na,2,3\nb,4,1\nc,1,1\n", "2 fields and the rows have 3"),
        ("n,x\na,2,one\nb,4,two\nc,1,six\n", "2 fields and the rows have 3"),
        ("x,y\n1.5,2,3\n2.5,4,1\n7.5,1,1\n", "2 fields and the rows have 3"),
    ],
)
def test_a_header_that_fits_no_row_is_refused_until_the_user_insists(text, counts):
    with pytest.raises(Problem, match=counts):
        table_of(text)
    table = read_source(Source("made", text=text, asked=ReadOptions(header_rows=1)))
    assert counts in notes_of(table)


@pytest.mark.parametrize(
    "text",
    [
        "Counts, 2024\n\nx,y\na,1,2\nb,3,5\nc,4,4\n\nSource: us, and others\n",
        "n,x,y\na,1,2,\nb,3,5,checked\nc,4,4,\n",
        'x y\n"a \\"1\\" b" 1 2\n"b" 3 5\n"c" 4 4\n',
        "n,x,y,\na,1,2\nb,3,5\nc,4,4\n",
        "Counts, 2024\nn,x,y\na,1,2\nb,3,5\nc,4,4\n\x1a",
        "n,x,y\na\x01,1,2\nb\x00,3,5\nc,4,4\n",
    ],
)
def test_lines_of_other_widths_around_a_table_shift_nothing(text):
    assert table_of(text).values.to_dict("list") == {"x": [1, 3, 4], "y": [2, 5, 4]}


def test_a_preamble_reaches_the_sheet_whole():
    sheet = sheet_of('#1.3\n2\t2\n!Sample_title\t"a, b"\t"c"\nid\ts1\ts2\ng\t1\t2\nh\t3\t4\n')
    assert sheet.widths.tolist() == [1, 2, 3, 3, 3, 3]
    assert [sheet.cell(0, 0), sheet.cell(1, 0), sheet.cell(2, 1)] == ["#1.3", "2", "a, b"]


@pytest.mark.parametrize(
    ("encoding", "words", "language"),
    [
        ("cp1252", "Cádiz Córdoba León München", "Western"),
        ("cp1250", "Łódzkie Śląskie Małopolskie Świętokrzyskie", "Polish"),
        ("cp1250", "Jihočeský Plzeňský Středočeský Ústecký Královéhradecký Vysočina", "Czech"),
        ("cp1253", "Αττική Κρήτη Ήπειρος Θεσσαλία", "Greek"),
        ("cp932", "東京都① 北海道 さいたま市 大阪府", "Japanese"),
        *((name, "Αττική Łódź 東京 León", None) for name in ("utf-8", "utf-16", "utf-16-le")),
    ],
)
def test_letters_are_read_and_an_old_encoding_is_named(tmp_path, encoding, words, language):
    rows = [["place", "x"], *([word, i * i] for i, word in enumerate(words.split()))]
    (tmp_path / "t.csv").write_bytes(written(rows).encode(encoding))
    table = read_table(tmp_path / "t.csv")
    assert table.values.index.tolist() == words.split()
    assert language in notes_of(table) if language else "encoding" not in notes_of(table)


def test_utf8_with_a_cut_letter_is_one_click_from_right(tmp_path):
    path = tmp_path / "t.csv"
    path.write_bytes("город;x\nМосква;1\nТвер".encode() + b"\xd1;5\n" + "Казань;3\n".encode())
    (note,) = (note for note in read_table(path).notes if "encoding" in str(note))
    assert read_table(path, **note.offer.arguments).values.index[0] == "Москва"


@pytest.mark.parametrize(
    ("declared", "used"), [("windows-1250", "cp1250"), ("latin1", "cp1252"), ("hex", "utf-8")]
)
def test_a_declared_encoding_is_believed(declared, used):
    assert encoding_of(b"<p>", b"", declared) == used


@pytest.mark.parametrize("style", ["£{:,.2f}", " £{:,.2f} ", "{:,.2f} €", "{:,.2f} °C", "{} µg/l"])
@pytest.mark.parametrize("name", ["Leeds", "Cádiz"])
def test_signs_beside_numbers_never_cost_a_value(tmp_path, style, name):
    amounts = [1250.5, 30, 45_100, 7] * 5
    lines = (f'{name} {row},"{style.format(own)}",{row % 3}.5' for row, own in enumerate(amounts))
    (tmp_path / "a.csv").write_text("\n".join(["shop,x,y", *lines]), "cp1252")
    table = read_table(tmp_path / "a.csv")
    assert table.values["x"].tolist() == amounts


def test_units_after_every_number_make_no_separator_of_the_space():
    table = table_of("Net weight,Gross weight\n67 kg,100 kg\n95 kg,65 kg\n45 kg,43 kg\n")
    assert table.matrix().tolist() == [[67, 100], [95, 65], [45, 43]]


def test_a_number_groups_its_thousands_in_one_way():
    table = table_of('n,x,y\na,"1 507,891",2\nb,"57,250",5\nc,"3 971,184",4\n')
    assert table.values["x"].tolist() == [1507.891, 57.25, 3971.184]


def test_whole_numbers_beside_three_decimals_show_thousands():
    cells = [
        "123.608",
        "2.003",
        "29",
        "41",
        "646.100",
        "74",
        "949.412",
        "8.512",
        "27.675",
        "1.365",
        "371.928",
        "4.080",
        "9.933",
    ]
    table = table_of("\n".join(["n\tx", *(f"r{row}x\t{own}" for row, own in enumerate(cells))]))
    assert table.values["x"].tolist() == [int(own.replace(".", "")) for own in cells]
    assert any(note.warning and note.offer for note in table.notes)


def test_a_number_pushed_into_an_empty_remark_shows_a_shifted_row():
    table = table_of("n,x,y,remark\na,1,2,fine\nb,7,3,5,\nc,4,4,\nd,5,1,late\n")
    assert table.labels() == ["a", "c", "d"]


@pytest.mark.parametrize("title", ["", "Sales report, spring 2024;\n\n"])
def test_rows_may_end_with_a_separator_that_their_header_lacks(tmp_path, title):
    lines = (f"{row**2 % 11}1,5 kg;{7 - row**2 % 7}2,25 kg;\n" for row in range(1, 6))
    (tmp_path / "a.csv").write_text(f"{title}Cost (a);Sales b\n{''.join(lines)}")
    assert read_table(tmp_path / "a.csv").values.iloc[0].to_dict() == {
        "Cost (a)": 11.5,
        "Sales b": 62.25,
    }


def test_short_rows_whose_words_stand_among_numbers_are_left_out_however_many():
    lines = [f"r{i},{i * 7 % 11}.5,{i % 5},{i * 3 % 7},word {i}" for i in range(12)]
    lines[3:12:3] = [line.partition(",")[2] for line in lines[3:12:3]]
    lines[1] = "r1,,1,3,word 1"
    table = table_of("\n".join(["name,x,y,z,remark", *lines]))
    assert list(table.values.index) == [f"r{i}" for i in range(12) if i not in (3, 6, 9)]
