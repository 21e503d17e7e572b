"""Names for the kinds of array that pass between the layers."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Objects = NDArray[np.object_]


def evenly(count: int, most: int) -> Ints:
    """At most `most` evenly spaced indexes below `count`."""
    taken = min(count, most)
    return np.arange(taken, dtype=np.int64) * count // max(taken, 1)


def order_statistics(values: Floats, most: int) -> Floats:
    """At most `most` rows with each column's distribution, whatever the order of the rows.

    Only for judging columns one by one: the cells of a row no longer belong together.
    """
    if len(values) <= most:
        return values
    places = np.linspace(0, len(values) - 1, most).round().astype(np.int64)
    return np.array([np.sort(column)[places] for column in values.T]).T


def column_ends(values: Floats) -> Floats:
    """Each column's lowest and highest value, (2, m); NaN for a column without any."""
    values = np.asarray(values, dtype=np.float64)
    n, m = values.shape
    fold = min(max(1, 1024 // max(m, 1)), max(n, 1))  # numpy reduces long rows much faster
    whole = n - n % fold
    folded = values[:whole].reshape(whole // fold, fold * m)
    return np.array(
        [
            end.reduce(
                np.vstack([end.reduce(folded, initial=np.nan).reshape(fold, m), values[whole:]])
            )
            for end in (np.fmin, np.fmax)
        ]
    )


def rising(indexes: Ints) -> bool:
    return bool((indexes[1:] > indexes[:-1]).all())


def tally(flags: Flags, axis: int) -> Ints:
    """As `flags.sum(axis)`, but several times faster for a tall table stored by columns."""
    if axis == 0 and len(flags) > flags.shape[1]:
        return np.array([np.count_nonzero(column) for column in flags.T], dtype=np.int64)
    counts = flags.view(np.uint8).sum(axis=axis, dtype=np.min_scalar_type(flags.shape[axis]))
    return np.asarray(counts, dtype=np.int64)


def as_slice(indexes: Ints) -> Ints | slice:
    """A slice if they rise in equal steps, since that copies nothing."""
    step = int(indexes[1] - indexes[0]) if len(indexes) > 1 else 1
    regular = len(indexes) and step > 0 and (indexes[1:] - indexes[:-1] == step).all()
    return slice(indexes[0], indexes[-1] + 1, step) if regular else indexes


def rows_of(values: Floats, rows: Ints) -> Floats:
    """The `rows`; with no copy if they are all there are, in their order."""
    return values if len(rows) == len(values) and rising(rows) else values[rows]


def pieces(count: int, width: int, cells: int = 100_000) -> list[slice]:
    """Runs of `count` lines that hold about `cells` each, which keeps scratch arrays small."""
    step = 1 + cells // max(width, 1)
    return [slice(start, min(start + step, count)) for start in range(0, count, step)]


def paired_correlations(left: Floats, right: Floats) -> Floats:
    """Of each line of `left` with the same line of `right`, where both have values."""
    both = np.isfinite(left) & np.isfinite(right)
    with np.errstate(all="ignore"):
        left, right = (
            np.where(both, own - (own.sum(axis=1, where=both) / both.sum(axis=1))[:, None], 0)
            for own in (left, right)
        )
        return np.asarray(
            (left * right).sum(axis=1) / np.sqrt((left**2).sum(axis=1) * (right**2).sum(axis=1))
        )
