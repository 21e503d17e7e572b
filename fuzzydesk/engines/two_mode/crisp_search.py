"""The search for the best crisp two-mode partition.

Many short chains of iterated local search, each from a seeded start, run until enough agree on the
best or the work is spent. Work counts arithmetic steps, so results repeat on any machine.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

import numpy as np

from fuzzydesk.arrays import Floats, Ints
from fuzzydesk.engines.core.cells import importance_sample
from fuzzydesk.engines.core.fuzzy_descent import LARGE_CELLS
from fuzzydesk.engines.core.seeding import seed_clusters
from fuzzydesk.engines.two_mode.sides import Partition, WeightedMatrix
from fuzzydesk.parallel import WORKERS, in_order

Steps = Iterator[tuple[float, Partition]]
"""The fraction done, and the best partition so far."""

STEP_WORK = 200_000_000  # about a tenth of a second, so that Stop is felt at once
SAME_FIT = 1e-9  # fits within this share of each other count as the same optimum
ROUNDING_GAIN = 1e-13  # a smaller relative gain is rounding, and replaces no partition
SETTLED_GAIN = 1e-5  # a round of refining that gains less has converged
MOST_ROUNDS = 200  # of refining; a bound in case it never converges
CHAIN_OVERHEAD = 1_000_000  # the work that starting a chain is worth
EXPLORING_SHARE, SAMPLED_EXPLORING_SHARE = 0.75, 0.35  # of the work; a sample needs less
SAMPLE_CELLS, SAMPLE_ROWS_PER_CLUSTER = 300_000, 20  # a sample's aim, and its least rows
ACCEPTANCE_DRAWS = 20_011  # reused in a cycle; a prime, so that objects meet different draws
MOST_ANNEALING_SWEEPS, COOLING_RATIO = 1000, 5  # the first temperature over the last
FIRST_TEMPERATURES = 2, 5  # the range to draw from, in units of the noise's variance
NO_ANNEALING = np.empty(0)


@dataclass(frozen=True)
class Effort:
    work: float = 4e9  # arithmetic steps
    agreement: int = 12  # chains that must reach the best fit to end the search early
    patience: int = 60  # perturbations without a gain that end a chain
    sample_rows: int = 3000  # a taller table is explored on a sample
    finalists: int = 4  # chains that are continued on all the rows

    @classmethod
    def times(cls, factor: float) -> "Effort":
        return cls(work=cls.work * factor, agreement=max(2, round(cls.agreement * factor)))


def search(matrix: WeightedMatrix, random: np.random.Generator, effort: Effort) -> Steps:
    if matrix.values.shape[0] < matrix.values.shape[1]:
        for fraction, (rows, columns, fit) in search(matrix.transposed, random, effort):
            yield fraction, Partition(columns, rows, fit)
        return

    sample, chosen = _sample(matrix, effort.sample_rows, random)
    best = _extended(matrix, sample, chosen, sample.partition(*seeded(sample, random)))
    yield 0.0, best  # something to show and to keep while the compiled code loads
    if matrix.clusters == (1, 1):
        return

    is_large = sample is not matrix and matrix.values.size >= LARGE_CELLS
    if is_large:  # the sample's best is only a start there, so fewer chains need vouch for it
        effort = replace(effort, agreement=max(2, effort.agreement // 2))
    found: list[Partition] = []
    exploring = replace(
        effort,
        work=effort.work * (EXPLORING_SHARE if sample is matrix else SAMPLED_EXPLORING_SHARE),
    )
    for fraction, partition in _explore(sample, random, exploring):
        if all(partition.fit > other.fit * (1 + SAME_FIT) for other in found):
            best = _better(best, _extended(matrix, sample, chosen, partition))
        found.append(partition)
        yield 0.7 * fraction, best
    agreed = _agreement(found) >= effort.agreement
    if agreed and sample is matrix:
        return
    # The finalists only settle where kicks are slow and the chains agree, or are very slow.
    if is_large or (agreed and matrix.values.size >= SAMPLE_CELLS):
        effort = replace(effort, patience=0)

    finalists = _distinct(found)[: 1 if agreed else effort.finalists]
    starts = [_extended(matrix, sample, chosen, partition) for partition in finalists]
    for fraction, partition in _polish(matrix, starts, random, effort):
        best = _better(best, partition)
        yield 0.7 + 0.3 * fraction, best


def _explore(matrix: WeightedMatrix, random: np.random.Generator, effort: Effort) -> Steps:
    """Run independent chains until enough agree, and yield each one's best partition."""

    def chain(job: tuple[int, np.random.Generator]) -> tuple[Partition, int, bool]:
        number, own = job
        start = seeded(matrix, own)
        temperatures = (
            _cooling(matrix, start, own)
            if number % 2 and number >= effort.agreement
            else NO_ANNEALING
        )
        return improve(matrix, *start, own, effort.patience, STEP_WORK, temperatures)

    found, spent = [], 0
    streams = random.spawn(1)[0]  # how far the workers run ahead must not touch `random`
    jobs = ((number, streams.spawn(1)[0]) for number in count())
    ahead = min(WORKERS, int(effort.work / STEP_WORK))  # chains beyond the work would be wasted
    for partition, work, _ in in_order(chain, jobs, ahead):
        found.append(partition)
        spent += work + CHAIN_OVERHEAD + matrix.values.size * sum(matrix.clusters)
        fraction = max(spent / effort.work, _agreement(found) / effort.agreement)
        yield min(fraction, 1.0), partition
        if fraction >= 1:
            return


