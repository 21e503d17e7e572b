"""Runs an analysis. The window and the command line both drain this generator."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import psutil

from fuzzydesk.engines.core.checks import check_distinct_rows
from fuzzydesk.engines.core.dataset import Dataset
from fuzzydesk.engines.core.progress import Progress, Stage
from fuzzydesk.engines.core.scan import Scan
from fuzzydesk.engines.selection.structure import Structure, assess
from fuzzydesk.engines.selection.validity import rated
from fuzzydesk.messages import OUT_OF_MEMORY, Message, Problem, Report, unreported
from fuzzydesk.methods.partition import Partition
from fuzzydesk.methods.registry import method_named
from fuzzydesk.methods.settings import Settings
from fuzzydesk.study.results.assessment import Assessment
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.memory_mapping import memory_mapped
from fuzzydesk.study.results.pace import Pace
from fuzzydesk.study.results.repeatability import with_division_checked
from fuzzydesk.study.results.result import Result, Trace
from fuzzydesk.study.results.setting_aside import dataset_of, prepare_for
from fuzzydesk.study.results.starts import with_start
from fuzzydesk.tables.preparation.recipe import Recipe
from fuzzydesk.tables.table import Table

MOST_POINTS = 3000
STAGE_NAMES = {
    Stage.SEARCH: Message("Searching for the best partition"),
    Stage.FUZZIFIER: Message("Choosing the fuzziness"),
    Stage.DESCENT: Message("Fuzzy descent"),
    Stage.SPLIT: Message("Growing the tree"),
    Stage.CHOOSE: Message("Choosing the number of clusters"),
}
JUDGING = Message("Looking for distinct groups")
REPEATING = Message("Checking that the clusters repeat")
FIT_SHARE = 0.9  # of the progress; the refits have the rest


@dataclass(frozen=True)
class Step:
    activity: Message
    fraction: float
    trace: Trace
    best: Callable[[], Result]
    is_early: bool = True  # the clusters may still change


def run(
    table: Table, settings: Settings, judging: Report = unreported, scan: Scan | None = None
) -> Iterator[Step]:
    """`judging` follows the verdict, which comes before the first step.

    `scan` is an earlier one of the same prepared table, for the result to keep.
    """
    method = method_named(settings.method)
    settings = method.checked(settings)
    _check_memory(table, settings)
    values, recipe, notes = prepare_for(table, settings)
    data = dataset_of(table, recipe, values)
    data, settings = with_start(table, data, settings)
    if settings.row_clusters:
        check_distinct_rows(settings.row_clusters, values, np.flatnonzero(data.counted()))
    structure = structure_of(table, recipe, replace(data, start=None), judging)
    result_of = partial(Result, table, settings, recipe, notes, assessment=Assessment.of(structure))
    trace: Trace = ()
    watched = None  # the stage whose provisional steps the trace holds
    pace, was_loaded = Pace(), method.is_loaded
    for progress in pace.timed(method.run(data, structure, settings)):
        if progress.criterion is not None:
            now = progress.stage if progress.provisional else None
            trace, watched = trace if now is watched else (), now
            trace = (*trace[-MOST_POINTS:], (progress.stage, progress.criterion))
        elif trace and trace[-1][0] is Stage.DESCENT and progress.stage is Stage.FUZZIFIER:
            trace = tuple(point for point in trace if point[0] is not Stage.DESCENT)  # rejected
        best = partial(_so_far, result_of, progress, trace, progress.scan or scan)
        yield Step(STAGE_NAMES[progress.stage], FIT_SHARE * progress.fraction, trace, best)

    result = memory_mapped(replace(best(), pace=pace if was_loaded else None))
    if progress.scan is not None:
        result = replace(result, scan=rated(progress.scan, values, result.partition.fuzzifier))
    for fraction, checked in with_division_checked(result, data, structure):
        done = FIT_SHARE + (1 - FIT_SHARE) * fraction
        activity = REPEATING if fraction < 1 else STAGE_NAMES[progress.stage]
        yield Step(activity, done, trace, partial(replace, checked), is_early=False)


def structure_of(table: Table, recipe: Recipe, data: Dataset, report: Report) -> Structure:
    """Found once for a prepared table, whichever methods are then tried."""
    key = "structure", recipe.key
    if key not in table.recipes:
        table.recipes[key] = assess(data, report)
    report(1.0)
    structure: Structure = table.recipes[key]
    return structure


def _check_memory(table: Table, settings: Settings) -> None:
    """A run holds at most about three copies of the values, and three of the memberships."""
    needed = 8 * len(table) * 3 * (len(table.analysed) + (settings.row_clusters or 8) + 3)
    if needed > psutil.virtual_memory().available:
        raise Problem(OUT_OF_MEMORY)


def scan_sizes(findings: Findings, report: Report) -> Scan:
    """The scan that the automatic size would have made."""
    settings = replace(findings.result.settings, row_clusters=None, column_clusters=None)
    structure = structure_of(
        findings.table, findings.result.recipe, findings.data, lambda _: report(0.0)
    )
    for progress in findings.method.run(findings.data, structure, settings):
        report(2 * progress.fraction)
        if progress.scan is not None and progress.scan.reason is not None:
            return rated(progress.scan, findings.prepared, findings.partition.fuzzifier)
    raise AssertionError("a scan ends with a reason")


def _so_far(
    result_of: Callable[..., Result], progress: Progress[Partition], trace: Trace, scan: Scan | None
) -> Result:
    return result_of(progress.best(), trace, scan=scan and replace(scan, labels={}))
