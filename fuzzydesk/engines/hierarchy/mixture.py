"""Clusters with a shape, and the score that compares sets of them.

A cluster is a Student-t cloud: its heavy tails keep a few far rows from earning a cluster.
"""

from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from math import lgamma, log, pi

import numpy as np

from fuzzydesk.arrays import Floats, Ints

TAILS = 16.0  # degrees of freedom


class Shape(Enum):
    """The form of the covariance, and whether all clusters share it."""

    ROUND_SHARED = "round", True
    ROUND = "round", False
    DIAGONAL_SHARED = "diagonal", True
    DIAGONAL = "diagonal", False
    FULL_SHARED = "full", True
    FULL = "full", False
    SCALED = "scaled", False  # one full shape, at each cluster's own size

    def parameters(self, clusters: int, width: int) -> float:
        form, shared = self.value
        if form == "scaled":
            return Shape.FULL_SHARED.parameters(clusters, width) + clusters - 1
        own = {"round": 1, "diagonal": width, "full": width * (width + 1) / 2}[form]
        return clusters * (width + 1) - 1 + own * (1 if shared else clusters)


@cache
def _pairs(width: int) -> tuple[Ints, ...]:
    return tuple(np.triu_indices(width))


class Points:
    """Rows in few dimensions, with their products, so that each step is two matrix products."""

    def __init__(self, values: Floats, weights: Floats | None = None, tails: float = TAILS) -> None:
        self.values, self.tails = values, tails
        self.weights = np.ones(len(values)) if weights is None else weights
        self.width = values.shape[1]
        self.pairs = _pairs(self.width)
        columns = values.T
        self.terms = np.vstack(
            [np.ones((1, len(values))), columns, columns[self.pairs[0]] * columns[self.pairs[1]]]
        )

    @cached_property
    def size(self) -> float:
        return float(self.weights.sum())

    def scatter(self, weights: Floats) -> tuple[Floats, Floats]:
        """For weights (K, n): the means (K, d), and the sums of squares about them (K, d, d)."""
        totals, width, (first, second) = weights @ self.terms.T, self.width, self.pairs
        mass = totals[:, :1] + 1e-12
        means = totals[:, 1 : width + 1] / mass
        scatter = np.empty((len(totals), width, width))
        products = totals[:, width + 1 :] - mass * means[:, first] * means[:, second]
        scatter[:, first, second] = scatter[:, second, first] = products
        return means, scatter


@dataclass(frozen=True)
class Mixture:
    shape: Shape
    sizes: Floats  # (K,)
    means: Floats  # (K, d)
    covariances: Floats  # (K, d, d)

    def __len__(self) -> int:
        return len(self.sizes)

    def measure(self, points: Points) -> tuple[Floats, Floats]:
        """Each row's log-closeness to each cluster, and its pull on it; both (K, n)."""
        tails = points.tails
        width, (first, second) = points.width, points.pairs
        covariances = self.covariances[:1] if self.shape.value[1] else self.covariances
        precisions = np.linalg.inv(covariances) / tails
        lines = (precisions @ self.means[:, :, None])[:, :, 0]
        factors = np.empty((len(self), len(points.terms)))
        factors[:, 0] = 1 + (lines * self.means).sum(axis=1)
        factors[:, 1 : width + 1] = -2 * lines
        factors[:, width + 1 :] = precisions[:, first, second] * np.where(first == second, 1, 2)
        # Single precision is ample from here on, and its logarithm is several times as fast.
        reach = np.clip(factors @ points.terms, 1, 1e30).astype(np.float32)
        constant = lgamma((tails + width) / 2) - lgamma(tails / 2) - width / 2 * log(tails * pi)
        levels = (
            np.log(self.sizes / self.sizes.sum()) - np.linalg.slogdet(covariances)[1] / 2 + constant
        )
        closeness = np.log(reach)
        closeness *= -(tails + width) / 2
        closeness += levels[:, None].astype(np.float32)
        return closeness, np.divide((tails + width) / tails, reach, out=reach)


