"""One step of fuzzy c-means. With two clusters and a parent's memberships as weights, it is GFI."""

from dataclasses import dataclass

import numpy as np

from fuzzydesk.arrays import Floats
from fuzzydesk.engines.cells import Cells
from fuzzydesk.engines.memberships import from_distances, hard
from fuzzydesk.engines.parallel import in_blocks


@dataclass(frozen=True)
class Centres:
    rows: Floats  # memberships, (K, n)
    centres: Floats  # (K, m)
    criterion: float

    @property
    def modes(self) -> tuple[Floats, ...]:
        return (self.rows,)

    @classmethod
    def at(cls, centres: Floats) -> "Centres":
        """A start, from which the first sweep gives memberships."""
        return cls(np.empty((len(centres), 0)), centres, np.inf)


def squared_distances(cells: Cells, centres: Floats, block: slice = slice(None)) -> Floats:
    """(K, n), over each row's observed cells."""
    distances = (-2 * centres) @ cells.values[block].T
    observed, squares = cells.gaps(block), centres * centres
    distances += squares.sum(axis=1, keepdims=True) if observed is None else squares @ observed.T
    distances += cells.row_squares[block]
    return distances


def _totals(cells: Cells, block: slice, powers: Floats) -> tuple[Floats, Floats, float]:
    """Σ w·p^s·x and Σ w·p^s for each cluster and column, and Σ w·p^s·x² in all."""
    if cells.weighted:
        powers *= cells.weights[block]
    observed = cells.gaps(block)
    counts = powers.sum(axis=1, keepdims=True) if observed is None else powers @ observed
    return powers @ cells.values[block], counts, float((powers @ cells.row_squares[block]).sum())


def _with_centres(
    rows: Floats, parts: list[tuple[Floats, Floats, float]], before: Floats | float
) -> Centres:
    """Where a cluster has no value in a column, its centre stays as it was."""
    sums, counts, squares = (
        parts[0] if len(parts) == 1 else (sum(part) for part in zip(*parts, strict=True))
    )
    centres = np.where(counts > 1e-290, sums / np.maximum(counts, 1e-290), before)
    return Centres(rows, centres, max(float(squares - np.vdot(sums, centres)), 0.0))


def sweep(cells: Cells, state: Centres, fuzzifier: float, radii: Floats | None = None) -> Centres:
    """Update the memberships, then the centres. `radii` (K,) divide the squared distances."""
    rows = np.empty((len(state.centres), cells.shape[0]))

    def work(block: slice) -> tuple[Floats, Floats, float]:
        distances = squared_distances(cells, state.centres, block)
        if radii is not None:
            distances /= (radii / radii.max())[:, None]
        _, powers = from_distances(distances, cells.row_squares[block], fuzzifier, rows[:, block])
        return _totals(cells, block, powers)

    width = max(cells.shape[1], 3 * len(rows))
    return _with_centres(rows, in_blocks(work, cells.shape[0], width), state.centres)


def centres_of(cells: Cells, rows: Floats) -> Centres:
    """The means of the clusters that `rows` (K, n) weigh, and the criterion there."""
    parts = in_blocks(lambda block: _totals(cells, block, rows[:, block].copy()), *cells.shape)
    return _with_centres(rows, parts, 0.0)


def hardened(cells: Cells, state: Centres) -> Centres:
    return centres_of(cells, hard(state.rows))


def fuzzy_residual(cells: Cells, state: Centres) -> float:
    return cells.residual(state.rows, state.centres)
