"""What each cluster is, in a few words and without figures."""

from collections import defaultdict

import numpy as np

from fuzzydesk.messages import Message, quoted
from fuzzydesk.study.description.profile import topics_of
from fuzzydesk.study.description.readings import Form
from fuzzydesk.study.description.salience import (
    TELLING,
    named_first,
    one_for_each_column,
    prominence,
    telling,
)
from fuzzydesk.study.description.traits import Trait
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.wording.values import percent
from fuzzydesk.tables.stems import LONGEST_TOPIC

MOST_CLUSTERS = 4  # of more, the sentences would fill the banner; three are told
MOST_NAMES = 8  # in all the sentences together


def finding(findings: Findings) -> list[Message]:
    rows = findings.rows
    if (np.abs(findings.tallies.contrasts) < TELLING).all():  # as with rings, which share a centre
        return [Message("The clusters hardly differ in their means; the Map shows how they lie.")]
    filled = np.flatnonzero(rows.sizes)
    told, scores = filled, prominence(findings)
    if len(filled) > MOST_CLUSTERS:
        told = np.sort(
            np.argsort(-(scores**2).sum(axis=1) * np.sqrt(rows.shares), kind="stable")[
                : MOST_CLUSTERS - 1
            ]
        )
    most = min(MOST_NAMES // len(told), 3)
    chosen = [_marks(findings, k, most) for k in told.tolist()]
    names = _short_names(findings, [trait.column for own in chosen for trait in own])
    said = [
        _THROUGHOUT.get(findings.marks.throughout(k)) or _sentence(own, names)
        for k, own in zip(told.tolist(), chosen, strict=True)
    ]
    alike = defaultdict(list)
    for k, own in zip(told.tolist(), said, strict=True):
        alike[str(own.given(**own.arguments, cluster="", share=""))].append(k)
    said = [
        own.given(**own.arguments, cluster=rows.title(k), share=percent(rows.shares[k]))
        for k, own in zip(told.tolist(), said, strict=True)
    ]
    if len(told) < len(filled):
        said.insert(0, Message("There are {n} clusters; these stand out most.", n=len(filled)))
    return [*said, *filter(None, (_parting(findings, own) for own in alike.values() if own[1:]))]


def _parting(findings: Findings, clusters: list[int]) -> Message | None:
    """For clusters that got the same words."""
    column = findings.marks.parting(clusters)
    means = findings.originals.means[clusters, column]
    if np.count_nonzero(means == means.max()) != 1:
        return None
    return Message(
        "Among clusters {clusters}, cluster {cluster} is highest on {name}.",
        clusters=tuple(findings.rows.marks[k] for k in clusters),
        cluster=findings.rows.marks[clusters[int(means.argmax())]],
        name=_short_names(findings, [column])[column],
    )


def _marks(findings: Findings, cluster: int, most: int) -> list[Trait]:
    """The traits that name it, and then its largest differences."""
    traits = findings.marks.traits(cluster)
    # Along a curve, the next largest differences are only the neighbours of these.
    if not traits or findings.sequence or any(own.relative for own in traits):
        return traits
    columns, scores = np.flatnonzero(telling(findings)[cluster]), named_first(findings, cluster)
    chosen = one_for_each_column(findings, columns, scores, most)
    if not (scores[chosen] > 0).any() and len(traits) < most:  # what rows have says most
        high = one_for_each_column(findings, columns[scores[columns] > 0], scores, 1)
        chosen = [*high, *chosen][:most]
    return [Trait(column, bool(scores[column] > 0), False) for column in chosen]


def _short_names(findings: Findings, columns: list[int]) -> dict[int, Message]:
    """Without the stem that a column shares, and with the level that a share is of."""
    names = {}
    for column, topic in topics_of(findings, columns).items():
        reading = findings.readings[column]
        level = reading.words.get(1.0) if reading.form is Form.SHARE else None
        names[column] = quoted(f"{topic}: {level}" if level else topic, LONGEST_TOPIC)
    return names


def _sentence(traits: list[Trait], names: dict[int, Message]) -> Message:
    high, low = (
        tuple(names[own.column] for own in traits if own.high is side) for side in (True, False)
    )
    if not traits:
        return Message("No column sets cluster {cluster} ({share}) far from the average.")
    both, only_high, only_low = _RELATIVE if any(own.relative for own in traits) else _PLAIN
    return (both if high and low else only_high if high else only_low).given(high=high, low=low)


_THROUGHOUT: dict[bool | None, Message] = {
    True: Message("Cluster {cluster} ({share}) is high on nearly every column."),
    False: Message("Cluster {cluster} ({share}) is low on nearly every column."),
}
_PLAIN = (
    Message("Cluster {cluster} ({share}) is high on {high}, and low on {low}."),
    Message("Cluster {cluster} ({share}) is high on {high}."),
    Message("Cluster {cluster} ({share}) is low on {low}."),
)
_RELATIVE = (
    Message("Cluster {cluster} ({share}) is relatively high on {high}, and low on {low}."),
    Message("Cluster {cluster} ({share}) is relatively high on {high}."),
    Message("Cluster {cluster} ({share}) is relatively low on {low}."),
)
