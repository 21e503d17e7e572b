"""Runs an analysis. The window and the command line both drain this generator."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from fuzzydesk.arrays import Floats
from fuzzydesk.engines.c_means.fit import fit_c_means
from fuzzydesk.engines.hierarchy.fit import fit_hierarchy
from fuzzydesk.engines.progress import Progress, Stage
from fuzzydesk.engines.two_mode.fit import fit_two_mode
from fuzzydesk.messages import Message, Note
from fuzzydesk.study.prepare import prepare
from fuzzydesk.study.result import Fit, Result, Trace
from fuzzydesk.study.settings import Method, Settings
from fuzzydesk.tables.preparation import Recipe
from fuzzydesk.tables.table import Table

MOST_POINTS = 3000
STAGE_NAMES = {
    Stage.SEARCH: Message("Searching for the best partition"),
    Stage.FUZZIFIER: Message("Choosing the fuzziness"),
    Stage.DESCENT: Message("Fuzzy descent"),
    Stage.SPLIT: Message("Growing the tree"),
    Stage.CHOOSE: Message("Choosing the number of clusters"),
}


@dataclass(frozen=True)
class Step:
    stage: Stage
    fraction: float
    trace: Trace
    best: Callable[[], Result]


def run(table: Table, settings: Settings) -> Iterator[Step]:
    values, recipe, notes = prepare(table, settings.preparation)
    trace: Trace = ()
    for progress in engine_steps(values, table.weights(), settings):
        if progress.criterion is not None:
            trace = (*trace[-MOST_POINTS:], (progress.stage, progress.criterion))
        elif trace and trace[-1][0] is Stage.DESCENT and progress.stage is Stage.FUZZIFIER:
            trace = tuple(point for point in trace if point[0] is not Stage.DESCENT)  # rejected
        best = partial(_result, table, settings, recipe, notes, progress, trace)
        yield Step(progress.stage, progress.fraction, trace, best)


def engine_steps(
    values: Floats, weights: Floats | None, settings: Settings
) -> Iterator[Progress[Fit]]:
    fuzzifier, seed = settings.fuzzifier, settings.seed
    if settings.method is Method.HIERARCHY:
        return fit_hierarchy(
            values, settings.threshold, fuzzifier, settings.adaptive, weights, seed, settings.mode
        )
    if settings.method is Method.C_MEANS:
        starts = max(2, round(10 * settings.effort))
        return fit_c_means(values, settings.row_clusters, fuzzifier, weights, seed, starts)
    clusters = settings.row_clusters, settings.column_clusters
    return fit_two_mode(values, clusters, fuzzifier, weights, seed, settings.effort)


def _result(
    table: Table,
    settings: Settings,
    recipe: Recipe,
    notes: tuple[Note, ...],
    progress: Progress[Fit],
    trace: Trace,
) -> Result:
    return Result(table, settings, recipe, notes, progress.best(), trace)
