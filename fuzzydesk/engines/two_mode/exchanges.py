"""The compiled core of the crisp two-mode search: single-object exchanges, and kicks.

Rows and columns are treated alike. Each is a `Side`, and every function takes the side that it
works on first. Minimising the criterion is maximising the fit, Σ (block sum)² / (block count).
"""

from typing import Any, cast

import numba

from fuzzydesk.arrays import Floats
from fuzzydesk.engines.core.compiling import Function, compiled
from fuzzydesk.engines.two_mode.sides import Side

EMPTY = 1e-9  # a block with less weight than this holds only rounding error
FAR = 1e300  # fast arithmetic assumes that nothing is infinite

_VECTOR = numba.float64[::1]
_MATRIX = numba.float64[:, ::1]
_SIDE = numba.types.NamedTuple(
    [
        numba.float64[::1],
        numba.boolean[::1],
        numba.types.UniTuple(numba.int64, 2),
        numba.float64[::1],
        numba.int64[::1],
        numba.int64[::1],
        _MATRIX,
        _MATRIX,
        numba.float64[:, :, ::1],
        _MATRIX,
    ],
    Side,
)


# Nothing here allocates, so reference counting is off.
_OPTIONS: dict[str, Any] = {
    "fastmath": True,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "_nrt": False,
}


def _inner(function: Function) -> Function:
    """Callable from compiled code only."""
    options: dict[str, Any] = {**_OPTIONS, "no_cpython_wrapper": True}
    return cast("Function", numba.njit(**options)(function))


@_inner
def _measure_blocks(side: Side, other: Side) -> None:
    clusters, groups = len(side.sizes), len(other.sizes)
    sums, counts, means = side.blocks[0], side.blocks[1], side.blocks[2]
    for k in range(clusters):
        for g in range(groups):
            sums[k, g] = counts[k, g] = 0.0
    if len(side.labels) < len(other.labels):
        for i in range(len(side.labels)):
            for g in range(groups):
                sums[side.labels[i], g] += side.weights[i] * side.sums[g, i]
                counts[side.labels[i], g] += side.weights[i] * side.counts[g, i]
    else:
        for j in range(len(other.labels)):
            for k in range(clusters):
                sums[k, other.labels[j]] += other.weights[j] * other.sums[k, j]
                counts[k, other.labels[j]] += other.weights[j] * other.counts[k, j]
    for k in range(clusters):
        for g in range(groups):
            means[k, g] = sums[k, g] / counts[k, g] if counts[k, g] > EMPTY else 0.0


@_inner
def _fit(side: Side, other: Side) -> float:
    _measure_blocks(side, other)
    fit = 0.0
    for k in range(len(side.sizes)):
        for g in range(len(other.sizes)):
            fit += side.blocks[0, k, g] * side.blocks[2, k, g]
    return fit


@_inner
def _move(side: Side, other: Side, i: int, target: int) -> None:
    origin, weight = side.labels[i], side.weights[i]
    side.labels[i] = target
    side.sizes[origin] -= 1
    side.sizes[target] += 1
    for j in range(len(other.labels)):
        cell = i * side.steps[0] + j * side.steps[1]
        value, count = weight * side.values[cell], weight * side.observed[cell]
        other.sums[origin, j] -= value
        other.sums[target, j] += value
        other.counts[origin, j] -= count
        other.counts[target, j] += count


@_inner
def _measure_distances(side: Side) -> None:
    """Each object's squared distance to each cluster, beyond what no cluster explains."""
    objects, distances, means = len(side.labels), side.distances, side.blocks[2]
    for i in range(objects):
        distances[0, i] = 0.0
    for g in range(means.shape[1]):
        for i in range(objects):
            distances[0, i] += side.sums[g, i] * side.sums[g, i] / max(side.counts[g, i], EMPTY)
    for k in range(1, len(means)):
        for i in range(objects):
            distances[k, i] = distances[0, i]
    for g in range(means.shape[1]):
        for k in range(len(means)):
            mean = means[k, g]
            for i in range(objects):
                distances[k, i] += mean * (mean * side.counts[g, i] - 2 * side.sums[g, i])


