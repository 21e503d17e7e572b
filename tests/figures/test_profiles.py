import re

import numpy as np
import pytest

from fuzzydesk.figures.matrix.figure import Tag
from fuzzydesk.figures.profiles.figure import Part, ProfilesFigure
from fuzzydesk.figures.toolkit.axes import even_numbers
from fuzzydesk.figures.toolkit.shapes import Line
from fuzzydesk.files.languages import Catalogue
from fuzzydesk.messages import Message
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.result import Choices
from fuzzydesk.study.wording import details, summary
from fuzzydesk.study.wording.describing import EFFECT_KEY
from fuzzydesk.tables.column import Role
from fuzzydesk.tables.preparation.steps import Preparation
from tests.figures.drawn import labels, page_of, words
from tests.tables_made import findings_of, frame_of, planted, result_of, table_of, with_role


@pytest.mark.parametrize(
    ("form", "value", "text"),
    [(".2f", -0.001, "0.00"), (".1%", -1e-9, "0.0%"), ("g", -0.0, "0"), (".2f", -0.01, "-0.01")],
)
def test_zero_has_no_sign(form, value, text):
    assert str(Message("{value:" + form + "}", value=value)) == text


@pytest.mark.parametrize(
    ("values", "texts"),
    [
        ([0, 0.0909, 0.273, 4.36], ["0.00", "0.09", "0.27", "4.36"]),
        ([1000.1, 1000.4], ["1,000.1", "1,000.4"]),
        ([12_345.6, np.nan, -0.2], ["12,346", "–", "0"]),
        ([2e-9, 3.5e-9], ["2e-09", "3.5e-09"]),
    ],
)
def test_the_numbers_of_a_line_share_their_decimals(values, texts):
    assert even_numbers(page_of(), values, [60] * len(values), 10) == texts


def test_tiny_numbers_beside_an_ordinary_one_are_written_with_exponents():
    texts = even_numbers(page_of(), [7, 1e-300, 2e-300], [60] * 3, 10, most_decimals=301)
    assert texts == ["7", "1e-300", "2e-300"]


def test_groups_without_a_line_are_counted_and_pooled():
    frame = frame_of(planted(60, 6, 3, 3)[0]).assign(site=[f"s{n % 15}" for n in range(60)])
    findings = Findings(result_of(with_role(table_of(frame), ["site"], Role.DESCRIBE)))
    drawn = labels(ProfilesFigure(findings, part=Part.DESCRIBING).draw(page_of()))
    rest = next(label for label in drawn if label.text == "All others")
    assert [label.text for label in drawn if label.y == rest.y][1] == "27%"


def test_the_key_wraps_and_stays_on_the_page():
    spanish = Catalogue("es")
    drawing = ProfilesFigure(findings_of(planted(30, 60, 3, 3)[0])).draw(page_of(600, 400, spanish))
    assert " ".join(words(drawing)).endswith(spanish(EFFECT_KEY))
    assert max(label.y for label in labels(drawing)) <= 400 - 5


@pytest.mark.parametrize("of_rows", [True, False])
@pytest.mark.parametrize("alpha", [0.75, 0.99])
def test_no_member_is_named_as_both_typical_and_borderline(of_rows, alpha):
    result = result_of(table_of(planted(15, 15, 3, 3, noise=1)[0]), fuzzifier=1.6)
    findings = Findings(result, Choices(alpha=alpha))
    said = [list(map(str, details.cluster(findings, k, of_rows))) for k in range(3)]
    assert any("here and" in line for lines in said for line in lines)
    for lines in said:
        named = re.findall("“(.*?)”", " ".join(line for line in lines if "against" not in line))
        assert len(named) == len(set(named))


@pytest.mark.parametrize("clusters", [3, 8])
def test_each_number_is_at_its_bar_and_in_its_cluster_s_panel(clusters):
    findings = findings_of(planted(160, 8, clusters, 3)[0], method="c-means", row_clusters=clusters)
    drawing = ProfilesFigure(findings).draw(page_of(800))
    panels = [rect for rect, target in drawing.targets if isinstance(target, Tag)]
    shapes = drawing.shapes
    cells = [shapes[n + 1 : n + 3] for n, own in enumerate(shapes) if isinstance(own, Line)]
    assert len(cells) == 8 * clusters
    for (bar, label), panel in zip(cells, panels * 8, strict=True):
        width = page_of().width_of(label.text, label.size, label.bold)
        left = label.x - label.anchor * width
        assert panel.x <= left and left + width <= panel.right
        assert max(left - bar.rect.right, bar.rect.x - left - width) <= 3.01


def test_a_stem_is_shown_once_and_sentences_keep_the_topics():
    stem, topics = "Are we spending too much on", ["parks", "arms", "roads", "art", "health", "aid"]
    frame = frame_of(planted(60, 6, 3, 3)[0])
    frame.columns = [f"Q5_{number}. {stem}: {topic}" for number, topic in enumerate(topics)]
    findings = findings_of(frame)
    drawn = words(ProfilesFigure(findings).draw(page_of()))
    assert [word for word in drawn if "spending" in word] == [stem]
    assert set(topics) <= set(drawn)
    assert "spending" not in " ".join(map(str, details.cluster(findings, 0, True)))


def test_a_large_cluster_is_told_against_the_others():
    values = np.random.default_rng(0).normal(size=(200, 3))
    values[:12] += 8
    findings = findings_of(values, method="c-means", row_clusters=2, preparation=Preparation.NONE)
    assert "(94%) is low on" in " ".join(map(str, summary.opening(findings)))
