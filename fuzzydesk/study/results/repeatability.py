"""How well a division repeats: a brief form of Check stability, made with every run."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from fuzzydesk.engines.core.dataset import Dataset
from fuzzydesk.engines.core.memberships import labels_of, one_hot
from fuzzydesk.engines.selection.count import choose_count
from fuzzydesk.engines.selection.structure import Structure, Verdict
from fuzzydesk.study.description.agreement import adjusted_rand, shares_of
from fuzzydesk.study.results.result import Result

REFITS = 5
MOST_ROWS, MOST_CELLS = 1000, 200_000  # so that it adds a few tenths of a second


def with_division_checked(
    result: Result, data: Dataset, structure: Structure
) -> Iterator[tuple[float, Result]]:
    """The fraction done and the result, which in the end says how firm a division it is."""
    settings, partition, assessment = result.settings, result.partition, result.assessment
    memberships = partition.memberships(True, data.values, settings.row_clusters)
    count = 1 if memberships is None or partition.collapsed else memberships.shape[1]
    if assessment and assessment.verdict is Verdict.DIVISION and count > 1:
        if settings.row_clusters is None and (choice := choose_count(structure)).rival:
            assessment = replace(assessment, close_counts=(choice.best, choice.rival))
        result = replace(result, assessment=assessment)
        yield 0.0, result
        scores: list[float] = []
        for score in _refit_agreements(result, data, structure, count):
            scores.append(score)
            yield len(scores) / (REFITS + 1), result
        if scores:
            assessment = replace(assessment, repeats=((count, float(np.mean(scores))),))
    yield 1.0, replace(result, assessment=assessment)


def _refit_agreements(
    result: Result, data: Dataset, structure: Structure, count: int
) -> Iterator[float]:
    """The adjusted Rand index of each refit with the result's `count` clusters."""
    method, partition, random = result.method, result.partition, np.random.default_rng(0)
    most = min(MOST_ROWS, max(MOST_CELLS // data.values.shape[1], 10 * count))
    rows = random.permutation(structure.rows)[:most]  # in an order that the file has no part in
    sample, memberships = data.rows(rows), partition.memberships(True, data.values, count)
    assert memberships is not None
    if data.weights_are_counts:  # the rows are then listed as often as they occur
        sample = replace(sample, weights=None, weights_are_counts=False)
    labels, columns = labels_of(memberships[rows]), partition.columns
    column_count = None if columns is None else columns.shape[1]
    settings = method.for_refits(
        replace(result.settings, row_clusters=count, column_clusters=column_count)
    ).changed(**partition.options)
    size = round(len(rows) * method.resample_share)
    parts = (sample.rows(random.permutation(len(rows))[:size]) for _ in range(REFITS))
    for _, refit in method.refits((part, settings) for part in parts):
        if refit is None:
            continue
        others = labels_of(refit.assign_at(sample.values, count))
        both = one_hot(labels, count) @ one_hot(others, others.max() + 1).T
        yield adjusted_rand(shares_of(both.ravel()).reshape(both.shape), max(both.sum(), 1))
