"""Castillo and Trejos's criterion and updates, expanded into thin matrix products."""

from dataclasses import dataclass

import numpy as np

from fuzzydesk.arrays import Flags, Floats
from fuzzydesk.engines.cells import Cells
from fuzzydesk.engines.memberships import from_distances, hard
from fuzzydesk.engines.parallel import in_blocks


@dataclass(frozen=True)
class State:
    rows: Floats  # P, as (K, n)
    columns: Floats  # Q, as (L, m)
    means: Floats  # V, (K, L)
    criterion: float

    @property
    def modes(self) -> tuple[Floats, ...]:
        return self.rows, self.columns


def row_memberships(
    values: Floats, observed: Flags | Floats | None, powers: Floats, means: Floats, fuzzifier: float
) -> tuple[Floats, Floats]:
    """P and P^s for rows (n, m), given Q^s (L, m) and V. `observed` is None without gaps."""
    counts = powers.sum(axis=1, keepdims=True) if observed is None else powers @ observed.T
    squares = (values * values) @ powers.sum(axis=0)
    return _nearest(squares, powers @ values.T, counts, means, fuzzifier)


def _nearest(
    squares: Floats, sums: Floats, counts: Floats, means: Floats, fuzzifier: float
) -> tuple[Floats, Floats]:
    """d_ik = Σ_jl q_jl^s (x_ij − v_kl)², from each object's Σ q^s x², Σ q^s x and Σ q^s."""
    distances = (-2 * means) @ sums
    distances += means**2 @ counts
    distances += squares
    return from_distances(distances, squares, fuzzifier)


def _column_totals(values: Floats, observed: Floats | None, weighted: Floats) -> Floats:
    """For each column, Σ w·p^s·x by row cluster (K lines), Σ w·p^s (K lines) and Σ w·p^s·x²."""
    clusters = len(weighted)
    totals = np.empty((2 * clusters + 1, values.shape[1]))
    totals[:clusters] = weighted @ values
    totals[clusters:-1] = (
        weighted.sum(1, keepdims=True) if observed is None else weighted @ observed
    )
    totals[-1] = weighted.sum(axis=0) @ (values * values)
    return totals


def _with_means(rows: Floats, columns: Floats, powers: Floats, totals: Floats) -> State:
    """The block means for these memberships. A block with no observed cell keeps the centre, 0."""
    sums, counts = np.split(totals[:-1] @ powers.T, 2)
    means = np.divide(sums, counts, out=np.zeros_like(sums), where=counts > 1e-290)
    criterion = totals[-1] @ powers.sum(axis=0) - (sums * means).sum()
    return State(rows, columns, means, max(float(criterion), 0.0))


def state_of(cells: Cells, rows: Floats, columns: Floats, fuzzifier: float = 1.0) -> State:
    """The best block means for memberships (K, n) and (L, m), and the criterion there."""

    def work(block: slice) -> Floats:
        weighted = rows[:, block] ** fuzzifier * cells.weights[block]
        return _column_totals(cells.values[block], cells.gaps(block), weighted)

    totals = np.sum(in_blocks(work, *cells.shape), axis=0)
    return _with_means(rows, columns, columns**fuzzifier, totals)


def hardened(cells: Cells, state: State) -> State:
    """The labels of `state`, with their own block means."""
    return state_of(cells, hard(state.rows), hard(state.columns))


def sweep(cells: Cells, state: State, fuzzifier: float) -> State:
    """Update P, then Q, then V, reading the table once."""
    rows = np.empty((len(state.means), cells.shape[0]))
    powers = state.columns**fuzzifier

    def work(block: slice) -> Floats:
        values, observed = cells.values[block], cells.gaps(block)
        rows[:, block], weighted = row_memberships(values, observed, powers, state.means, fuzzifier)
        weighted *= cells.weights[block]
        return _column_totals(values, observed, weighted)

    totals = np.sum(in_blocks(work, *cells.shape), axis=0)
    sums, counts = np.split(totals[:-1], 2)
    columns, new_powers = _nearest(totals[-1], sums, counts, state.means.T, fuzzifier)
    return _with_means(rows, columns, new_powers, totals)


def fuzzy_residual(cells: Cells, state: State) -> float:
    """The sum of squares that the fit PVQ′ leaves."""
    return cells.residual(state.rows, state.means @ state.columns)
