"""Whether clusters are real: refitting on resamples, and on shuffled copies of the table."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import erfc

import numpy as np

from fuzzydesk.arrays import Floats, Ints, evenly
from fuzzydesk.engines.core.canonical import canonical_order
from fuzzydesk.engines.core.checks import distinct_row_count
from fuzzydesk.engines.core.dataset import Dataset
from fuzzydesk.engines.core.memberships import labels_of
from fuzzydesk.engines.selection.dependence import shuffled
from fuzzydesk.engines.selection.structure import Verdict
from fuzzydesk.messages import Message, Problem, Report
from fuzzydesk.methods.partition import Partition
from fuzzydesk.methods.settings import Settings
from fuzzydesk.study.checks.outcomes import DOUBTFUL, STABLE, Stability
from fuzzydesk.study.checks.sampling import sample_rows
from fuzzydesk.study.description.overlap import jaccard, shared_weights
from fuzzydesk.study.description.tallies import tally
from fuzzydesk.study.results.findings import Findings

RESAMPLES, SHUFFLES = 20, 8
# Where rows times clusters make the refits slow, they end once the rest would change few verdicts.
QUICK_WORK, FEWEST_RESAMPLES, CHANGED_SHARE = 60_000, 8, 0.04
MOST_RESAMPLED = 2 / 3  # of a small table; nearly all of its rows would give any clusters again
LEAST_SPREAD = 0.1  # of a cluster's overlaps: a few that agree may have missed a rare failure
_TOO_FEW_ROWS = Message("The table has too few different rows to resample.")


def check_stability(findings: Findings, report: Report, *, shuffle: bool = True) -> Stability:
    rows, columns, chosen = findings.rows, findings.columns, sample_rows(findings)
    data = findings.data.rows(chosen)
    values, weights = data.values, data.weights
    method = findings.method.on_resamples(findings.partition)
    assessment = findings.result.assessment
    asked = replace(
        findings.result.settings, row_clusters=rows.count, column_clusters=columns.count
    )
    settings = method.for_refits(asked).changed(**findings.partition.options)
    random = np.random.default_rng([settings.seed, 2])
    roomy = min(2 * rows.count, round(MOST_RESAMPLED * len(values)))
    size = min(len(values), max(round(len(values) * method.resample_share), roomy, rows.count))
    overlaps: tuple[list[Floats], list[Floats]] = [], []
    fewest = max(FEWEST_RESAMPLES, RESAMPLES * QUICK_WORK / (len(values) * rows.count))
    parts = [random.permutation(len(values))[:size] for _ in range(RESAMPLES)]
    jobs = ((data.rows(part), replace(settings, seed=seed)) for seed, part in enumerate(parts))
    report(0.0)
    for done, (_, refit) in enumerate(method.refits(jobs), 1):
        report(done / (RESAMPLES + SHUFFLES))
        if refit is None:
            continue
        row_labels, column_labels = _labels(refit, values, findings)
        overlaps[0].append(_best_overlaps(rows.labels[chosen], rows.count, row_labels, weights))
        overlaps[1].append(_best_overlaps(columns.labels, columns.count, column_labels, None))
        if len(overlaps[0]) >= fewest and all(is_settled(np.array(own)) for own in overlaps):
            break
    if not overlaps[0]:
        raise Problem(_TOO_FEW_ROWS)

    vafs = [findings.vaf]
    if shuffle:
        most = max(1_000_000 // len(values), 20 * columns.count)
        some = data.columns(canonical_order(values)[1][evenly(values.shape[1], most)])
        vafs = list(_vafs(_with_shuffles(some, random, report), asked, findings))
    row_scores, column_scores = (
        dict(zip(side.keys, np.mean(own, axis=0).tolist(), strict=True)) if side.count > 1 else {}
        for side, own in zip((rows, columns), overlaps, strict=True)
    )
    return Stability(
        rows=row_scores,
        columns=column_scores,
        resamples=len(overlaps[0]),
        vaf=vafs[0],
        chance_vafs=tuple(vafs[1:]),
        noise=assessment is not None and assessment.verdict is Verdict.NONE,
        sampled=len(values) if len(values) < len(rows.order) else None,
    )


def is_settled(overlaps: Floats) -> bool:
    """Whether the other resamples are likely to leave the verdicts of (resamples, clusters)."""
    scores, spreads = overlaps.mean(axis=0), np.maximum(overlaps.std(axis=0, ddof=1), LEAST_SPREAD)
    drifts = spreads * np.sqrt(max(1 / len(overlaps) - 1 / RESAMPLES, 1e-12))
    margins = np.minimum(abs(scores - STABLE), abs(scores - DOUBTFUL)) / drifts
    return bool(np.mean([erfc(margin / 2**0.5) / 2 for margin in margins]) <= CHANGED_SHARE)


def _with_shuffles(data: Dataset, random: np.random.Generator, report: Report) -> Iterator[Dataset]:
    yield data
    for number in range(SHUFFLES):
        report((RESAMPLES + number) / (RESAMPLES + SHUFFLES))
        yield replace(data, values=shuffled(data, random))


def _vafs(tables: Iterable[Dataset], settings: Settings, findings: Findings) -> Iterator[float]:
    """What as many clusters as the result has explain of each table."""
    method = findings.method.at_fixed_size(findings.partition)

    def job(data: Dataset) -> tuple[Dataset, Settings]:
        filled = np.flatnonzero(~np.isnan(data.values).all(axis=1))
        count = distinct_row_count(data.values, filled, findings.rows.count)
        return data, method.for_refits(replace(settings, method=method.key, row_clusters=count))

    for data, refit in method.refits(map(job, tables)):
        if refit is None:
            raise Problem(_TOO_FEW_ROWS)
        if refit.vaf is not None:
            yield refit.vaf
        else:
            assert refit.rows is not None
            means = tally(data.values, labels_of(refit.rows), refit.rows.shape[1], data.weights)
            yield means.explained(means.whole)


def _labels(refit: Partition, values: Floats, findings: Findings) -> tuple[Ints, Ints]:
    """The labels that a refit gives to all the rows, and to the columns."""
    rows = None if refit.rows is None else refit.assign_at(values, findings.choices.row_cut)
    columns = refit.memberships(False, values, findings.choices.column_cut)
    return (
        np.zeros(len(values), dtype=np.int64) if rows is None else labels_of(rows),
        np.zeros(values.shape[1], dtype=np.int64) if columns is None else labels_of(columns),
    )


def _best_overlaps(labels: Ints, count: int, others: Ints, weights: Floats | None) -> Floats:
    """Each cluster's Jaccard index with the other cluster that is most like it."""
    shared = shared_weights(labels, others, (count, max(others.max() + 1, 1)), weights)
    return np.asarray(jaccard(shared).max(axis=1))
