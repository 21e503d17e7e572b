"""Rows past the first few hundred are read in bulk, and must read the same."""

from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from fuzzydesk.messages import unreported
from fuzzydesk.tables.formats import delimited
from fuzzydesk.tables.options import ReadOptions
from tests.tables_made import table_of


def in_small_blocks():
    return patch.multiple(delimited, HEAD_BYTES=500, BLOCK_CELLS=15, BLOCK_LINES=1)


@pytest.mark.parametrize("blank_lines", [0, 600])
def test_ever_longer_rows_far_down_lose_no_cell(blank_lines):
    rows = [[f"r{i}", *range(i, i + 2 + max(i - 400, 0) // 10)] for i in range(600)]
    text = "\n" * blank_lines + "\n".join(",".join(map(str, row)) for row in rows)
    with in_small_blocks():
        sheet = delimited.read(text.encode(), "utf-8", ReadOptions(separator=","), unreported)
    assert sheet.shape == (blank_lines + 600, 22)
    for place, (label, *numbers) in enumerate(rows, blank_lines):
        cells = [sheet.cell(place, column) for column in range(22)]
        assert cells[0] == label
        np.testing.assert_equal(
            list(map(float, cells[1:])), numbers + [np.nan] * (21 - len(numbers))
        )


ODD_CELLS = ["", "NA", "-", "lost", "<0.5", "12%", " 7 ", "1e3", "inf", '"3"', '"4', '"', "1_0"]
ODD_WORDS = ['"a, b; c"', '"two\n\nlines"', '5" nail', '"say ""x"""', '"open', "TRUE", "", "NA"]


@given(
    st.integers(0, 10**6),
    st.sampled_from([(",", "."), (";", ","), ("\t", "."), ("\t", ","), ("|", ".")]),
    st.sampled_from(["", "NA"]),
    st.sampled_from(["\n", "\r\n"]),
)
@example(410829, (",", "."), "NA", "\n")  # with "inf" twice
def test_a_file_read_in_bulk_gives_the_table_and_notes_of_one_read_as_text(seed, dialect, gap, end):
    random, (separator, decimal) = np.random.default_rng(seed), dialect
    lines = [separator.join(["name", "x", "y", "count", "remark"])]
    for i in range(150):
        cells = [str(value).replace(".", decimal) for value in random.normal(9, 3, 2)]
        cells = [f"r{i}", *cells, str(random.integers(500)), f"word {i}"]
        if random.random() < 0.3:
            cells[random.integers(1, 4)] = gap
        match random.integers(30) if i > 20 else None:
            case 0 | 1:
                cells[random.integers(1, 4)] = random.choice(ODD_CELLS)
            case 2 | 3:
                cells[4] = random.choice(ODD_WORDS)
            case 4:
                cells = [[], cells[1:], [*cells, "8"]][random.integers(3)]
        lines.append(separator.join(cells))
    whole = table_of(text := "\n".join(lines) + "\n" * 400)
    with in_small_blocks():
        bulk = table_of(text.replace("\n", end))
    assert bulk.values.equals(whole.values)
    assert bulk.annotations.equals(whole.annotations)
    assert list(map(str, bulk.notes)) == list(map(str, whole.notes))


def test_an_unclosed_quote_far_down_is_named_by_its_line():
    lines = ["n,x,y", *(f"r{i},{i * i % 101},{i % 7}" for i in range(12_000))]
    lines[9000] = '"' + lines[9000]
    table = table_of("\n".join(lines))
    assert len(table) == 12_000
    assert any("line 9001" in str(note) for note in table.notes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_long_preamble_does_not_choose_the_separator(encoding):
    text = "Lamp, mirror: as delivered\n" * 2000 + "n;x;y\n" + "a;1,5;20,25\n" * 900
    sheet = delimited.read(text.encode(encoding), encoding, ReadOptions(), unreported)
    assert sheet.used.separator == ";"
    assert sheet.widths[-901:].tolist() == [3] * 901


@pytest.mark.parametrize("late", [["007", "08"], ["TRUE", "false"], ["", ""], ["1.10", ""]])
def test_words_that_recur_keep_their_spelling_where_a_block_has_only_numbers(late):
    words = ["North", "South"] * 40 + late * 100
    text = "x,y,place\n" + "".join(f"{i},{i % 7},{word}\n" for i, word in enumerate(words))
    with in_small_blocks():
        sheet = delimited.read(text.encode(), "utf-8", ReadOptions(), unreported)
    assert [word or "" for word in sheet.words[sheet.codes[1:, 2]]] == words


@pytest.mark.parametrize("ends", [["\r\n"], ["\r"], ["\n", "\r\n", "\r"], ["\r", "\n"]])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_line_ends_and_encoding_give_the_same_cells(ends, encoding):
    lines = ["sep=;", "n;x", *(f'"Süd{ends[0]}{i}";{i}' for i in range(300))]
    text = "".join(line + ends[i % len(ends)] for i, line in enumerate(lines))
    with in_small_blocks():
        sheet = delimited.read(text.encode(encoding), encoding, ReadOptions(), unreported)
    cells = [(sheet.cell(row, 0), float(sheet.cell(row, 1))) for row in range(1, sheet.shape[0])]
    assert cells == [(f"Süd\n{i}", i) for i in range(300)]