@dataclass(frozen=True)
class Fitted:
    mixture: Mixture
    memberships: Floats  # (K, n)
    likelihood: float  # its logarithm
    entropy: float
    penalty: float

    def __len__(self) -> int:
        return len(self.mixture)

    @property
    def score(self) -> float:
        """ICL: the misfit, plus charges for overlap and for parameters. Lowest wins."""
        return -self.likelihood + self.entropy + self.penalty


def estimate(points: Points, memberships: Floats, pulls: Floats | float, shape: Shape) -> Mixture:
    weighted = memberships * points.weights.astype(memberships.dtype)
    sizes = weighted.sum(axis=1, dtype=np.float64) + 1e-6
    (means, scatter), width = points.scatter((weighted * pulls).astype(np.float64)), points.width
    form, shared = shape.value
    if form in ("round", "diagonal"):
        spreads = np.maximum(np.diagonal(scatter, axis1=1, axis2=2), 0)
        scatter = (spreads.mean(axis=1, keepdims=True) if form == "round" else spreads)[
            :, :, None
        ] * np.eye(width)
    pooled = scatter.sum(axis=0) / max(points.size - len(sizes), 1)
    pooled += np.diag(1e-4 * np.diag(pooled) + 1e-6 * np.trace(pooled) / width + 1e-10)
    if form == "scaled":
        volumes = np.maximum(np.einsum("kij,ij->k", scatter, np.linalg.inv(pooled)), 0) / width
        scatter = volumes[:, None, None] * pooled
    # A small cluster leans on the pooled shape, or a few rows in line would look infinitely dense.
    prior = 2.5 + (width / 4 if form == "full" else 0)
    covariances = (
        np.broadcast_to(pooled, scatter.shape)
        if shared
        else (scatter + prior * pooled) / (sizes + prior)[:, None, None]
    )
    return Mixture(shape, sizes, means, covariances)


def shares_of(closeness: Floats) -> tuple[Floats, Floats]:
    """Memberships (K, n), and the logarithm of each row's total closeness."""
    top = closeness.max(axis=0)
    shares = np.exp(np.maximum(closeness - top, -60))
    total = shares.sum(axis=0)
    shares /= total
    return shares, np.log(total) + top


def refine(points: Points, memberships: Floats, shape: Shape, steps: int) -> Fitted:
    """Let the shapes and the memberships adapt to each other."""
    before = -np.inf
    pulls: Floats | float = 1.0
    for _ in range(steps):
        mixture = estimate(points, memberships, pulls, shape)
        closeness, pulls = mixture.measure(points)
        memberships, totals = shares_of(closeness)
        likelihood = float(totals @ points.weights)
        if likelihood - before < 2e-4 * points.size:
            break
        before = likelihood
    entropy = likelihood - float(np.einsum("ki,ki->i", memberships, closeness) @ points.weights)
    penalty = shape.parameters(len(mixture), points.width) * log(max(points.size, 2)) / 2
    return Fitted(mixture, memberships, likelihood, entropy, penalty)


def best_shape(
    points: Points, memberships: Floats, shapes: list[Shape]
) -> tuple[Fitted, list[Shape]]:
    """The best fit from these memberships, and the shapes from best to worst."""
    if len(memberships) == 1:  # one cloud has nothing to share
        shapes = [Shape.ROUND, Shape.DIAGONAL, Shape.FULL]
    fits = sorted(
        (refine(points, memberships, shape, 2) for shape in shapes), key=lambda fit: fit.score
    )
    rivals = [fit for fit in fits[:2] if fit.score - fits[0].score < 0.15 * points.size]
    best = min(
        (refine(points, fit.memberships, fit.mixture.shape, 6) for fit in rivals),
        key=lambda fit: fit.score,
    )
    return best, [fit.mixture.shape for fit in fits]
