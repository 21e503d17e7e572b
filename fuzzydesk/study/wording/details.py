"""Sentences on one cell, block or cluster. The first of each list is its heading."""

import math

import numpy as np

from fuzzydesk.arrays import Ints
from fuzzydesk.messages import (
    Message,
    Text,
    abridged,
    count_columns,
    count_rows,
    named,
    quoted,
)
from fuzzydesk.study.description.profile import MOST_COMPARED
from fuzzydesk.study.description.readings import Form
from fuzzydesk.study.results.clusters import STATUS_NAMES, Clusters, Status
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.wording.contrasts import what_sets_apart
from fuzzydesk.study.wording.values import NO, two_means
from fuzzydesk.tables.column import as_text
from fuzzydesk.tables.preparation.features import Feature
from fuzzydesk.tables.stems import topics


def size_of(clusters: Clusters, members: Ints, of_rows: bool = True) -> Message:
    """How many they are, after their share if the rows have weights."""
    count = (count_rows if of_rows else count_columns)(clusters.number_of(members))
    if clusters.weights is None:
        return count
    return Message("{share:.1%} by weight, {rows}", share=clusters.share_of(members), rows=count)


def short_size(clusters: Clusters, members: Ints) -> Message:
    """The same, for the little room in a figure."""
    if clusters.weights is None:
        return Message("{n}", n=clusters.number_of(members))
    return share_and_base(clusters.share_of(members), len(members))


def share_and_base(share: float, rows: int) -> Message:
    return Message("{share:.0%}, n = {base}", share=share, base=rows)


def by_weight(clusters: Clusters, members: Ints) -> list[Message]:
    """Follows a count of rows, if they have weights."""
    if clusters.weights is None or not len(members):
        return []
    return [
        Message("By weight, that is {share:.1%} of the table.", share=clusters.share_of(members))
    ]


def member_names(clusters: Clusters, members: Ints) -> list[str]:
    """A category is named once: alone if all its levels are among `members`, else with these."""
    if clusters.sources is None:
        return _without_stems(clusters, list(map(clusters.label_of, members.tolist())))
    levels: dict[int, list[Feature]] = {}
    for member in members.tolist():
        levels.setdefault(clusters.sources[member], []).append(clusters.features[member])
    counts = np.bincount(clusters.sources[clusters.order])
    names = [
        own[0].source.name
        if own[0].level is None or 1 < len(own) == counts[source]
        else f"{own[0].source.name}: {', '.join(str(feature.level) for feature in own)}"
        for source, own in levels.items()
    ]
    return _without_stems(clusters, names)


def _without_stems(clusters: Clusters, names: list[str]) -> list[str]:
    """Only columns' names lose theirs."""
    compared = [own.source.name for own in clusters.features[:MOST_COMPARED]]
    return topics([*compared, *names])[len(compared) :] if compared else names


def listed(clusters: Clusters, members: Ints, most: int = 4) -> tuple[object, ...]:
    if clusters.sources is not None:
        return named(member_names(clusters, members), most)
    return named([*member_names(clusters, members[:most]), *[""] * (len(members) - most)], most)


def _shown(clusters: Clusters, member: int) -> float:
    """A borderline membership, which rounding must not raise to α."""
    return min(float(clusters.strength[member]), math.ceil(100 * clusters.alpha - 1 - 1e-9) / 100)


def place(clusters: Clusters, member: int) -> Message:
    """Where a row or column belongs."""
    memberships = clusters.memberships[member]
    first, *others = np.argsort(-memberships, kind="stable").tolist()
    status = Status(clusters.status[member])
    if status is Status.BORDERLINE and others:
        return Message(
            "between {first} ({most:.2f}) and {second} ({next:.2f})",
            first=clusters.title(first),
            most=_shown(clusters, member),
            second=clusters.title(others[0]),
            next=memberships[others[0]],
        )
    return Message(
        "cluster {cluster} ({most:.2f}), {status}",
        cluster=clusters.title(first),
        most=memberships[first],
        status=STATUS_NAMES[status],
    )


def cell(findings: Findings, row: int, column: int) -> list[Text]:
    rows, columns = findings.rows, findings.columns
    feature = findings.features[column]
    value = as_text(feature.source.cell(row))
    said = (
        Message("Value: {value}", value=value)
        if findings.forms[column] == Form.NUMBER
        else Message("Answer: {value}", value=abridged(value, 80) or NO)
    )
    lines: list[Text] = [
        f"{abridged(rows.label_of(row), 80)} · {abridged(columns.label_of(column), 80)}",
        Message("Missing") if np.isnan(feature.values_at(np.array([row]))[0]) else said,
        Message("Row: {place}", place=place(rows, row)),
    ]
    if columns.count > 1:
        lines.append(Message("Column: {place}", place=place(columns, column)))
        lines.append(
            Message(
                "Membership in block {block}: {membership:.2f}",
                block=rows.marks[rows.labels[row]] + columns.marks[columns.labels[column]],
                membership=rows.strength[row] * columns.strength[column],
            )
        )
    return lines


