import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import adjusted_rand_score

from fuzzydesk import Problem, analyse
from fuzzydesk.tables.frame_reading import read_frame
from fuzzydesk.tables.options import ReadOptions

METHODS = ("two-mode", "hierarchy", "c-means")
QUICK = {"method": "c-means", "clusters": 3}


@pytest.fixture
def frame(blocks_file):
    return pd.read_csv(blocks_file, index_col=0)


@pytest.mark.parametrize("method", METHODS)
def test_a_frame_gives_what_its_file_gives(blocks_file, frame, method):
    ours, theirs = (analyse(source, method, 3) for source in (frame, blocks_file))
    pd.testing.assert_frame_equal(ours.rows, theirs.rows, check_exact=True)
    assert (ours.summary, ours.roles) == (theirs.summary, theirs.roles)


def test_rows_are_the_rows_sheet(frame, tmp_path):
    frame.iloc[5, :-1] = np.nan
    frame["Cluster"] = ["=1+1", "b", None] * 20
    frame["seen"] = pd.date_range("2024-01-01", periods=len(frame))
    found = analyse(frame, **QUICK)
    found.export(tmp_path / "out.xlsx")
    sheet = pd.read_excel(tmp_path / "out.xlsx", "Rows", index_col=0)
    pd.testing.assert_frame_equal(found.rows, sheet)
    assert found.rows.Cluster.isna().tolist() == [row == 5 for row in range(60)]


@pytest.mark.parametrize("ending", ["xlsx", "csv", "html", "pdf", "png", "svg", "nwk", "fuzzydesk"])
def test_a_frame_exports_every_format(frame, tmp_path, ending):
    analyse(frame, "hierarchy", output=tmp_path / f"out.{ending}")
    assert (tmp_path / f"out.{ending}").stat().st_size


def test_roles_follow_the_arguments(frame):
    first, second, third, *rest = frame.columns
    frame["w"] = np.arange(60) % 3 + 0.5
    found = analyse(frame, **QUICK, columns=[first, second.upper()], describe=third, weight="w")
    assert list(found.roles.values()) == [
        *("label", "analyse", "analyse", "describe"),
        *["ignore"] * (len(rest) - 1),
        "describe",
        "weight",
    ]
    alone = analyse(frame[[first, second, "w"]], **QUICK, weight="w")
    unweighted = analyse(frame[[first, second]], **QUICK)
    assert found.rows.Membership.equals(alone.rows.Membership)
    assert not found.rows.Membership.equals(unweighted.rows.Membership)


def test_columns_are_named_by_the_frames_own_keys(frame):
    numbered = pd.DataFrame(frame.iloc[:, :4].to_numpy())
    roles = analyse(numbered, **QUICK, columns=numbered.columns[:3]).roles
    assert roles == {"0": "analyse", "1": "analyse", "2": "analyse", "3": "ignore"}


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("kind", ["file", "frame"])
def test_assigning_the_source_gives_back_its_clusters(frame, tmp_path, method, kind):
    frame = frame.mask(np.random.default_rng(0).random(frame.shape) < 0.3)
    frame.to_csv(tmp_path / "in.csv")
    source = frame if kind == "frame" else tmp_path / "in.csv"
    found = analyse(source, method, 3, columns=frame.columns[:5], blanks_as_zero=True)
    placed = found.assign(source)
    assert placed.Cluster.equals(found.rows.Cluster)
    assert list(placed) == list(found.rows)


@pytest.mark.parametrize("count", [1, 2, 7])
def test_a_few_new_rows_go_where_they_went_among_all(frame, count):
    found = analyse(frame.fillna(0), **QUICK)
    placed = found.assign(frame.fillna(0).iloc[10 : 10 + count, ::-1])
    assert placed.Cluster.to_dict() == found.rows.Cluster.iloc[10 : 10 + count].to_dict()


def test_new_rows_that_lack_a_column_give_a_warning(frame):
    with pytest.warns(UserWarning, match=frame.columns[0]):
        analyse(frame, **QUICK).assign(frame.iloc[:, 1:])


