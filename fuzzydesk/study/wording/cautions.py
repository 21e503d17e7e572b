"""What a reader should know before believing a result."""

import numpy as np

from fuzzydesk.arrays import evenly
from fuzzydesk.messages import Message, Note, Offer, named
from fuzzydesk.study.results.clusters import Status
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.wording.details import listed
from fuzzydesk.study.wording.record import weighting
from fuzzydesk.study.wording.sizes import reason
from fuzzydesk.study.wording.verdict import verdict_note
from fuzzydesk.tables.preparation.steps import Preparation

NOT_PROBABILITIES = Message(
    "A membership tells how close a row is to one cluster compared with the others. "
    "It is not a probability."
)
_AUTOMATIC_FUZZINESS = Offer(Message("Use automatic fuzziness"), "run_with", {"fuzzifier": None})
COINCIDING = 0.99  # Dice's likeness of two clusters' memberships
COMPARED_MEMBERS = 2000


def notes(findings: Findings) -> list[Note]:
    """Warnings first, then what was done to the data."""
    checks = (
        _stopped,
        verdict_note,
        _size,
        _collapse,
        _coinciding,
        _outlier_clusters,
        _only_levels,
        _far_rows,
        _weights,
    )
    found = [note for check in checks if (note := check(findings))]
    return sorted([*findings.result.notes, *found], key=lambda note: not note.warning)


def _stopped(findings: Findings) -> Note | None:
    if not findings.result.stopped:
        return None
    message = Message("The run was stopped early, so this is the best found by then.")
    return Note(message, warning=True, offer=Offer(Message("Run to the end"), "run_with", {}))


def _size(findings: Findings) -> Note | None:
    scan, settings = findings.result.scan, findings.result.settings
    # The verdict already explains a number of row clusters alone.
    automatic = findings.has_column_clusters and None in (
        settings.row_clusters,
        settings.column_clusters,
    )
    message = reason(scan) if scan and automatic else None
    return Note(message) if message else None


def _collapse(findings: Findings) -> Note | None:
    if not findings.partition.collapsed:
        return None
    message = Message(
        "At fuzziness {fuzzifier:g} the clusters collapsed: some merged, or everything belongs to "
        "all of them about equally. Do not use this result.",
        fuzzifier=findings.partition.fuzzifier,
    )
    return Note(message, warning=True, offer=_AUTOMATIC_FUZZINESS)


def _coinciding(findings: Findings) -> Note | None:
    """Too much fuzziness joins a few clusters long before they all collapse."""
    partition = findings.partition
    if findings.result.settings.fuzzifier is None or partition.collapsed or partition.has_tree:
        return None
    for side in (findings.rows, findings.columns):
        shares = side.memberships[side.order[evenly(len(side.order), COMPARED_MEMBERS)]]
        products = shares.T @ shares
        sizes = np.add.outer(products.diagonal(), products.diagonal())
        if len(pairs := np.argwhere(np.triu(2 * products > COINCIDING * sizes, 1))):
            message = Message(
                "At fuzziness {fuzzifier:g} the clusters {clusters} coincide: they have nearly the "
                "same memberships, so read them as one.",
                fuzzifier=partition.fuzzifier,
                clusters=tuple(side.marks[own] for own in pairs[0]),
            )
            return Note(message, warning=True, offer=_AUTOMATIC_FUZZINESS)
    return None


def _outlier_clusters(findings: Findings) -> Note | None:
    rows = findings.rows
    total = len(rows.order)
    tiny = np.flatnonzero((rows.sizes > 0) & (rows.sizes <= max(1, min(total // 100, 5))))
    if not len(tiny) or total < 5 * rows.count:
        return None
    # A small cluster is an outlier only if it lies further out than the large ones.
    whole = findings.tallies.whole.means
    reach = np.hypot.reduce(np.nan_to_num(findings.tallies.means - whole), axis=1)
    tiny = tiny[reach[tiny] > 1.5 * np.delete(reach, tiny).max(initial=0)]
    if not len(tiny):
        return None
    members = np.concatenate([rows.members(cluster) for cluster in tiny])
    message = Message(
        "The outlier {names} has taken cluster {clusters} for itself. Check its values.",
        "The outliers {names} have taken clusters for themselves (numbered {clusters}). Check "
        "their values.",
        names=named(findings.table.labels(members)),
        clusters=tuple(rows.marks[cluster] for cluster in tiny),
        n=len(members),
    )
    offer = Offer(Message("Leave out and run again"), "run_without", {"rows": members.tolist()})
    return Note(message, warning=True, offer=offer)


def _only_levels(findings: Findings) -> Note | None:
    tallies = findings.tallies
    if (
        findings.rows.count < 2
        or findings.rows.branching is not None
        or len(findings.table.analysed) < 4
        or findings.has_levels
        or findings.partition.collapsed
    ):
        return None
    gaps = np.nan_to_num(tallies.means - tallies.whole.means)
    gaps = gaps / (np.abs(gaps).max() or 1.0) * np.sqrt(findings.rows.shares)[:, None]
    if gaps.var(axis=1).sum() >= 0.07 * (gaps**2).mean(axis=1).sum():
        return None
    message = Message(
        "The row clusters differ only in level: a cluster is higher or lower on everything."
    )
    remove = {"preparation": str(Preparation.DOUBLE_CENTER)}
    offer = (
        None if findings.units_differ else Offer(Message("Remove the levels"), "run_with", remove)
    )
    return Note(message, warning=True, offer=offer)


def _weights(findings: Findings) -> Note | None:
    return next(map(Note, weighting(findings.table)), None)


def _far_rows(findings: Findings) -> Note | None:
    far = np.flatnonzero(findings.rows.status == Status.FAR)
    if not len(far):
        return None
    worst_first = far[np.argsort(-findings.rows.misfit[far])]
    message = Message(
        "The row {names} is far from every cluster.",
        "The rows {names} are far from every cluster.",
        names=listed(findings.rows, worst_first),
        n=len(far),
    )
    return Note(message)
