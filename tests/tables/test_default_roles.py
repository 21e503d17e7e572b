"""The kinds and roles that a table gets when it is opened."""

import numpy as np
import pandas as pd
import pytest

from fuzzydesk.tables.column import Kind, Role
from fuzzydesk.tables.editing.columns import SetKind, SetRole
from fuzzydesk.tables.editing.history import edited
from fuzzydesk.tables.inference.long_data import long_layout
from tests.tables_made import table_of

N = 120


def drawn(seed=0):
    return np.random.default_rng(seed)


def measurements(count=3):
    return {
        f"part {letter}": drawn(ord(letter)).normal(9, 2, N).round(2) for letter in "abcde"[:count]
    }


def ratings(names):
    return {name: drawn(place).integers(1, 6, N) for place, name in enumerate(names)}


def words(*levels, seed=0):
    return drawn(seed).choice(levels, N)


def read(columns):
    return table_of(pd.DataFrame(columns).to_csv(index=False))


def having(table, role):
    return [column.name for column in table.having(role)]


def offer_in(table, text):
    (note,) = (note for note in table.notes if text in str(note))
    return note.offer.arguments


def taken(table, text):
    offer = offer_in(table, text)
    names = tuple(offer["names"])
    step = (
        SetRole(names, Role(offer["role"]))
        if "role" in offer
        else SetKind(names, Kind(offer["kind"]))
    )
    return edited(table, step)


CATEGORIES = {
    "shape": words("round", "flat", "long", seed=1),
    "shore": words("rock", "sand", seed=2),
    "food": words("fish", "weed", "snail", seed=3),
}


def test_two_categories_beside_measurements_describe():
    table = read(measurements() | {name: CATEGORIES[name] for name in ("shape", "shore")})
    assert having(table, Role.DESCRIBE) == ["shape", "shore"]
    together = taken(table, "The measurements are analysed")
    assert len(together.names) == 5
    assert not any("describe" in str(note) for note in together.notes)


def test_one_word_throughout_is_no_variable():
    table = read(measurements() | {"country": ["NO"] * N, "meal": ["other"] * N})
    assert having(table, Role.IGNORE) == ["country", "meal"]


def test_more_categories_are_analysed_with_the_numbers_but_a_known_class_is_not():
    table = read(measurements() | CATEGORIES | {"Class": words("p", "q", seed=4)})
    assert table.names == [*measurements(), *CATEGORIES]
    assert taken(table, "analysed together").names == list(measurements())


def counts(width):
    values = drawn().negative_binomial(0.5, 0.08, (N, width))
    return {f"sp {chr(97 + place)}": own for place, own in enumerate(values.T)}


BATTERIES = {
    "ratings": ratings("abcdefghijkl"),
    "counts": counts(12),
    "ticks": {f"owns{place}": drawn(place).integers(0, 2, N) for place in range(12)},
    "spectrum": {
        f"nm{400 + place}": own.round(3)
        for place, own in enumerate(drawn().normal(size=(N, 16)).cumsum(axis=1).T)
    },
}


@pytest.mark.parametrize("battery", BATTERIES.values(), ids=BATTERIES)
def test_a_battery_is_analysed_and_the_rest_describe(battery):
    table = read(CATEGORIES | {"altitude": drawn().integers(300, 900, N)} | battery)
    assert table.names == list(battery)
    assert len(taken(table, "like columns").names) == len(battery) + 4


def test_the_numbers_before_a_battery_describe_and_do_not_name_the_rows():
    assert having(read(measurements() | BATTERIES["ratings"]), Role.DESCRIBE) == list(
        measurements()
    )


def test_a_few_flags_or_ratings_among_other_variables_are_no_battery():
    flags = {
        name: drawn(len(name)).binomial(1, 0.2, N) for name in ("fur", "eggs", "milky", "flying")
    }
    whole = {"age": drawn().integers(18, 45, N), "visits": drawn().poisson(0.7, N)}
    for columns in (flags | whole, ratings("abcd") | measurements()):
        assert read(columns).names == list(columns)