def test_a_methods_options_and_the_language_are_keywords(frame):
    assert "column" in analyse(frame, "hierarchy", tree_of="columns").summary
    assert "filas" in analyse(frame, **QUICK, language="es").summary


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        ({"source": np.ones((5, 3))}, "Give a path"),
        ({"method": "k-means"}, "c-means"),
        ({"clusters": 2.5}, "Use auto, 3"),
        ({"clusters": True}, "Use auto, 3"),
        ({"clusters": 0}, "from 1 up"),
        ({"prepare": "scale"}, "standardize"),
        ({"fuzzifier": "soft"}, "from 1 to 20"),
        ({"seed": None}, "positive"),
        ({"columns": ["absent"]}, "Choose among"),
        ({"columns": []}, "[Aa]nalyse"),
        ({"weight": "kind"}, "numbers"),
        ({"columns": "kind", "describe": "kind"}, "two roles"),
        ({"describe": ["kind", "A"]}, "too many for a category"),
        ({"categories": "kynd"}, "nearest names are “kind”"),
        ({"categories": "v1", "weight": "v1"}, "both"),
        ({"colums": 3}, "no option"),
        ({"sheet": "Data"}, "Leave those"),
        ({"header_rows": -1}, "Use one of"),
        ({"language": "fr"}, "es"),
        ({"output": "out.odt"}, "must end in"),
        ({"output": 3}, "Give a path"),
    ],
    ids=str,
)
def test_bad_input_names_the_remedy(frame, arguments, remedy):
    with pytest.raises(Problem, match=remedy):
        analyse(**{"source": frame.rename_axis("A"), **arguments})


def test_the_source_is_never_overwritten(blocks_file):
    with pytest.raises(Problem, match="never overwritten"):
        analyse(blocks_file, **QUICK).export(blocks_file)


def test_no_qt_is_loaded_before_an_export(blocks_file):
    program = (
        "import sys, fuzzydesk\n"
        "found = fuzzydesk.analyse(sys.argv[1], clusters=2, stability=True, effort=0.1)\n"
        "found.rows, found.summary, found.roles, found.notes, found.assign(sys.argv[1])\n"
        "assert 'PySide6' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program, blocks_file], check=True)


def test_the_types_of_a_frame_give_the_kinds(frame):
    def repeated(levels, **options):
        return pd.Categorical(np.resize(levels[::-1], 60), levels, **options)

    typed = frame.iloc[:, :2].assign(
        size=repeated(["wee", "none", "vast"], ordered=True),
        backwards=repeated(["Always", "Sometimes", "Never"], ordered=True),
        dose=repeated([5, 10, 50], ordered=True),
        mood=repeated(["Agree", "Neutral", "Disagree"]),
        zone=repeated([1, 2, 3, 4]),
        owner=np.arange(60) % 3 == 0,
    )
    table = read_frame(typed, ReadOptions())
    kinds = [column.kind.value for column in table.columns[3:]]
    assert kinds == ["scale", "scale", "scale", "category", "category", "yes/no"]
    firsts = [table.by_name[name].values[:3].tolist() for name in ("size", "backwards", "dose")]
    assert firsts == [[3, 2, 1], [3, 2, 1], [50, 10, 5]]
    assert table.by_name["owner"].values[:3].tolist() == [1, 0, 0]
    found = analyse(typed, **QUICK)
    assert found.roles["size"] == "analyse"
    assert found.assign(typed[:9]).Cluster.equals(found.rows.Cluster[:9])


def test_a_column_of_numbers_can_be_named_a_category(frame):
    """Its codes are then no quantity, so that other codes give the same clusters."""
    codes = np.random.default_rng(0).integers(3, size=60)
    rows = [
        analyse(frame.iloc[:, :2].assign(x=np.take(own, codes)), **QUICK, categories="x").rows
        for own in ([1.5, 2.5, 3.5], [1.5, 2.5, 9.5])
    ]
    pd.testing.assert_series_equal(rows[0].Membership, rows[1].Membership)


def test_the_automatic_method_suits_the_analysed_columns(frame):
    for columns, method in ((None, "two-mode"), (["v0", "v1", "v2"], "c-means")):
        automatic, named = (analyse(frame, own, 3, columns=columns) for own in ("auto", method))
        assert automatic.summary == named.summary


def test_the_segments_planted_in_the_mixed_survey_are_found(monkeypatch, tmp_path):
    from resources.examples import simulate

    shipped = simulate.HERE / "travel_survey.csv"
    monkeypatch.setattr(simulate, "HERE", tmp_path)
    found = analyse(shipped)
    assert adjusted_rand_score(simulate.travel_survey(), found.rows.Cluster) > 0.9


def test_clusters_that_get_the_same_words_are_told_apart():
    random = np.random.default_rng(0)
    levels = np.repeat([0, 4, 20, 24], 30)
    frame = pd.DataFrame(levels[:, None] + random.normal(0, 0.3, (120, 4))).add_prefix("v")
    found = analyse(frame, "c-means", 4)
    lowest, low, high, highest = found.rows["Cluster"].iloc[::30]
    for lesser, greater in ((lowest, low), (high, highest)):
        pair = " and ".join(map(str, sorted([lesser, greater])))
        assert f"Among clusters {pair}, cluster {greater} is highest on" in found.summary
