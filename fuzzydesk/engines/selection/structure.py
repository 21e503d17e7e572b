"""The verdict on a table, which all methods share (after Dolnicar and Leisch 2010)."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, partial

import numpy as np

from fuzzydesk.arrays import Ints
from fuzzydesk.engines.core.dataset import Dataset
from fuzzydesk.engines.core.memberships import labels_of
from fuzzydesk.engines.hierarchy.branching import Branching
from fuzzydesk.engines.hierarchy.groups import find_groups, groups_of_labels
from fuzzydesk.engines.selection.dependence import columns_are_related
from fuzzydesk.engines.selection.discreteness import discrete_columns
from fuzzydesk.engines.selection.evidence import gather, without_made_copies
from fuzzydesk.engines.selection.segments import find_segments, lie_apart
from fuzzydesk.messages import Report, unreported
from fuzzydesk.parallel import one_blas_thread


class Verdict(Enum):
    DISTINCT = "distinct"  # gaps or dense spots set groups apart
    DIVISION = "division"  # the rows shade into each other, but their columns vary together
    NONE = "none"  # shuffled copies look the same


@dataclass(frozen=True, eq=False)
class Structure:
    verdict: Verdict
    evidence: Dataset
    """The observations that were tested. Rows and columns are in an order of their own."""
    rows: Ints  # where each of those rows is in the table
    columns: Ints  # and each of those columns
    labels: Ints  # each row's distinct group; all 0 if there are none
    groups: Branching | None = None
    """The distinct groups as the leaves of a tree, whose `assign` places any row of the table."""

    @property
    def group_count(self) -> int:
        return int(self.labels.max()) + 1


def assess(data: Dataset, report: Report = unreported) -> Structure:
    """It takes no seed: a table has one verdict."""
    report(0.0)
    evidence, rows, columns = gather(data)
    report(0.1)
    size = np.nanmax(np.abs(evidence.values)) or 1
    tame = replace(evidence, values=evidence.values / size)  # so that squares cannot overflow
    with one_blas_thread():
        related = cache(partial(columns_are_related, tame))
        discrete = discrete_columns(tame.values)
        report(0.2)
        found = [_among_measurements(evidence, np.flatnonzero(~discrete))]
        report(0.6)
        if discrete.any() and related() and (segments := find_segments(tame)).any():
            found.append(groups_of_labels(evidence, segments))
        groups = max(filter(None, found), key=lambda each: each.tree.leaves, default=None)
        if groups is None or groups.tree.leaves == 1:
            verdict = Verdict.DIVISION if related() else Verdict.NONE
            return Structure(verdict, evidence, rows, columns, np.zeros(len(rows), dtype=np.int64))
    groups = _among(groups, columns, data.values.shape[1])
    labels = np.maximum(labels_of(groups.memberships), 0)
    return Structure(Verdict.DISTINCT, evidence, rows, columns, labels, groups)


def _among_measurements(evidence: Dataset, columns: Ints) -> Branching | None:
    if not len(columns):
        return None
    measured = evidence.columns(columns)
    groups = find_groups(measured.rows(without_made_copies(measured)))
    groups = _among(groups, columns, evidence.values.shape[1])
    groups = replace(groups, memberships=groups.assign(evidence.values))
    if 2 * len(columns) >= len(evidence.source_columns()):
        return groups
    # A few numbers in a survey speak for the table only if their groups are beyond doubt.
    # One that is mostly gaps cannot show that: its few values may lie apart by chance.
    labels = labels_of(groups.memberships)
    placed = np.flatnonzero(labels >= 0)
    answered = np.flatnonzero(np.isnan(measured.values).mean(axis=0) < 0.5)
    if len(answered) < 2:
        return None
    return groups if lie_apart(measured.columns(answered).rows(placed), labels[placed]) else None


def _among(groups: Branching, columns: Ints, width: int) -> Branching:
    """For rows of a wider table, in which the groups' own columns have these places."""
    frame = replace(groups.frame, width=width, columns=columns[groups.frame.columns])
    return replace(groups, frame=frame)
