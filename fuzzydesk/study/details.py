"""Sentences on one cell, block or cluster. The first of each list is its heading."""

import numpy as np

from fuzzydesk.arrays import Ints
from fuzzydesk.messages import Message, Text, abridged, count_columns, count_rows, named, quoted
from fuzzydesk.study.clusters import STATUS_NAMES, Clusters, Status
from fuzzydesk.study.findings import Findings
from fuzzydesk.tables.preparation import LEVELS_ROWS
from fuzzydesk.tables.table import as_text

TELLING = 0.35  # standard deviations by which a cluster must differ for a column to be named


def listed(clusters: Clusters, members: Ints, most: int = 4) -> tuple[object, ...]:
    return named(
        [*map(clusters.label_of, members[:most].tolist()), *[""] * (len(members) - most)], most
    )


def place(clusters: Clusters, member: int) -> Message:
    """Where a row or column belongs."""
    memberships = clusters.memberships[member]
    first, *others = np.argsort(-memberships, kind="stable").tolist()
    status = Status(clusters.status[member])
    if status is Status.BORDERLINE and others:
        return Message(
            "between {first} ({most:.2f}) and {second} ({next:.2f})",
            first=clusters.title(first),
            most=memberships[first],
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
    value = as_text(findings.table.analysed[column].cell(row))
    lines: list[Text] = [
        f"{abridged(rows.label_of(row), 80)} · {abridged(columns.label_of(column), 80)}",
        Message("Missing")
        if np.isnan(findings.prepared[row, column])
        else Message("Value: {value}", value=value),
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
    rows, columns, blocks = findings.rows, findings.columns, findings.blocks
    figures = {
        "mean": blocks.means[row_cluster, column_cluster],
        "spread": blocks.spreads[row_cluster, column_cluster],
        "overall": blocks.whole.means[column_cluster],
    }
    if not blocks.counts[row_cluster, column_cluster]:
        level = Message("All of its cells are missing.")
    elif findings.units_differ:
        level = Message(
            "In prepared units, its mean is {mean} and its standard deviation {spread}.", **figures
        )
    else:
        level = Message(
            "Its mean is {mean} and its standard deviation {spread}. All rows average {overall} "
            "in these columns.",
            **figures,
        )
    return [
        Message(
            "Block {block}: {rows} × {columns}",
            block=rows.marks[row_cluster] + columns.marks[column_cluster],
            rows=count_rows(int(rows.sizes[row_cluster])),
            columns=count_columns(int(columns.sizes[column_cluster])),
        ),
        level,
        *(
            [
                Message(
                    "After the preparation its mean is {mean}.",
                    mean=findings.prepared_blocks.means[row_cluster, column_cluster],
                )
            ]
            if findings.originals is not findings.tallies and not findings.units_differ
            else []
        ),
        Message(
            "Columns at α = {alpha}: {names}.",
            alpha=rows.alpha,
            names=_cut(columns, column_cluster),
        ),
        Message("Rows at α = {alpha}: {names}.", alpha=rows.alpha, names=_cut(rows, row_cluster)),
    ]


def _cut(clusters: Clusters, number: int) -> object:
    members = clusters.members(number)
    members = members[clusters.strength[members] >= clusters.alpha]
    return listed(clusters, members, 12) if len(members) else Message("none")


def cluster(findings: Findings, number: int, of_rows: bool) -> list[Message]:
    clusters = findings.rows if of_rows else findings.columns
    members = clusters.members(number)
    size = (count_rows if of_rows else count_columns)(len(members))
    lines = [Message("Cluster {cluster}: {size}", cluster=clusters.title(number), size=size)]
    if not len(members):
        return lines
    if of_rows and clusters.count > 1:
        lines.append(what_sets_apart(findings, number))
    most_typical = typical(clusters, number, 5 if of_rows else 25)
    lines.append(Message("Most typical: {names}.", names=listed(clusters, most_typical, 25)))
    core = int((clusters.strength[members] >= clusters.alpha).sum())
    lines.append(
        Message(
            "{n} member is in the core, at α = {alpha}.",
            "{n} members are in the core, at α = {alpha}.",
            n=core,
            alpha=clusters.alpha,
        )
    )
    return lines + _borderline(clusters, members, most_typical, 0 if of_rows else 25)


def _borderline(
    clusters: Clusters, members: Ints, named_already: Ints, most_others: int
) -> list[Message]:
    """Their number, a sentence on each of the least clear, and the names of the others."""
    borderline = members[clusters.status[members] == Status.BORDERLINE]
    if not len(borderline):
        return []
    count = Message("{n} member is borderline.", "{n} members are borderline.", n=len(borderline))
    borderline = borderline[~np.isin(borderline, named_already)]
    borderline = borderline[np.argsort(clusters.strength[borderline])]
    lines = [count, *(_divided(clusters, member) for member in borderline[:3].tolist())]
    if most_others and len(borderline) > 3:
        others = listed(clusters, borderline[3:], most_others)
        lines.append(Message("Also borderline: {names}.", names=others))
    return lines


def _divided(clusters: Clusters, member: int) -> Message:
    memberships = clusters.memberships[member]
    rival = int(np.argsort(-memberships, kind="stable")[1])
    return Message(
        "{name} has a membership of {own:.2f} here and {other:.2f} in cluster {cluster}.",
        name=quoted(clusters.label_of(member)),
        own=clusters.strength[member],
        other=memberships[rival],
        cluster=clusters.marks[rival],
    )


def typical(clusters: Clusters, number: int, most: int) -> Ints:
    """The strongest core members. Without a core, the stronger half of the borderline ones."""
    members = clusters.members(number)
    if clusters.leaves is not clusters.labels:
        members = members[np.argsort(-clusters.strength[members].round(3), kind="stable")]
    status = clusters.status[members]
    core, borderline = members[status == Status.CORE], members[status == Status.BORDERLINE]
    candidates = core, borderline[: (len(borderline) + 1) // 2]
    best: Ints = next(filter(len, candidates), members)
    return best[:most]


def what_sets_apart(findings: Findings, number: int, most: int = 4) -> Message:
    """The columns in which a cluster differs most from the whole, in original units."""
    contrasts, originals = findings.tallies.contrasts[number], findings.originals
    ranked = [
        c for c in np.argsort(-np.abs(contrasts))[:most].tolist() if abs(contrasts[c]) >= TELLING
    ]
    high, low = (
        tuple(
            Message(
                "{name} ({mean} against {overall})",
                name=quoted(findings.table.names[column]),
                mean=originals.means[number, column],
                overall=originals.whole.means[column],
            )
            for column in ranked
            if contrasts[column] * sign > 0
        )
        for sign in (1, -1)
    )
    if high and low:
        said = Message("High on {high}; low on {low}.", high=high, low=low)
    elif high or low:
        said = Message("High on {high}.", high=high) if high else Message("Low on {low}.", low=low)
    else:
        return Message("Close to the average in every column.")
    # Once each row's level is removed, "high" can hold for a mean below the table's.
    if findings.result.recipe.kind in LEVELS_ROWS:
        return Message("Relative to each row's own level: {sentence}", sentence=said)
    return said