def block(findings: Findings, row_cluster: int, column_cluster: int) -> list[Message]:
    rows, columns = findings.rows, findings.columns
    return [
        Message(
            "Block {block}: {rows} × {columns}",
            block=rows.marks[row_cluster] + columns.marks[column_cluster],
            rows=size_of(rows, rows.members(row_cluster)),
            columns=size_of(columns, columns.members(column_cluster), of_rows=False),
        ),
        *_block_values(findings, row_cluster, column_cluster),
        Message(
            "Columns at α = {alpha}: {names}.",
            alpha=rows.alpha,
            names=_cut(columns, column_cluster),
        ),
        Message("Rows at α = {alpha}: {names}.", alpha=rows.alpha, names=_cut(rows, row_cluster)),
    ]


def _block_values(findings: Findings, row_cluster: int, column_cluster: int) -> list[Message]:
    """One mean where the columns share a unit; otherwise the most telling of them, one by one."""
    blocks, place = findings.blocks, (row_cluster, column_cluster)
    reading, members = findings.block_readings[column_cluster], findings.columns.members(place[1])
    if not blocks.counts[place]:
        return [Message("All of its cells are missing.")]
    if reading is None:
        said = [what_sets_apart(findings, row_cluster, 5, members)]
    else:
        means = two_means(reading, blocks.means[place], blocks.whole.means[column_cluster])
        said = [
            Message("Of its cells, {mean} are yes, against {overall} for all rows.", **means)
            if reading.form is Form.SHARE
            else Message(
                "Its mean is {mean} and its standard deviation {spread}. All rows average "
                "{overall} in these columns.",
                spread=blocks.spreads[place],
                **means,
            )
        ]
    prepared = findings.originals is not findings.tallies
    if prepared and (findings.forms[members] == Form.NUMBER).all():
        mean = findings.prepared_blocks.means[place]
        said.append(Message("After the preparation its mean is {mean}.", mean=mean))
    return said


def _cut(clusters: Clusters, number: int) -> object:
    members = clusters.core(clusters.members(number))
    return listed(clusters, members, 12) if len(members) else Message("none")


def cluster(findings: Findings, number: int, of_rows: bool) -> list[Message]:
    clusters = findings.rows if of_rows else findings.columns
    members = clusters.members(number)
    size = size_of(clusters, members, of_rows)
    heading = Message("Cluster {cluster}: {size}", cluster=clusters.title(number), size=size)
    if clusters.suggestions and (name := clusters.suggestions[number]):
        heading = Message("Cluster {cluster} “{name}”: {size}", name=name, **heading.arguments)
    lines = [heading]
    if not len(members):
        return lines
    if of_rows and clusters.count > 1:
        lines.append(what_sets_apart(findings, number))
    most_typical = typical(clusters, number, 5 if of_rows else 25)
    lines.append(Message("Most typical: {names}.", names=listed(clusters, most_typical, 25)))
    core = clusters.core(members)
    lines.append(
        Message(
            "{n} member is in the core, at α = {alpha}.",
            "{n} members are in the core, at α = {alpha}.",
            n=clusters.number_in_core(members),
            alpha=clusters.alpha,
        )
    )
    lines += by_weight(clusters, core)
    return lines + _borderline(clusters, members, most_typical, 0 if of_rows else 25)


def _borderline(
    clusters: Clusters, members: Ints, named_already: Ints, most_others: int
) -> list[Message]:
    """Their number, a sentence on each of the least clear, and the names of the others."""
    borderline = clusters.borderline(members)
    if not len(borderline):
        return []
    count = Message(
        "{n} member is borderline.", "{n} members are borderline.", n=clusters.number_of(borderline)
    )
    lines = [count]
    borderline = borderline[~np.isin(borderline, named_already)]
    borderline = borderline[np.argsort(clusters.strength[borderline])]
    lines += [_divided(clusters, member) for member in borderline[:3].tolist()]
    if most_others and len(borderline) > 3:
        others = listed(clusters, borderline[3:], most_others)
        lines.append(Message("Also borderline: {names}.", names=others))
    return lines


def _divided(clusters: Clusters, member: int) -> Message:
    memberships = clusters.memberships[member]
    rival = int(np.argsort(-memberships, kind="stable")[1])
    return Message(
        "{name} has a membership of {own:.2f} here and {other:.2f} in cluster {cluster}.",
        name=quoted(_without_stems(clusters, [clusters.label_of(member)])[0]),
        own=_shown(clusters, member),
        other=memberships[rival],
        cluster=clusters.marks[rival],
    )


def typical(clusters: Clusters, number: int, most: int) -> Ints:
    """The best of the core members. Without a core, the better half of the borderline ones.

    For rows, that is the closest: the highest memberships lie on a cluster's far side. A few
    values fit a cluster more easily than many, so a gap counts as a poor fit.
    """
    members = clusters.members(number)
    misfit, observed = clusters.misfit[members], clusters.observed[members]
    if clusters.features or not len(members):
        evidence = clusters.strength[members].round(3) * observed
    else:
        evidence = -(misfit * observed + 2 * misfit.mean() * (observed.max() - observed))
    status = clusters.status[members]
    core, borderline = (np.flatnonzero(status == own) for own in (Status.CORE, Status.BORDERLINE))
    if len(borderline) and not len(core):
        most = min(most, (len(borderline) + 1) // 2)
    places = next(filter(len, (core, borderline)), np.arange(len(members)))
    if len(places) > most:  # sorting a million would keep the window waiting
        last = np.partition(-evidence[places], most - 1)[most - 1]
        places = places[~(-evidence[places] > last)]
    return members[places[np.argsort(-evidence[places], kind="stable")[:most]]]
