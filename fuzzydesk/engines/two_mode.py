"""Fuzzy two-mode partitioning: the best crisp partition, then the descent from it."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from fuzzydesk.arrays import Floats
from fuzzydesk.engines import crisp_search
from fuzzydesk.engines.cells import Cells, make_cells
from fuzzydesk.engines.checks import checked_count, checked_fuzzifier
from fuzzydesk.engines.descent import descend, largest_fuzzifier
from fuzzydesk.engines.memberships import (
    clusters_in_use,
    crispness,
    has_collapsed,
    one_hot,
    spread_out,
)
from fuzzydesk.engines.ordering import cluster_order, descending
from fuzzydesk.engines.progress import Progress, Stage
from fuzzydesk.engines.sides import Board, Partition
from fuzzydesk.engines.two_mode_sweep import (
    State,
    fuzzy_residual,
    hardened,
    row_memberships,
    state_of,
    sweep,
)

MOST_SWEEPS = 300
TOLERANCE = 1e-7
TRIAL_CELLS = 120_000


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

    def assign(self, source: Floats) -> Floats:
        """The memberships (n, K) of other rows with the same columns."""
        columns = np.flatnonzero(~np.isnan(self.column_memberships[:, 0]))
        observed = ~np.isnan(source[:, columns])
        rows = np.flatnonzero(observed.any(axis=1))
        centre = np.median(self.block_means)
        scale = np.abs(self.block_means - centre).max() or 1.0
        values = np.nan_to_num((source[np.ix_(rows, columns)] - centre) / scale)
        powers = self.column_memberships[columns].T ** self.fuzzifier
        means = (self.block_means - centre) / scale
        found, _ = row_memberships(values, observed[rows], powers, means, self.fuzzifier)
        return spread_out(found, rows, len(source))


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
    if chosen != 1:
        yield from _soften(cells, _crisp_state(cells, best, counts), chosen, random, crisp_fit)


def _soften(
    cells: Cells,
    crisp: State,
    chosen: float | None,
    random: np.random.Generator,
    crisp_fit: Callable[[], TwoModeFit],
) -> Steps:
    """Descend at the chosen fuzzifier, or at the largest one that the partition survives."""
    if chosen is not None:
        yield from _descent(cells, crisp, chosen)
        return
    sample = cells.sample(max(TRIAL_CELLS // cells.shape[1], 60 * len(crisp.rows)), random)
    places = cells.rows.searchsorted(sample.rows)
    start = state_of(sample, crisp.rows[:, places], crisp.columns)

    gains: list[float] = []  # of the fuzzy fit over the crisp one; too much fuzziness undoes it

    def survives(fuzzifier: float) -> Generator[Progress[TwoModeFit], None, bool]:
        for state in _sweeps(sample, start, fuzzifier):
            yield Progress(Stage.FUZZIFIER, 0.7, crisp_fit)
            if min(crispness(state.rows), crispness(state.columns)) < 0.3:
                return False
        if not _keeps_structure(sample, start, state):
            return False
        gains.append(max(0.0, start.criterion - fuzzy_residual(sample, state)))
        return gains[-1] >= 0.8 * max(gains) - 1e-3 * (sample.variation - start.criterion)

    for fuzzifier in (yield from largest_fuzzifier(survives)):
        state = yield from _descent(cells, crisp, fuzzifier)
        if _keeps_structure(cells, crisp, state):
            return
        yield Progress(Stage.FUZZIFIER, 0.8, crisp_fit)
    yield Progress(Stage.FUZZIFIER, 1.0, crisp_fit)


def _sweeps(cells: Cells, start: State, fuzzifier: float) -> Iterator[State]:
    tolerance = TOLERANCE * (1 if cells.values.size < 1e6 else 30)
    return descend(partial(sweep, cells, fuzzifier=fuzzifier), start, MOST_SWEEPS, tolerance)


def _descent(
    cells: Cells, crisp: State, fuzzifier: float
) -> Generator[Progress[TwoModeFit], None, State]:
    history: tuple[float, ...] = (cells.in_source_units(crisp.criterion),)
    for state in _sweeps(cells, crisp, fuzzifier):
        history = (*history, cells.in_source_units(state.criterion))
        fit = partial(finished_fit, cells, state, fuzzifier, history)
        yield Progress(Stage.DESCENT, 1 - 0.2 * 0.9 ** len(history), fit, history[-1])
    return state


def _keeps_structure(cells: Cells, crisp: State, state: State) -> bool:
    explained = cells.variation - crisp.criterion
    slack = 1e-9 * cells.variation
    return (
        clusters_in_use(state.rows) >= clusters_in_use(crisp.rows)
        and clusters_in_use(state.columns) >= clusters_in_use(crisp.columns)
        and min(crispness(state.rows, cells.weights), crispness(state.columns)) >= 0.5
        and cells.variation - hardened(cells, state).criterion >= 0.99 * explained - slack
        and fuzzy_residual(cells, state) <= crisp.criterion + slack
    )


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
    widths = state.columns.sum(axis=1)
    heights = state.rows @ cells.weights
    rows, position = cluster_order(
        state.means * np.sqrt(widths), heights, state.rows.argmax(axis=0)
    )
    # Column clusters follow the rows' axis, which puts the high blocks on the diagonal.
    slope = (heights * position) @ state.means if position.any() else state.means[0]
    columns = descending(slope, state.columns.argmax(axis=0))
    n, m = cells.source.shape
    fit = TwoModeFit(
        row_memberships=spread_out(state.rows[rows], cells.rows, n),
        column_memberships=spread_out(state.columns[columns], cells.columns, m),
        block_means=state.means[np.ix_(rows, columns)] * cells.scale + cells.offset[0],
        fuzzifier=fuzzifier,
        history=history,
        vaf=max(0.0, 1 - hardened(cells, state).criterion / cells.variation),
        fuzzy_vaf=1 - fuzzy_residual(cells, state) / cells.variation,
        collapsed=has_collapsed(state.rows) or has_collapsed(state.columns),
    )
    return replace(fit, row_memberships=cells.with_unweighted(fit.row_memberships, fit.assign))
