"""What sets a cluster of rows apart from the whole table, in original units."""

import numpy as np

from fuzzydesk.arrays import Ints
from fuzzydesk.messages import Message, joined
from fuzzydesk.study.description.column_profile import profile_of
from fuzzydesk.study.description.describing import counted
from fuzzydesk.study.description.profile import topics_of
from fuzzydesk.study.description.readings import Form
from fuzzydesk.study.description.salience import (
    TELLING,
    cluster_footing,
    named_first,
    one_for_each_column,
    telling,
)
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.wording.values import against, as_profiled, share_sentence

MOST_SORTED = 20_000  # rows, while the window waits


def what_sets_apart(
    findings: Findings, number: int, most: int = 4, among: Ints | None = None
) -> Message:
    among = np.arange(len(findings.features)) if among is None else among
    if said := differences(findings, number, among[telling(findings)[number, among]], most):
        slight = Message("It lies near the average.")
        return joined(*[slight] * (not findings.marks.traits(number)), *said)
    if (np.abs(findings.originals.contrasts[number, among]) >= TELLING).any():
        return Message("It differs from the average only where many of its values are missing.")
    prepared = findings.tallies.contrasts[number] * cluster_footing(findings)[number]
    if (np.abs(prepared[among]) >= TELLING).any():
        return Message("It differs from the average only after the preparation.")
    return Message("Close to the average in every column.")


def differences(findings: Findings, number: int, columns: Ints, most: int) -> list[Message]:
    """Sentences on those of `columns` in which a cluster differs most from the table."""
    scores, originals = named_first(findings, number), findings.originals
    high: list[Message] = []
    low: list[Message] = []
    shares = []
    chosen = one_for_each_column(findings, columns[scores[columns] != 0], scores, most)
    for column, topic in topics_of(findings, chosen).items():
        feature, reading = findings.features[column], findings.readings[column]
        means = originals.means[number, column], originals.whole.means[column]
        if reading.form is Form.SHARE:
            shares.append(share_sentence(feature, reading, *means, topic))
            continue
        medians = _medians(findings, column, number)
        said = (
            as_profiled(feature, reading, means, medians, topic)
            if medians
            else against(feature, reading, *means, topic)
        )
        (high if scores[column] > 0 else low).append(said)
    if high and low:
        return [Message("High on {high}; low on {low}.", high=(*high,), low=(*low,)), *shares]
    if high:
        return [Message("High on {high}.", high=(*high,)), *shares]
    return [Message("Low on {low}.", low=(*low,)), *shares] if low else shares


def _medians(findings: Findings, column: int, cluster: int) -> tuple[float, float] | None:
    """The cluster's and the table's, if the profile has medians. NaN if that is slow to tell.

    The synoptic table of counts has means.
    """
    if findings.forms[column] != Form.NUMBER or findings.result.recipe.preparation.is_of_counts:
        return None
    if len(findings.table) > MOST_SORTED:
        return np.nan, np.nan
    quartiles = profile_of(findings.features[column].source, counted(findings.rows)).quartiles
    return None if quartiles is None else (quartiles[1, 1 + cluster], quartiles[1, 0])