@pytest.mark.parametrize(
    ("name", "values", "role"),
    [
        ("place", drawn().permutation(N) + 1, Role.LABEL),
        ("rat", np.arange(N) // 4 + 1, Role.IGNORE),
        ("district", drawn().integers(61_000, 75_000, N) // 500 * 500, Role.IGNORE),
        ("ref", 3_436_000_000 + drawn().choice(9999, N, replace=False), Role.LABEL),
        ("built", drawn().integers(1950, 2020, N), Role.DESCRIBE),
        ("Month", drawn().integers(5, 10, N), Role.DESCRIBE),
        ("northing", drawn().uniform(80, 400, N), Role.IGNORE),
        ("age", np.arange(N) + 1, Role.ANALYSE),
        ("age at entry", np.arange(N) // 40 + 3, Role.ANALYSE),
        ("phone", drawn().integers(1, 6, N), Role.ANALYSE),
        ("hospital", drawn().poisson(1, N), Role.ANALYSE),
        ("years", drawn().integers(0, 40, N), Role.ANALYSE),
        ("weight", drawn().normal(70, 9, N), Role.ANALYSE),
        ("Progress", drawn().integers(0, 101, N), Role.ANALYSE),
    ],
)
def test_only_quantities_are_analysed(name, values, role):
    assert read(measurements() | {name: values}).by_name[name].role is role


def test_items_on_one_scale_are_ratings_whatever_they_are_called():
    items = ratings(["store", "phone", "variety", "location", "status", "day", "code"])
    assert {own.name: own.kind for own in read(items).analysed} == dict.fromkeys(items, Kind.SCALE)


def test_coordinates_are_analysed_only_when_there_is_nothing_else():
    for pair in (("lat", "lon"), ("x", "y")):
        places = {name: drawn(ord(name[-1])).uniform(10, 50, N) for name in pair}
        assert read(places).names == list(pair)
        assert read(places | measurements()).names == list(measurements())


def test_a_survey_tools_bookkeeping_is_not_analysed():
    kept = {
        "Progress": words(100, 80),
        "Duration (in seconds)": drawn().integers(60, 900, N),
        "Finished": words("True", "False"),
    }
    assert having(read(kept | ratings("abc")), Role.IGNORE) == list(kept)


@pytest.mark.parametrize(
    ("name", "tally", "kind", "other"),
    [
        ("origin", (70, 30, 20), Kind.CATEGORY, Kind.NUMBER),
        ("v7", (60, 10, 50), Kind.CATEGORY, Kind.NUMBER),
        ("v7", (30, 60, 30), Kind.SCALE, Kind.CATEGORY),
    ],
)
def test_what_may_be_codes_is_named_with_the_other_reading(name, tally, kind, other):
    table = read(measurements() | {name: drawn().permutation(np.repeat([1, 2, 3], tally))})
    assert table.by_name[name].kind is kind
    assert taken(table, "codes for categories").by_name[name].kind is other


def test_survey_weights_are_offered():
    final = drawn().lognormal(0, 0.5, N)
    table = read(ratings("abc") | {"anweight": final / 7, "pspwght": final / final.mean()})
    assert table.names == list("abc")
    assert table.weights() is None
    weighted = taken(table, "survey weights")
    assert having(weighted, Role.WEIGHT) == ["pspwght"]
    assert not weighted.weights_are_counts


def crossed(**levels):
    return pd.MultiIndex.from_product(levels.values(), names=list(levels)).to_frame(index=False)


def test_a_contingency_table_is_weighted_by_its_frequencies():
    cells = crossed(Class=["crew", "guest", "pilot"], hair=["dark", "fair"], eyes=["blue", "grey"])
    table = read(cells.assign(Freq=drawn().integers(0, 90, 12)))
    assert table.names == list(cells)
    assert table.weights_are_counts
    assert taken(table, "it is the weight").weights() is None
    assert read(CATEGORIES | {"Freq": drawn().integers(0, 90, N)}).weights() is None


def test_a_long_table_is_recognised_beside_a_counter_and_the_sites_own_columns():
    lines = crossed(site=[f"s{k}" for k in range(10)], species=["oak", "ash", "elm", "fir"])
    lines = lines.assign(seen=drawn().integers(1, 90, 40), altitude=np.arange(40) // 4 * 37.5)
    lines.insert(0, "no", np.arange(40) + 1)
    table = read(lines)
    assert long_layout(table)[:3] == ("site", "species", "seen")
    assert offer_in(table, "long data") == {"name": "pivot"}
    assert long_layout(read(CATEGORIES | measurements(1))) is None


def test_a_cereal_called_all_bran_is_no_total():
    table = table_of(
        "name,energy,protein,fat,salt,fibre\n100% Bran,212,12,3,394,30\nAll-Bran,212,12,3,788,27\n"
        "Crisp,110,2,0,125,1\nFlakes,100,3,1,290,2\nTotal Corn,110,2,1,200,0\nPuffs,50,1,0,0,1\n"
    )
    assert len(table) == 6


def said(table):
    return " ".join(map(str, table.notes))


def test_a_label_is_doubted_only_if_its_name_is_not_that_of_an_id():
    named = read({"ID": np.arange(N) + 1, **measurements()})
    assert said(named) == "Rows are named by “ID”."
    assert "looks like an ID" in said(read({"Trials": np.arange(N) + 1, **measurements()}))


def test_questions_with_answers_of_unknown_order_are_a_battery():
    items = {f"Q{k}": words("meh", "neat", "ace", "dire", seed=k) for k in range(12)}
    table = read({"Age": drawn().integers(18, 80, N), **items})
    assert having(table, Role.ANALYSE) == list(items)
    assert having(table, Role.DESCRIBE) == ["Age"]


def test_a_stray_answer_keeps_its_question_in_the_battery():
    items = {f"Q{k}": words("Never", "Rarely", "Often", "Always", seed=k) for k in range(12)}
    items["Q5"][3] = "Oftn"
    assert having(read(items), Role.ANALYSE) == list(items)


def test_a_non_answer_is_named_once_however_it_is_spelled():
    items = {
        f"Q{k}": words("Never", "Rarely", "Often", dunno, seed=k)
        for k, dunno in enumerate(["Don't know", "DON'T KNOW"])
    }
    assert "“Don't know” counts as no answer" in said(read(items))


def test_a_name_that_ends_in_id_needs_the_values_of_one():
    codes = np.repeat(np.arange(N // 2) * 3 + 1, 2)
    assert "GEOID" not in having(read({"GEOID": codes, **measurements()}), Role.ANALYSE)
    assert "LIPID" in having(
        read({"LIPID": drawn().permutation(codes), **measurements()}), Role.ANALYSE
    )


def test_a_date_in_decimal_years_describes():
    table = read({**measurements(), "date": 2000 + np.arange(N) % 36 / 12})
    assert having(table, Role.DESCRIBE) == ["date"]


@pytest.mark.parametrize(
    ("row", "factor", "doubted"), [(50, 1, False), (50, 9, True), (N - 1, 1, True)]
)
def test_a_firm_called_total_is_no_total(row, factor, doubted):
    frame = pd.DataFrame({"Firm": [f"firm {k}" for k in range(N)], **measurements()})
    frame.iloc[row] = ["Total", *[9.0 * factor] * 3]
    assert ("named as a total" in said(read(frame))) == doubted


def test_a_known_group_of_yes_and_no_describes():
    items = {f"trait {k}": words(f"a{k}", f"b{k}", f"c{k}", seed=k) for k in range(4)}
    assert having(read({**items, "Class": words("yes", "no")}), Role.DESCRIBE) == ["Class"]


@pytest.mark.parametrize(
    ("values", "zero"),
    [
        (drawn().geometric(0.1, N), True),
        (drawn().geometric(0.1, N) - 1, False),
        (drawn().integers(1, 6, N), False),
        (drawn().normal(20, 3, N).round(1), False),
    ],
)
def test_pairs_that_a_list_of_counts_lacks_are_zeros(values, zero):
    pairs = np.sort(drawn().choice(300, N, replace=False))
    names = {"place": [f"p{k // 10}" for k in pairs], "taxon": [f"t{k % 10}" for k in pairs]}
    assert long_layout(read({**names, "seen": values})).absent_is_zero == zero


AGREE = ("Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree")


def worded_survey():
    items = {f"Q1_{n}": words(*AGREE, seed=n) for n in range(12)}
    return items, {
        "Q2 has a car": words("Yes", "No"),
        "age": drawn().integers(18, 80, N),
        "health": words("Very poor", "Poor", "Fair", "Good", "Very good", seed=20),
    }


def test_scales_with_answers_of_their_own_after_a_battery_describe():
    items, details = worded_survey()
    table = read(items | details)
    assert table.by_name["health"].kind is Kind.SCALE
    assert (table.names, having(table, Role.DESCRIBE)) == (list(items), list(details))


def test_the_batterys_note_goes_once_other_columns_are_analysed():
    items, details = worded_survey()
    table = edited(read(items | details), SetRole(("Q1_0",), Role.DESCRIBE))
    assert not any("like columns" in str(note) for note in table.notes)


def test_so_does_the_note_that_the_measurements_are_analysed():
    table = read(measurements() | {"colour": words("red", "tan", "blue")})
    tables = table, edited(table, SetRole(("part a",), Role.DESCRIBE))
    assert ["measurements are" in " ".join(map(str, own.notes)) for own in tables] == [True, False]


def test_row_names_without_a_heading_are_called_the_first_column():
    rows = "".join(f"{i + 1},{i * 7 % 11}.5,{i * 3 % 7}.25\n" for i in range(9))
    assert list(map(str, table_of(f",x,y\n{rows}").notes)) == [
        "Rows are named by the first column."
    ]
