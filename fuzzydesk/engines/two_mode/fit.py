"""Fuzzy two-mode partitioning: the best crisp partition, then the descent from it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from fuzzydesk.arrays import Floats, Ints
from fuzzydesk.engines.cells import Cells, Frame, make_cells
from fuzzydesk.engines.checks import checked_count, checked_fuzzifier
from fuzzydesk.engines.memberships import (
    has_collapsed,
    one_hot,
    spread_out,
)
from fuzzydesk.engines.ordering import cluster_order, descending
from fuzzydesk.engines.progress import Progress, Stage
from fuzzydesk.engines.softening import Softener
from fuzzydesk.engines.two_mode import crisp_search
from fuzzydesk.engines.two_mode.sides import Board, Partition
from fuzzydesk.engines.two_mode.sweep import (
    State,
    fuzzy_residual,
    hardened,
    row_memberships,
    state_of,
    sweep,
)

MOST_SWEEPS = 300
TOLERANCE = 1e-7


@dataclass(frozen=True)
class TwoModeFit:
    """Rows and columns that have no value have NaN memberships."""

    row_memberships: Floats  # (n, K)
    column_memberships: Floats  # (m, L)
    block_means: Floats  # (K, L)
    fuzzifier: float
    history: tuple[float, ...]
    vaf: float
    fuzzy_vaf: float
    collapsed: bool
    frame: Frame

    def assign(self, source: Floats) -> Floats:
        """The memberships (n, K) of other rows with the same columns."""
        cells = self.frame.cells(source)
        powers = self.column_memberships[self.frame.columns].T ** self.fuzzifier
        means = (self.block_means - self.frame.offset[0]) / self.frame.scale
        found, _ = row_memberships(cells.values, cells.observed, powers, means, self.fuzzifier)
        return spread_out(found, cells.rows, len(source))


Steps = Iterator[Progress[TwoModeFit]]


def fit_two_mode(
    source: Floats,
    clusters: tuple[object, object],
    fuzzifier: object = None,
    weights: Floats | None = None,
    seed: int = 0,
    effort: float = 1.0,
) -> Steps:
    """Partition `source` (n, m), in which NaN is missing. `effort` multiplies the search."""
    chosen = checked_fuzzifier(fuzzifier)
    cells = make_cells(source, weights, centre_columns=False)
    n, m = cells.shape
    counts = checked_count(clusters[0], n), checked_count(clusters[1], m, of_rows=False)
    random = np.random.default_rng(seed)

    history: tuple[float, ...] = ()
    board = Board(cells.values, cells.observed, cells.weights, np.ones(m), counts)
    for fraction, best in crisp_search.search(board, random, crisp_search.Effort.times(effort)):
        criterion = cells.in_source_units(cells.squares - best.fit)
        if not history or criterion < history[-1]:
            history = (*history, criterion)
        crisp_fit = partial(_crisp_fit, cells, best, counts, history)
        yield Progress(Stage.SEARCH, 0.6 * fraction, crisp_fit, criterion)
    if chosen == 1:
        yield Progress(Stage.SEARCH, 1.0, crisp_fit)
    elif chosen is None:
        yield from softener(cells).automatic(
            cells, _crisp_state(cells, best, counts), crisp_fit, random
        )
    else:
        yield from softener(cells).descent(cells, _crisp_state(cells, best, counts), chosen)


def softener(cells: Cells) -> Softener[State, TwoModeFit]:
    tolerance = TOLERANCE * (1 if cells.values.size < 1e6 else 30)
    return Softener(
        sweep, hardened, _restricted, fuzzy_residual, finished_fit, MOST_SWEEPS, tolerance
    )


def _restricted(sample: Cells, state: State, places: Ints) -> State:
    return state_of(sample, state.rows[:, places], state.columns)


def _crisp_state(cells: Cells, partition: Partition, counts: tuple[int, int]) -> State:
    return state_of(
        cells, one_hot(partition.rows, counts[0]), one_hot(partition.columns, counts[1])
    )


def _crisp_fit(
    cells: Cells, partition: Partition, counts: tuple[int, int], history: tuple[float, ...]
) -> TwoModeFit:
    return finished_fit(cells, _crisp_state(cells, partition, counts), 1.0, history)


def finished_fit(
    cells: Cells, state: State, fuzzifier: float, history: tuple[float, ...]
) -> TwoModeFit:
    """A state in the source's units and shape, with its clusters in order."""
    crisp = hardened(cells, state)
    widths = state.columns.sum(axis=1)
    heights = state.rows @ cells.weights
    rows, position = cluster_order(state.means * np.sqrt(widths), heights, crisp.rows)
    # Column clusters follow the rows' axis, which puts the high blocks on the diagonal.
    slope = (heights * position) @ state.means if position.any() else state.means[0]
    columns = descending(slope, crisp.columns)
    n, m = cells.source.shape
    fit = TwoModeFit(
        row_memberships=spread_out(state.rows[rows], cells.rows, n),
        column_memberships=spread_out(state.columns[columns], cells.frame.columns, m),
        block_means=state.means[np.ix_(rows, columns)] * cells.frame.scale + cells.frame.offset[0],
        fuzzifier=fuzzifier,
        history=history,
        vaf=max(0.0, 1 - crisp.criterion / cells.variation),
        fuzzy_vaf=1 - fuzzy_residual(cells, state) / cells.variation,
        collapsed=has_collapsed(state.rows) or has_collapsed(state.columns),
        frame=cells.frame,
    )
    return replace(fit, row_memberships=cells.with_unweighted(fit.row_memberships, fit.assign))
