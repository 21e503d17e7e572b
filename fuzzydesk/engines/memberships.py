"""From distances to memberships: the one rule that all the engines share.

Inside the engines, clusters are the first axis, which makes sums over clusters fast.
"""

import numpy as np

from fuzzydesk.arrays import Floats, Ints

ROUNDING = 1e-13


def from_distances(distances: Floats, squares: Floats, fuzzifier: float) -> tuple[Floats, Floats]:
    """Memberships p ∝ d^(−1/(s−1)) and their powers p^s, both (K, n). Overwrites `distances`.

    `squares` (n,) is the size of the terms that the distances were expanded from; a distance
    within their rounding error is zero, and its object belongs only to the clusters at zero.
    """
    if fuzzifier == 1:
        crisp = one_hot(distances.argmin(axis=0), len(distances))
        return crisp, crisp.copy()
    nearest = distances.min(axis=0)
    floor = ROUNDING * squares
    singular = np.flatnonzero(nearest <= floor)
    if len(singular):
        touching = distances[:, singular] <= floor[singular]
        distances[:, singular] = np.where(touching, 1.0, np.inf)
        nearest[singular] = 1.0
    # Ratios to the nearest cluster are at most 1, so no power of them can overflow.
    ratios = np.divide(nearest, distances, out=distances)
    shares = ratios.copy() if fuzzifier == 2 else ratios ** (1 / (fuzzifier - 1))
    scale = 1 / shares.sum(axis=0)
    shares *= scale
    # p^s = p · p^(s−1), and p^(s−1) is the ratio again: one power for each object, not K.
    ratios *= shares
    ratios *= scale ** (fuzzifier - 1)
    return shares, ratios


def one_hot(labels: Ints, count: int) -> Floats:
    """Crisp memberships (K, n)."""
    return np.asarray(labels == np.arange(count)[:, None], dtype=np.float64)


def labels_of(memberships: Floats) -> Ints:
    """The cluster of highest membership for each row of (n, K); −1 where there is none."""
    return np.where(np.isnan(memberships[:, 0]), -1, memberships.argmax(axis=1))


def spread_out(memberships: Floats, places: Ints, count: int) -> Floats:
    """(K, n) for the objects that took part, as (count, K) with NaN for the others."""
    full = np.full((count, len(memberships)), np.nan)
    full[places] = memberships.T
    return full


def crispness(memberships: Floats, weights: Floats | None = None) -> float:
    """The normalised partition coefficient of (K, n): 1 when crisp, 0 when all are 1/K."""
    count = len(memberships)
    if count == 1:
        return 1.0
    coefficient = np.average(np.einsum("ki,ki->i", memberships, memberships), weights=weights)
    return float((count * coefficient - 1) / (count - 1))


def clusters_in_use(memberships: Floats) -> int:
    return int(np.count_nonzero(np.bincount(memberships.argmax(axis=0))))


def has_collapsed(memberships: Floats) -> bool:
    """Whether memberships (K, n) have lost a cluster or sunk close to 1/K."""
    return clusters_in_use(memberships) < len(memberships) or crispness(memberships) < 0.2