@_inner
def _exchange(side: Side, other: Side, heat: float, luck: Floats, turn: int) -> int:
    """Move each object to the cluster where it lowers the criterion most; count the moves.

    With `heat`, it may raise the criterion by heat times an exponential draw from `luck`.
    """
    clusters, groups, objects = len(side.sizes), len(other.sizes), len(side.labels)
    _measure_blocks(side, other)
    _measure_distances(side)
    sums, counts, means, distances = side.blocks[0], side.blocks[1], side.blocks[2], side.distances

    # An object shifts the means that it leaves or joins. Bounding that shift rules out most
    # objects from their distances alone.
    sway = side.blocks[3, :, 0]
    for k in range(clusters):
        sway[k] = 0.0
    for g in range(groups):
        heaviest = 0.0
        for i in range(objects):
            heaviest = max(heaviest, side.weights[i] * side.counts[g, i])
        for k in range(clusters):
            sway[k] = max(sway[k], heaviest / max(counts[k, g], EMPTY))
    own, nearest = distances[clusters], distances[clusters + 1]  # its cluster, and any other
    for i in range(objects):
        nearest[i] = FAR
    for k in range(clusters):
        joining = 1 / (1 + sway[k])
        leaving = 1 / max(1 - sway[k], 1e-12)
        for i in range(objects):
            is_member, distance = side.labels[i] == k, distances[k, i]
            own[i] = distance * leaving if is_member else own[i]
            distances[k, i] = distance = FAR if is_member else distance * joining
            nearest[i] = distance if distance < nearest[i] else nearest[i]

    moves = 0
    for i in range(objects):
        slack = heat * luck[(turn * 7919 + i) % len(luck)] / side.weights[i] if heat else 0.0
        bound = own[i] + slack
        if nearest[i] >= bound or side.sizes[side.labels[i]] == 1:
            continue
        origin, weight = side.labels[i], side.weights[i]
        gain = size = 0.0
        for g in range(groups):
            count, rest = side.counts[g, i], counts[origin, g] - weight * side.counts[g, i]
            if count > EMPTY and rest > EMPTY:
                gap = side.sums[g, i] - count * means[origin, g]
                gain += gap * gap * counts[origin, g] / (count * rest)
                size += count * means[origin, g] * means[origin, g]
        target, least = origin, gain * (1 - 1e-9) - 1e-14 * size + slack
        for k in range(clusters):
            if distances[k, i] < bound:
                cost = 0.0
                for g in range(groups):
                    count = side.counts[g, i]
                    if count > EMPTY and counts[k, g] > EMPTY:
                        gap = side.sums[g, i] - count * means[k, g]
                        cost += gap * gap * counts[k, g] / (count * (counts[k, g] + weight * count))
                if cost < least:
                    target, least = k, cost
        if target != origin:
            moves += 1
            _move(side, other, i, target)
            for k, change in ((origin, -weight), (target, weight)):
                for g in range(groups):
                    sums[k, g] += change * side.sums[g, i]
                    counts[k, g] += change * side.counts[g, i]
                    means[k, g] = sums[k, g] / counts[k, g] if counts[k, g] > EMPTY else 0.0
    return moves


@_inner
def _reseed(side: Side, other: Side, which: float, where: float) -> None:
    """Share one cluster out among the others, and start it anew at a badly fitted object."""
    clusters, objects = len(side.sizes), len(side.labels)
    emptied = int(which * clusters)
    _measure_blocks(side, other)
    _measure_distances(side)
    distances = side.distances
    odds = distances[emptied]
    total = 0.0
    for i in range(objects):
        if side.labels[i] == emptied:
            target = (emptied + 1) % clusters
            for k in range(clusters):
                if k != emptied and distances[k, i] < distances[target, i]:
                    target = k
            _move(side, other, i, target)
    for i in range(objects):
        if side.sizes[side.labels[i]] > 1:
            total += side.weights[i] * (max(distances[side.labels[i], i], 0.0) + 1e-30)
        odds[i] = total
    seed = 0
    while seed < objects - 1 and odds[seed] <= where * total:
        seed += 1
    _move(side, other, seed, emptied)


