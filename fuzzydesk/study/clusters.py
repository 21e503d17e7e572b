"""The clusters of one mode, rows or columns, as every view and export shows them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from fuzzydesk.arrays import Flags, Floats, Ints, evenly
from fuzzydesk.engines.hierarchy.branching import Branching
from fuzzydesk.engines.hierarchy.tree import Node
from fuzzydesk.messages import Message


class Status(IntEnum):
    CORE = 0
    BORDERLINE = 1
    FAR = 2
    FEW_VALUES = 3
    LEFT_OUT = 4


STATUS_NAMES = {
    Status.CORE: Message("core"),
    Status.BORDERLINE: Message("borderline"),
    Status.FAR: Message("far from every cluster"),
    Status.FEW_VALUES: Message("too few values"),
    Status.LEFT_OUT: Message("left out"),
}
FEW_VALUES = 0.25  # of the number that a typical row or column has


@dataclass(frozen=True, eq=False)
class Clusters:
    memberships: Floats  # (n, K)
    labels: Ints  # −1 outside every cluster
    misfit: Floats  # mean squared difference from the cluster's fitted values
    observed: Ints  # how many values each has
    left_out: Flags
    marks: list[str]  # 1, 2, 3 or A, B, C
    keys: list[str]  # what users' names are kept under
    names: list[str]  # users' names; empty where there is none
    alpha: float
    label_of: Callable[[int], str]
    branching: Branching | None = None  # the tree that these clusters are a cut of
    standard: "Clusters | None" = None  # for new rows, those that say what is usual

    @property
    def count(self) -> int:
        return len(self.marks)

    def title(self, cluster: int) -> str:
        return f"{self.marks[cluster]} {self.names[cluster]}".rstrip()

    @cached_property
    def strength(self) -> Floats:
        """Each one's membership in its own cluster."""
        return np.asarray(np.take_along_axis(self.memberships, self.labels[:, None], axis=1)[:, 0])

    @cached_property
    def sizes(self) -> Ints:
        return np.bincount(self.labels + 1, minlength=self.count + 1)[1:]

    @cached_property
    def leaves(self) -> Ints:
        """Each one's leaf: the strongest in its own cluster. Without a tree, the cluster."""
        if self.branching is None or self.branching.tree.leaves == self.count:
            return self.labels
        leaves = np.full(len(self.labels), -1)
        for cluster, node in enumerate(self.branching.tree.cut(self.count)):
            members = self.labels == cluster
            leaves[members] = node.first + self.branching.memberships[
                members, node.first : node.end
            ].argmax(axis=1)
        return leaves

    @cached_property
    def leaf_starts(self) -> Ints:
        count = self.branching.tree.leaves if self.branching else self.count
        return np.append(0, np.bincount(self.leaves + 1, minlength=count + 1)[1:].cumsum())

    def under(self, node: Node) -> Ints:
        return self.order[self.leaf_starts[node.first] : self.leaf_starts[node.end]]

    @cached_property
    def order(self) -> Ints:
        """Leaf by leaf, the strongest members first, and among equals the closest."""
        placed = np.flatnonzero(self.labels >= 0)
        if self.count == 1 and self.branching is None:
            return placed
        closeness = self.misfit[placed] / (self.misfit[placed].max() or 1.0)
        key = 2 * self.leaves[placed] - self.strength[placed].round(3) + 9e-4 * closeness.round(8)
        return placed[np.argsort(key, kind="stable")]

    @cached_property
    def starts(self) -> Ints:
        """Where each cluster begins in `order`, and where the last one ends."""
        return np.append(0, self.sizes.cumsum())

    def members(self, cluster: int) -> Ints:
        return self.order[self.starts[cluster] : self.starts[cluster + 1]]

    @cached_property
    def status(self) -> Ints:
        known = self.standard or self
        placed = np.flatnonzero(known.labels >= 0)
        sample = placed[evenly(len(placed), 50_000)]
        status = np.where(self.strength >= self.alpha, Status.CORE, Status.BORDERLINE)
        # A misfit from few values varies widely by chance; allow for that, and for uneven noise.
        usual = np.percentile(known.misfit[sample], 75)
        chance = 1 + 5 / np.sqrt(np.maximum(self.observed, 1)) + 8 / np.maximum(self.observed, 1)
        far = self.misfit > 2 * chance * max(usual, np.mean(known.misfit[sample]) / 2) + 1e-20
        status[far] = Status.FAR
        status[
            (self.observed < FEW_VALUES * np.median(known.observed[sample])) | (self.labels < 0)
        ] = Status.FEW_VALUES
        status[self.left_out] = Status.LEFT_OUT
        return status

    def counted(self, status: Status) -> int:
        return int(np.count_nonzero(self.status == status))
