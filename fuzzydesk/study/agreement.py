"""How the clusters cut across another grouping of the same rows."""

from dataclasses import dataclass

import numpy as np

from fuzzydesk.arrays import Ints
from fuzzydesk.study.clusters import Clusters
from fuzzydesk.tables.reshaping import levels
from fuzzydesk.tables.table import Role, Table

MOST_GROUPS = 200


@dataclass(frozen=True, eq=False)
class CrossTable:
    name: str
    groups: list[str]
    codes: Ints  # each row's group; −1 for none
    counts: Ints  # (clusters, groups)
    agreement: float  # adjusted Rand index


def cross_table(clusters: Clusters, codes: Ints, groups: list[str], name: str) -> CrossTable:
    both = (clusters.labels >= 0) & (codes >= 0)
    ours, theirs = clusters.labels[both], codes[both]
    counts = np.bincount(ours * len(groups) + theirs, minlength=clusters.count * len(groups))
    return CrossTable(
        name,
        groups,
        codes,
        counts.reshape(clusters.count, -1),
        adjusted_rand(counts.reshape(clusters.count, -1)),
    )


def adjusted_rand(counts: Ints) -> float:
    """From the cross-table. Importing scikit-learn for this would cost a second and 100 MB."""
    both, ours, theirs, every = (
        float((part * (part - 1.0)).sum())
        for part in (counts, counts.sum(axis=1), counts.sum(axis=0), counts.sum())
    )
    chance = ours * theirs / max(every, 1.0)
    room = (ours + theirs) / 2 - chance
    return (both - chance) / room if room else 1.0


def known_groups(table: Table, clusters: Clusters) -> CrossTable | None:
    for column in table.having(Role.GROUP) if clusters.count > 1 else ():
        found, codes = levels(column)
        groups = sorted(filter(None, found))
        if 1 < len(groups) <= MOST_GROUPS:
            places = np.array([groups.index(group) if group else -1 for group in found])
            return cross_table(clusters, places[codes], groups, column.name)
    return None
