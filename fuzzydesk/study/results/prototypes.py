"""Membership-weighted prototypes, and the fuzzy sets at the nodes of a tree."""

from collections.abc import Callable, Sequence
from weakref import WeakKeyDictionary

import numpy as np

from fuzzydesk.arrays import Floats, Ints, pieces
from fuzzydesk.engines.hierarchy.tree import Node
from fuzzydesk.study.results.findings import Findings

BLOCK_CELLS = 2_000_000  # many rows at a time, since each column is asked for its own
_worked_out = WeakKeyDictionary[Findings, Floats]()  # the matrix asks at every drawing


def cluster_prototypes(findings: Findings) -> Floats:
    """(K, m) in prepared units. In a block, every column has the block's prototype."""
    partition = findings.partition
    if partition.block_prototypes is not None:
        return partition.block_prototypes[:, findings.columns.labels]
    if partition.prototypes is not None:
        return partition.prototypes
    if findings not in _worked_out:
        values_at = findings.prepared.__getitem__
        _worked_out[findings] = _weighted_means(findings, findings.rows.memberships, values_at)
    return _worked_out[findings]


def node_memberships(findings: Findings, nodes: Sequence[Node], of_rows: bool) -> Floats:
    """(n, nodes). A node's membership is the sum of its children's."""
    side = findings.side(of_rows)
    assert side.branching is not None
    tree = side.branching.tree
    parents = (tree.nodes[node.parent].clusters for node in nodes if node.parent is not None)
    count, memberships = max([side.count, *parents]), side.memberships
    if count > side.count:  # some lie below the cut
        memberships = side.branching.at(count, findings.prepared)
    within = [[node.first <= own.first < node.end for node in nodes] for own in tree.cut(count)]
    return np.asarray(memberships @ np.array(within, dtype=np.float64))


def node_prototypes(findings: Findings, memberships: Floats, of_rows: bool) -> Floats:
    """Of rows, (nodes, m) in the table's own units. Of columns, (nodes, n) in prepared ones."""
    if of_rows:
        columns = np.arange(len(findings.features))
        return _weighted_means(findings, memberships, lambda rows: findings.original(rows, columns))
    powers = np.nan_to_num(memberships.T) ** findings.partition.fuzzifier
    return _quotient(*_totals(powers, findings.prepared.T))


def _weighted_means(
    findings: Findings, memberships: Floats, values_at: Callable[[Ints], Floats]
) -> Floats:
    """Σ w·A^s·x / Σ w·A^s, over the cells that have a value."""
    (n, m), weights = findings.prepared.shape, findings.data.weights
    totals = np.zeros((2, memberships.shape[1], m))
    shares = np.ones(n) if weights is None else weights
    shares = np.ldexp(shares, -np.frexp(shares.sum())[1])  # exact, and no sum can overflow
    for block in pieces(n, m, BLOCK_CELLS):
        powers = np.nan_to_num(memberships[block].T) ** findings.partition.fuzzifier * shares[block]
        totals += _totals(powers, values_at(np.arange(n)[block]))
    return _quotient(*totals)


def _totals(powers: Floats, values: Floats) -> Floats:
    observed = ~np.isnan(values)
    return np.array([powers @ np.where(observed, values, 0.0), powers @ observed])


def _quotient(sums: Floats, counts: Floats) -> Floats:
    return np.asarray(sums / np.where(counts > 0, counts, np.nan))