@_inner
def _nudge(side: Side, other: Side, which: float, where: float) -> None:
    """Put one object in another cluster, whatever that costs."""
    i, clusters = int(which * len(side.labels)), len(side.sizes)
    if side.sizes[side.labels[i]] > 1:
        _move(side, other, i, (side.labels[i] + 1 + int(where * (clusters - 1))) % clusters)


@_inner
def _copy(source: Side, target: Side) -> None:
    for i in range(len(source.labels)):
        target.labels[i] = source.labels[i]
    for k in range(len(source.sizes)):
        target.sizes[k] = source.sizes[k]
    for g in range(len(source.sums)):
        for i in range(len(source.labels)):
            target.sums[g, i] = source.sums[g, i]
            target.counts[g, i] = source.counts[g, i]


@compiled(
    (*[_SIDE] * 4, _VECTOR, _VECTOR, _MATRIX, numba.int64, numba.int64),
    nogil=True,
    **_OPTIONS,
)
def improve(
    rows: Side,
    columns: Side,
    trial_rows: Side,
    trial_columns: Side,
    heats: Floats,
    luck: Floats,
    draws: Floats,
    patience: int,
    most_work: int,
) -> tuple[float, int, bool]:
    """Settle the partition, then disturb it and settle it again, keeping what is no worse.

    The trial sides start as copies. The first settling anneals, one sweep at each of `heats`.
    Each kick uses one row of seven uniform `draws`, and `patience` kicks without a gain end the
    work. Returns the fit, the work done, and whether no single exchange can better the partition.
    """
    n, m = len(rows.labels), len(columns.labels)
    sweep = (n + m + 30) * (len(rows.sizes) + 3) * (len(columns.sizes) + 3)
    best, work, failures, settled = -1.0, 0, 0, False
    for t in range(len(draws)):
        if t > 0:
            _copy(rows, trial_rows)
            _copy(columns, trial_columns)
            kind = draws[t, 0]
            if kind < 0.5 and len(rows.sizes) > 1:
                _reseed(trial_rows, trial_columns, draws[t, 1], draws[t, 2])
            if 0.25 < kind < 0.75 and len(columns.sizes) > 1:
                _reseed(trial_columns, trial_rows, draws[t, 3], draws[t, 4])
            if kind >= 0.75:
                for d in range(1, 3 + 2 * int((kind - 0.75) * 12), 2):
                    _nudge(trial_columns, trial_rows, draws[t, d], draws[t, d + 1])
        turn, ended, limit = 0, False, work + most_work
        while not ended and work < limit:
            heat = heats[turn] if t == 0 and turn < len(heats) else 0.0
            row_moves = _exchange(trial_rows, trial_columns, heat, luck, 2 * turn)
            column_moves = 1
            if turn:  # after a kick the rows adapt first, or the columns would simply step back
                column_moves = _exchange(trial_columns, trial_rows, heat, luck, 2 * turn + 1)
            work += sweep + 6 * (row_moves * (m + 30) + column_moves * (n + 30))
            turn, ended = turn + 1, heat == 0 and row_moves + column_moves == 0
        fit = _fit(trial_rows, trial_columns)
        failures = 0 if fit > best * (1 + 1e-11) else failures + 1
        if fit >= best * (1 - 1e-14):
            best, settled = max(best, fit), ended
            _copy(trial_rows, rows)
            _copy(trial_columns, columns)
        if failures >= patience or work >= most_work:
            break
    return best, work, settled
