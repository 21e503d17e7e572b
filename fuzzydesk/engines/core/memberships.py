"""From distances to memberships: the one rule that all the engines share.

Inside the engines, clusters are the first axis, which makes sums over clusters fast.
"""

import numpy as np

from fuzzydesk.arrays import Flags, Floats, Ints, pieces, rising
from fuzzydesk.parallel import in_blocks

COLLAPSED_CRISPNESS = 0.2  # below this, memberships are too near 1/K to tell clusters apart
ROUNDING = 1e-13  # the relative error of a distance expanded as x² − 2xv + v²
SINGLE_ROUNDING = 1e-6  # the same in single precision
LEAST_SINGLE_LOGARITHM = -40.0  # of a membership; products of less underflow, which is slow


def from_distances(
    distances: Floats, squares: Floats, fuzzifier: float, out: Floats | None = None
) -> tuple[Floats, Floats]:
    """Memberships p ∝ d^(−1/(s−1)) and their powers p^s, both (K, n). Those are put in `distances`.

    `squares` (n,) is the size of the terms that the distances were expanded from; a distance
    within their rounding error is zero, and its object belongs only to the clusters at zero.
    """
    shares = np.empty_like(distances) if out is None else out
    nearest = np.minimum.reduce(distances)
    if fuzzifier == 1:
        distances[:] = first_marked(distances == nearest)
        shares[:] = distances
        return shares, distances
    single = distances.dtype == np.float32
    floor = (SINGLE_ROUNDING if single else ROUNDING) * squares
    if np.count_nonzero(close := nearest <= floor):
        singular = np.flatnonzero(close)
        touching = distances[:, singular] <= floor[singular]
        distances[:, singular] = np.where(touching, 1.0, np.inf)
        nearest[singular] = 1.0
    # Ratios to the nearest cluster are at most 1, so no power of them can overflow.
    ratios = np.divide(nearest, distances, out=distances)
    if fuzzifier == 2:
        np.multiply(ratios, 1 / ratios.sum(axis=0), out=shares)
        return shares, np.square(shares, out=ratios)
    with np.errstate(divide="ignore"):  # log and exp together are faster than a power
        np.log(ratios, out=shares)
    shares *= 1 / (fuzzifier - 1)
    if single:
        np.maximum(shares, LEAST_SINGLE_LOGARITHM, out=shares)
    totals = np.add.reduce(np.exp(shares, out=shares))
    shares *= 1 / totals
    # p^s = p · p^(s−1), and p^(s−1) is the ratio again: one power for each object, not K.
    ratios *= shares
    factors = np.log(totals, out=totals)
    factors *= 1 - fuzzifier
    ratios *= np.exp(factors, out=factors)
    return shares, ratios


def first_marked(marks: Flags) -> Flags:
    """Keep only the first mark of each object in (K, n). Faster than an argmax down the columns."""
    if np.count_nonzero(marks) > np.count_nonzero(marks.any(axis=0)):
        tied = np.flatnonzero(marks.sum(axis=0) > 1)
        marks[:, tied] &= marks[:, tied].cumsum(axis=0) == 1
    return marks


def hard(memberships: Floats) -> Flags:
    """Each object of (K, n) wholly in its cluster of highest membership."""
    return first_marked(memberships == memberships.max(axis=0))


def one_hot(labels: Ints, count: int) -> Floats:
    """Crisp memberships (K, n)."""
    return np.asarray(labels == np.arange(count)[:, None], dtype=np.float64)


def labels_of(memberships: Floats) -> Ints:
    """The cluster of highest membership for each row of (n, K); −1 where there is none."""
    labels = np.empty(len(memberships), dtype=np.int64)
    numbers = np.arange(1, memberships.shape[1] + 1, dtype=np.int32)[:, None]

    def work(block: slice) -> None:
        part = memberships[block]
        if part.flags.c_contiguous:
            labels[block] = np.where(np.isnan(part[:, 0]), -1, part.argmax(axis=1))
        else:  # argmax would copy it to turn it. NaN equals nothing, and so gives −1
            labels[block] = (hard(part.T) * numbers).max(axis=0) - 1

    in_blocks(work, *memberships.shape)
    return labels


def reordered(memberships: Floats, order: Ints) -> Floats:
    """Put the clusters of (K, n) in `order`, in place."""
    for block in pieces(*memberships.T.shape):
        memberships[:, block] = memberships[order, block]
    return memberships


def spread_out(memberships: Floats, places: Ints, count: int) -> Floats:
    """(K, n) for the objects that took part, as (count, K) with NaN for the others."""
    if len(places) == count and rising(places):
        return memberships.T
    full = np.full((len(memberships), count), np.nan).T
    full[places] = memberships.T
    return full


def crispness(memberships: Floats, weights: Floats | None = None) -> float:
    """The normalised partition coefficient of (K, n): 1 when crisp, 0 when all are 1/K."""
    count = len(memberships)
    if count == 1:
        return 1.0
    squares = np.einsum("ki,ki->i", memberships, memberships)
    coefficient = squares.mean() if weights is None else squares @ weights / weights.sum()
    return float((count * coefficient - 1) / (count - 1))


def clusters_in_use(memberships: Floats) -> int:
    return int(np.count_nonzero(hard(memberships).any(axis=1)))


def has_collapsed(memberships: Floats) -> bool:
    """Whether memberships (K, n) have lost a cluster or sunk close to 1/K."""
    return (
        clusters_in_use(memberships) < len(memberships)
        or crispness(memberships) < COLLAPSED_CRISPNESS
    )
