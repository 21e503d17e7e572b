"""How the clusters cut across another grouping of the same rows."""

from dataclasses import dataclass

import numpy as np

from fuzzydesk.arrays import Ints, narrow, pieces
from fuzzydesk.study.clusters import Clusters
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
    counts = np.zeros(clusters.count * len(groups), dtype=np.int64)
    for block in pieces(len(codes), 1):
        ours, theirs = clusters.labels[block].astype(np.int64), codes[block]
        pairs = (ours * len(groups) + theirs)[(ours >= 0) & (theirs >= 0)]
        counts += np.bincount(pairs, minlength=len(counts))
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
        found, codes = column.levels
        groups = sorted(filter(None, found))
        if 1 < len(groups) <= MOST_GROUPS:
            places = np.array([groups.index(group) if group else -1 for group in found])
            return cross_table(clusters, narrow(places)[codes], groups, column.name)
    return None
