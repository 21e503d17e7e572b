"""Runs an analysis. The window and the command line both drain this generator."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from fuzzydesk.arrays import Floats
from fuzzydesk.engines.progress import Progress, Stage
from fuzzydesk.engines.two_mode import fit_two_mode
from fuzzydesk.messages import Message, Note
from fuzzydesk.study.prepare import prepare
from fuzzydesk.study.result import Fit, Result, Trace
from fuzzydesk.study.settings import Settings
from fuzzydesk.tables.preparation import Recipe
from fuzzydesk.tables.table import Table

STAGE_NAMES = {
    Stage.SEARCH: Message("Searching for the best partition"),
    Stage.FUZZIFIER: Message("Choosing the fuzziness"),
    Stage.DESCENT: Message("Fuzzy descent"),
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
            trace = (*trace, (progress.stage, progress.criterion))
        elif trace and trace[-1][0] is Stage.DESCENT and progress.fraction < 1:
            trace = tuple(point for point in trace if point[0] is not Stage.DESCENT)  # rejected
        best = partial(_result, table, settings, recipe, notes, progress, trace)
        yield Step(progress.stage, progress.fraction, trace, best)


def engine_steps(
    values: Floats, weights: Floats | None, settings: Settings
) -> Iterator[Progress[Fit]]:
    clusters = settings.row_clusters, settings.column_clusters
    return fit_two_mode(
        values, clusters, settings.fuzzifier, weights, settings.seed, settings.effort
    )


def _result(
    table: Table,
    settings: Settings,
    recipe: Recipe,
    notes: tuple[Note, ...],
    progress: Progress[Fit],
    trace: Trace,
) -> Result:
    return Result(table, settings, recipe, notes, progress.best(), trace)
