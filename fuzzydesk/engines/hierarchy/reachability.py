"""Valleys of any shape: wide gaps in the minimum spanning tree of mutual reachability.

A row's *radius* is the distance to its k-th neighbour, so it is long where rows are thin. A step
between two rows is as long as their distance or either radius (Campello and others 2013).
"""

from dataclasses import dataclass
from functools import cached_property
from statistics import median_high

import numpy as np
import scipy  # which loads its parts when they are first used

from fuzzydesk.arrays import Flags, Floats, Ints, pieces
from fuzzydesk.parallel import WORKERS

# Few neighbours see a narrow, empty gap; many see a wide, shallow one through background noise.
# With each goes a depth, in standard errors, that chance gaps along an even chain seldom reach.
SURE_DEPTHS = {4: 3.5, 8: 3.0, 16: 3.0, 32: 3.0}
LEAST_DEPTH = 1.15  # on a lattice radii hardly vary, so that any unevenness would be sure
LEAST_SHARE, LEAST_ROWS = 0.03, 20  # fewer rows are a clump, and show no shape
LEAST_COVER = 0.5  # groups that hold fewer of the rows are dense spots in one cloud


@dataclass(frozen=True)
class Reachability:
    """The rows in the order in which Prim's algorithm reaches them. The longest step on the best
    path between two rows is then the longest of the steps between their places."""

    index: "scipy.spatial.KDTree"
    neighbours: int
    order: Ints
    steps: Floats  # by place: the step that reached it
    radii: Floats  # by row
    depth: float  # a step of this many times a group's usual radius crosses a valley

    @property
    def group_count(self) -> int:
        return int(self.groups.max()) + 1

    @cached_property
    def groups(self) -> Ints:
        """Each row's group; −1 for a row that is thinner than the valley around the groups."""
        count = len(self.order)
        least = max(LEAST_ROWS, LEAST_SHARE * count, self.neighbours)
        radii, labels = self.radii[self.order], np.full(count, -1)
        other_end, divided = list(range(count)), [False] * count  # of each run of places

        def stands_out(first: int, end: int, step: float) -> bool:
            return divided[first] or bool(
                end - first >= least and step > self.depth * np.median(radii[first:end])
            )

        for place in (np.argsort(self.steps[1:], kind="stable") + 1).tolist():
            first, last = other_end[place - 1], other_end[place]
            sides = sorted([(first, place), (place, last + 1)], key=lambda side: side[1] - side[0])
            if all(stands_out(*side, self.steps[place]) for side in sides):
                for start, end in sides:
                    if not divided[start]:
                        labels[self.order[start:end]] = labels.max() + 1
                divided[first] = True
            divided[first] |= divided[place]
            other_end[first], other_end[last] = last, first
        return labels if np.mean(labels >= 0) >= LEAST_COVER else np.full(count, -1)

    def are_hollow(self, points: Floats, radii: Floats) -> Flags:
        """Whether each point's radius is longer than that. In many dimensions a tree is no help."""
        rows, hollow = self.index.data, np.empty(len(points), dtype=bool)
        squares, limits = (rows**2).sum(axis=1), radii**2 - (points**2).sum(axis=1)
        for some in pieces(len(points), len(rows), 100_000):
            near = -2 * points[some] @ rows.T + squares <= limits[some, None]
            hollow[some] = near.sum(axis=1) < self.neighbours
        return hollow

    def passes(self, rows: Ints) -> Floats:
        """The longest step on the best path between each two of these rows."""
        places = np.argsort(self.order)[rows]
        found = np.zeros((len(rows), len(rows)))
        for own, place in zip(found, places, strict=True):
            later = places > place
            own[later] = np.maximum.accumulate(self.steps[place + 1 :])[places[later] - place - 1]
        return np.maximum(found, found.T)


def at_best_scale(points: Floats) -> Reachability | None:
    """The scale with the middle count, of those that find groups. None if paths cannot wind."""
    # With under four neighbourhoods' worth of rows, a radius spans any gap.
    scales = np.array([k for k in SURE_DEPTHS if 4 * k <= len(points)], dtype=np.int64)
    if not len(scales) or points.shape[1] == 1:
        return None
    each = _at_scales(scipy.spatial.KDTree(points), scales)
    count = median_high([scale.group_count for scale in each if scale.group_count] or [0])
    return max(
        (scale for scale in each[1:] + each[:1] if scale.group_count == count),  # noisiest last
        key=lambda scale: np.count_nonzero(scale.groups >= 0),
    )


def _at_scales(index: "scipy.spatial.KDTree", scales: Ints) -> list[Reachability]:
    ranks = np.array([1, 2, *scales, *(2 * scales)])
    distances = np.maximum(index.query(index.data, ranks + 1, workers=WORKERS)[0].T, 1e-12)
    (nearest, second), (radii, doubled) = distances[:2], np.split(distances[2:], 2)
    # Among random rows in d dimensions, doubling k multiplies a radius by 2^(1/d), and the error
    # is 1/(d√k). The mean of log(second/nearest) is 1/d too; evenly spaced rows have less of both.
    irregularity = min(1.0, index.m * np.log(second / nearest).mean())
    errors = irregularity * np.median(np.log2(doubled / radii), axis=1) / np.sqrt(scales)
    depths = np.maximum(np.exp(errors * [SURE_DEPTHS[k] for k in scales]), LEAST_DEPTH)
    orders, steps = _prim(index.data, radii)
    parts = zip(scales.tolist(), orders, steps, radii, depths, strict=True)
    return [Reachability(index, *own) for own in parts]


def _prim(points: Floats, radii: Floats) -> tuple[Ints, Floats]:
    """The order and the steps, for each of several sets of radii (scales, n) at once."""
    scales, squares = np.arange(len(radii)), np.einsum("ij,ij->i", points, points)
    orders, steps = np.empty(radii.shape, dtype=np.int64), np.empty(radii.shape)
    waiting = radii**2  # infinite once a row is reached
    nearest, row = np.full(radii.shape, np.inf), radii.argmin(axis=1)
    ones = np.ones(len(points))
    left, right = (
        np.column_stack([points, squares, ones]),
        np.vstack([-2 * points.T, ones, squares]),
    )
    for place in range(len(points)):
        orders[:, place], steps[:, place] = row, nearest[scales, row]
        own = waiting[scales, row, None]
        waiting[scales, row] = nearest[scales, row] = np.inf
        reach = left[row] @ right  # the squared distances
        np.maximum(reach, own, out=reach)
        np.minimum(nearest, np.maximum(reach, waiting, out=reach), out=nearest)
        row = nearest.argmin(axis=1)
    return orders, np.sqrt(steps)
