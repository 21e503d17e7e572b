"""One step of fuzzy c-means. With two clusters and a parent's memberships as weights, it is GFI."""

from dataclasses import dataclass

import numpy as np

from fuzzydesk.arrays import Floats
from fuzzydesk.engines.cells import Cells
from fuzzydesk.engines.lazy import MOST_KEPT_ROWS, Block, Lazy, Members, WithMembers
from fuzzydesk.engines.memberships import from_distances, hard
from fuzzydesk.engines.parallel import in_blocks


@dataclass(frozen=True)
class Centres(WithMembers):
    centres: Floats  # (K, m)

    @classmethod
    def at(cls, centres: Floats) -> "Centres":
        """A start, from which the first sweep gives memberships."""
        return cls(np.empty((len(centres), 0)), np.inf, centres)


def squared_distances(cells: Cells, centres: Floats) -> Floats:
    """(K, n), over each row's observed cells."""
    return _distances(cells.values, cells.gaps(slice(None)), cells.row_squares, centres)


def _distances(values: Floats, observed: Floats | None, squares: Floats, centres: Floats) -> Floats:
    distances = (-2 * centres) @ values.T
    distances += (
        np.vecdot(centres, centres)[:, None] if observed is None else centres**2 @ observed.T
    )
    distances += squares
    return distances


def _scratch_width(cells: Cells, clusters: int) -> int:
    """Values that are read where they lie need no scratch room, and long blocks are faster."""
    in_place = cells.complete and not isinstance(cells.stored, Lazy)
    return 2 * clusters + cells.shape[1] // (10 if in_place else 1)


def _totals(
    cells: Cells, block: slice, values: Floats, observed: Floats | None, powers: Floats
) -> tuple[Floats, Floats, float]:
    """Σ w·p^s·x and Σ w·p^s for each cluster and column, and Σ w·p^s·x² in all."""
    if cells.weighted:
        powers *= cells.weights[block]
    counts = powers.sum(axis=1, keepdims=True) if observed is None else powers @ observed
    return powers @ values, counts, float((powers @ cells.row_squares[block]).sum())


def _with_centres(
    rows: Members, parts: list[tuple[Floats, Floats, float]], before: Floats
) -> Centres:
    """Where a cluster has no value in a column, its centre stays as it was."""
    sums, counts, squares = (
        parts[0] if len(parts) == 1 else (sum(part) for part in zip(*parts, strict=True))
    )
    centres = np.divide(sums, counts, out=before.copy(), where=counts > 1e-290)
    return Centres(rows, max(float(squares - np.vdot(sums, centres)), 0.0), centres)


def sweep(cells: Cells, state: Centres, fuzzifier: float, radii: Floats | None = None) -> Centres:
    """Update the memberships, then the centres. `radii` (K,) divide the squared distances."""
    centres, n = state.centres, cells.shape[0]
    kept = np.empty((len(centres), n)) if n <= MOST_KEPT_ROWS else None
    width = _scratch_width(cells, len(centres))

    def shares(block: Block, values: Floats, observed: Floats | None) -> tuple[Floats, Floats]:
        squares = cells.row_squares[block]
        distances = _distances(values, observed, squares, centres)
        if radii is not None:
            distances /= (radii / radii.max())[:, None]
        return from_distances(
            distances, squares, fuzzifier, None if kept is None else kept[:, block]
        )

    def work(block: slice) -> tuple[Floats, Floats, float]:
        part = cells.stored[block], cells.gaps(block)
        return _totals(cells, block, *part, shares(block, *part)[1])

    def again(block: Block) -> Floats:
        return shares(block, cells.stored[block], cells.gaps(block))[0]

    members = Lazy((len(centres), n), 1, again, width) if kept is None else kept
    return _with_centres(members, in_blocks(work, n, width), centres)


def centres_of(cells: Cells, rows: Members) -> Centres:
    """The means of the clusters that `rows` (K, n) weigh, and the criterion there."""

    def work(block: slice) -> tuple[Floats, Floats, float]:
        powers = rows[:, block].astype(np.float64)
        return _totals(cells, block, cells.stored[block], cells.gaps(block), powers)

    parts = in_blocks(work, cells.shape[0], _scratch_width(cells, len(rows)))
    return _with_centres(rows, parts, np.zeros((len(rows), cells.shape[1])))


def hardened(cells: Cells, state: Centres) -> Centres:
    return centres_of(cells, hard(state.rows))


def fuzzy_residual(cells: Cells, state: Centres) -> float:
    return cells.residual(state.members, state.centres)
