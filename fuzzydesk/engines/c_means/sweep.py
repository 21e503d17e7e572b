"""One step of fuzzy c-means. The hierarchy uses it too, for its splits in two."""

from dataclasses import dataclass, replace

import numpy as np

from fuzzydesk.arrays import Floats, pieces
from fuzzydesk.engines.core.cells import LEAST_WEIGHT, Cells
from fuzzydesk.engines.core.lazy import MOST_KEPT_ROWS, Block, Lazy, Members, WithMembers
from fuzzydesk.engines.core.memberships import from_distances, hard
from fuzzydesk.parallel import BLOCK_CELLS, summed


@dataclass(frozen=True)
class Centres(WithMembers):
    centres: Floats  # (K, m)

    @classmethod
    def at(cls, centres: Floats) -> "Centres":
        """A start, from which the first sweep gives memberships."""
        return cls(np.empty((len(centres), 0)), np.inf, centres)


def squared_distances(cells: Cells, centres: Floats) -> Floats:
    """(K, n) to `centres` (K, m), over each row's observed cells."""
    distances = np.empty((len(centres), cells.shape[0]))
    for block in pieces(*cells.shape, BLOCK_CELLS):
        distances[:, block] = distances_in(cells, centres, block)
    return distances


def distances_in(cells: Cells, centres: Floats, block: slice) -> Floats:
    return _distances(_factors(cells, centres), cells.terms(block))


def _factors(cells: Cells, centres: Floats) -> Floats:
    """The coefficients (K, t) of `Cells.terms` (b, t) in the distance d = −2·v·x + v² + x²."""
    m = centres.shape[1]
    factors = np.ones((len(centres), m + 1 + (1 if cells.complete else m)))
    np.multiply(centres, -2, out=factors[:, :m])
    factors[:, m:-1] = np.vecdot(centres, centres)[:, None] if cells.complete else centres**2
    return factors


def _distances(factors: Floats, terms: list[Floats]) -> Floats:
    distances = factors[:, : (done := terms[0].shape[1])] @ terms[0].T
    for part in terms[1:]:
        distances += factors[:, done : (done := done + part.shape[1])] @ part.T
    return distances


def _totals(powers: Floats, terms: list[Floats]) -> Floats:
    return powers @ terms[0] if len(terms) == 1 else np.hstack([powers @ part for part in terms])


def _scratch_width(cells: Cells, clusters: int, single: bool = False) -> int:
    """Temporary cells for each row, which set the blocks' length. Joined terms need no copy."""
    if single:  # its cells are half as large
        return clusters + cells.shape[1] // 20
    return 2 * clusters + cells.shape[1] // (1 if cells.joined_terms is None else 10)


def _with_centres(rows: Members, totals: Floats, before: Floats) -> Centres:
    """From `totals` (K, t), Σ w·p^s times each term. With no value, a coordinate stays put."""
    sums, counts = totals[:, : before.shape[1]], totals[:, before.shape[1] : -1]
    centres = np.divide(sums, counts, out=before.copy(), where=counts > LEAST_WEIGHT)
    return Centres(rows, max(float(totals[:, -1].sum() - np.vdot(sums, centres)), 0.0), centres)


def sweep(
    cells: Cells,
    state: Centres,
    fuzzifier: float,
    radii: Floats | None = None,
    *,
    single: bool = False,
) -> Centres:
    """Update the memberships, then the centres. `radii` (K,) divide the squared distances.

    In `single` precision only each block's products are rounded; the blocks are summed in double.
    """
    factors, shape = _factors(cells, state.centres), (len(state.centres), cells.shape[0])
    if radii is not None:
        factors /= (radii / radii.max())[:, None]
    kept = np.empty(shape) if shape[1] <= MOST_KEPT_ROWS and not single else None
    width = _scratch_width(cells, shape[0], single)
    rounded, count = cells.single_terms if single else None, shape[0]
    if single and count > 2:  # BLAS works on four rows at once: 7 take half as long again as 8
        factors = np.vstack([factors, np.zeros((-count % 4, factors.shape[1]))])

    def shares(block: Block, terms: list[Floats]) -> tuple[Floats, Floats]:
        out = None if kept is None else kept[:, block]
        distances = _distances(factors.astype(terms[0].dtype, copy=False), terms)
        found, _ = from_distances(distances[:count], terms[-1][:, -1], fuzzifier, out)
        return found, distances  # which now holds the powers

    def work(block: slice) -> Floats:
        terms = cells.terms(block) if rounded is None else [rounded[block]]
        _, powers = shares(block, terms)
        if cells.weighted:
            powers *= cells.weights[block]
        return _totals(powers, terms)[:count].astype(np.float64, copy=False)

    def again(block: Block) -> Floats:
        return shares(block, cells.terms(block))[0]

    members = Lazy(shape, 1, again, width) if kept is None else kept
    after = _with_centres(members, summed(work, shape[1], width), state.centres)
    return replace(after, half_step=Centres(members, after.criterion, state.centres))


def centres_of(cells: Cells, rows: Members) -> Centres:
    """The means of the clusters that `rows` (K, n) weigh, and the criterion there."""

    def work(block: slice) -> Floats:
        return _totals(rows[:, block] * cells.weights[block], cells.terms(block))

    totals = summed(work, cells.shape[0], _scratch_width(cells, len(rows)))
    return _with_centres(rows, totals, np.zeros((len(rows), cells.shape[1])))


def hardened(cells: Cells, state: Centres) -> Centres:
    return centres_of(cells, hard(state.rows))


def fuzzy_residual(cells: Cells, state: Centres) -> float:
    return cells.residual(state.members, state.centres)