def _polish(
    matrix: WeightedMatrix, starts: list[Partition], random: np.random.Generator, effort: Effort
) -> Steps:
    """Continue the best chains on all the rows; the worse half drops out each round."""

    def carry_on(job: tuple[Partition, np.random.Generator]) -> tuple[Partition, int, bool]:
        (rows, columns, _), own = job
        return improve(matrix, rows, columns, own, 4 * effort.patience, step)

    allowed = effort.work / 4
    step = int(min(STEP_WORK, allowed / 6))
    spent, settled = 0, False
    for _ in range(MOST_ROUNDS):
        ends = []
        jobs = zip(starts, random.spawn(len(starts)), strict=True)
        for partition, work, done in in_order(carry_on, jobs):
            spent += max(work, step)
            ends.append((partition, done))
            yield min(spent / allowed, 1.0), partition
        ends.sort(key=lambda end: -end[0].fit)
        gain = ends[0][0].fit / max(start.fit for start in starts) - 1 if starts[0].fit else 0.0
        settled = ends[0][1] or gain < SETTLED_GAIN
        if settled and (
            spent >= allowed or not effort.patience or (len(starts) == 1 and gain < SAME_FIT)
        ):
            return
        starts = [partition for partition, _ in ends[: max(1, len(ends) // 2)]]


def improve(
    matrix: WeightedMatrix,
    row_labels: Ints,
    column_labels: Ints,
    random: np.random.Generator,
    patience: int,
    most_work: int,
    temperatures: Floats = NO_ANNEALING,
) -> tuple[Partition, int, bool]:
    """The improved partition, the work that it took, and whether no exchange can better it."""
    from fuzzydesk.engines.two_mode import (
        exchanges,
    )  # loading numba is slow, so only when it is needed

    rows, columns = matrix.sides(row_labels, column_labels)
    acceptance = random.standard_exponential(ACCEPTANCE_DRAWS if len(temperatures) else 0)
    draws = random.random((8 * patience + 1, 7))
    fit, work, settled = exchanges.improve(
        rows,
        columns,
        rows.copy(),
        columns.copy(),
        temperatures,
        acceptance,
        draws,
        patience,
        most_work,
    )
    return Partition(rows.labels, columns.labels, fit), work, settled


def _cooling(
    matrix: WeightedMatrix, start: tuple[Ints, Ints], random: np.random.Generator
) -> Floats:
    """Temperatures around the noise's variance: in noisy tables, annealing does best."""
    cells = matrix.row_weights @ matrix.observed @ matrix.column_weights
    squares = matrix.row_weights @ matrix.values**2 @ matrix.column_weights
    noise = max(float(squares) - matrix.partition(*start).fit, 1e-30) / cells
    temperature = noise * matrix.row_weights.mean() * random.uniform(*FIRST_TEMPERATURES)
    objects = sum(matrix.values.shape)
    sweep = objects * (matrix.clusters[0] + 3) * (matrix.clusters[1] + 3)
    return np.geomspace(
        temperature,
        temperature / COOLING_RATIO,
        min(MOST_ANNEALING_SWEEPS, 4 * objects, STEP_WORK // (8 * sweep) + 1),
    )


def seeded(matrix: WeightedMatrix, random: np.random.Generator) -> tuple[Ints, Ints]:
    rows, columns = (
        seed_clusters(side.values, side.gaps, side.row_weights, side.clusters[0], random)[1]
        for side in (matrix, matrix.transposed)
    )
    return rows, columns


def _sample(
    matrix: WeightedMatrix, size: int, random: np.random.Generator
) -> tuple[WeightedMatrix, Ints]:
    rows, columns = matrix.values.shape
    if rows > size:
        size = max(
            min(size // 2, SAMPLE_CELLS // columns),
            size // 6,
            SAMPLE_ROWS_PER_CLUSTER * matrix.clusters[0],
        )
    if rows <= size:
        return matrix, np.arange(rows)
    squares = np.einsum("ij,ij->i", matrix.values, matrix.values)
    chosen, weights = importance_sample(matrix.row_weights, squares, size, random)
    values, observed = matrix.values[chosen], matrix.observed[chosen]
    return replace(matrix, values=values, observed=observed, row_weights=weights), chosen


def _extended(
    matrix: WeightedMatrix, sample: WeightedMatrix, chosen: Ints, partition: Partition
) -> Partition:
    """A partition of the sample, with all other rows in their nearest cluster."""
    if sample is matrix:
        return partition
    means, _ = sample.blocks(partition.rows, partition.columns)
    sums, counts = matrix.row_sums(partition.columns)
    rows = (counts.T @ (means**2).T - 2 * sums.T @ means.T).argmin(axis=1)
    rows[chosen] = partition.rows
    total = partial(np.bincount, rows, minlength=matrix.clusters[0])
    fit = sum(
        (
            total(matrix.row_weights * s) ** 2 / np.maximum(total(matrix.row_weights * c), 1e-300)
        ).sum()
        for s, c in zip(sums, counts, strict=True)
    )
    return Partition(rows, partition.columns, float(fit))


def _better(best: Partition, rival: Partition) -> Partition:
    return rival if rival.fit > best.fit * (1 + ROUNDING_GAIN) else best


def _agreement(found: list[Partition]) -> int:
    best = max(partition.fit for partition in found)
    return sum(partition.fit >= best * (1 - SAME_FIT) for partition in found)


def _distinct(found: list[Partition]) -> list[Partition]:
    """Best first, one for each fit."""
    kept: list[Partition] = []
    for partition in sorted(found, key=lambda partition: -partition.fit):
        if not kept or partition.fit < kept[-1].fit * (1 - SAME_FIT):
            kept.append(partition)
    return kept
