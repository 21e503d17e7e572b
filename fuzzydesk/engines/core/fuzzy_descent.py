"""From a crisp partition to a fuzzy one, at a fuzzifier that the partition survives.

Noise adds to all of a row's distances alike, so memberships sink to 1/K at a fuzzifier that
depends on the table. The automatic one is found by trials, each from the best crisp partition.
"""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, TypeVar

import numpy as np

from fuzzydesk.arrays import Floats, Ints
from fuzzydesk.engines.core.cells import Cells
from fuzzydesk.engines.core.descent import descend
from fuzzydesk.engines.core.lazy import WithMembers
from fuzzydesk.engines.core.memberships import SINGLE_ROUNDING, clusters_in_use, crispness
from fuzzydesk.engines.core.progress import Progress, Stage

FUZZIFIER_GRID = (
    *(1.001, 1.002, 1.003, 1.005, 1.007, 1.01, 1.012, 1.015, 1.02, 1.025, 1.03, 1.035, 1.04),
    *(1.05, 1.06, 1.07, 1.08, 1.1, 1.12, 1.14, 1.17, 1.2, 1.23, 1.26, 1.3, 1.35, 1.4, 1.5),
    *(1.6, 1.8, 2.0),
)
MOST_SWEEPS = 300  # scikit-learn's default for k-means
TOLERANCE = 1e-7  # the criterion's relative change that ends a descent
# A large table's sweeps are slow. Where spare clusters cut a round group, they turn in it for
# hundreds of sweeps, each of which gains less than this; a clear minimum is reached within a few.
LARGE_CELLS, CRAWLING, FEW_SWEEPS = 1e6, 1e-5, 8
# Fuzzifiers are tried on a sample of this many cells, within these bounds on its rows.
TRIAL_CELLS, TRIAL_ROWS_PER_CLUSTER, FEWEST_TRIAL_ROWS, MOST_TRIAL_ROWS = 120_000, 30, 200, 4000
LEAST_CRISPNESS = 0.5  # the normalised partition coefficient that a partition must keep
LEAST_PEAK = 0.6  # the membership that some member must keep; two clusters that coincide give 0.5
HOPELESS_CRISPNESS = 0.3  # a trial that sinks below this is abandoned
MOST_VAF_LOST = 0.01  # the share of the crisp VAF that the fuzzy fit's labels may lose
GAIN_KEPT = 0.8  # the share of the best gain over the crisp fit that a fuzzifier must keep
NEGLIGIBLE_GAIN = 1e-3  # as a share of what the crisp fit explains
BACK_OFF = (0, 1, 3, 6, 12, 20)  # steps down the grid, if all the rows fail where the sample held
ROUNDING_RISE = 1e-9  # a relative rise of the criterion that rounding can cause
MEMBERSHIP_WORK, LEAST_SINGLE_WORK = 8, 40_000  # in cells; a smaller sweep is mostly overhead
MOST_SINGLE_ERROR = 1e-3  # as a share of the criterion


State = TypeVar("State", bound=WithMembers)
Fit = TypeVar("Fit")


@dataclass(frozen=True)
class FuzzyDescent(Generic[State, Fit]):
    """Alternating optimisation, from the steps that a partitioning engine supplies."""

    sweep: Callable[[Cells, State, float], State]
    hardened: Callable[[Cells, State], State]
    restricted: Callable[[Cells, State, Ints], tuple[Cells, State]]
    """From a sample of the rows, and their places: what to try fuzzifiers on, and from where."""
    fuzzy_residual: Callable[[Cells, State], float]
    finished: Callable[[Cells, State, float, tuple[float, ...]], Fit]
    most_sweeps: int
    tolerance: float
    single_sweep: Callable[[Cells, State, float], State] | None = None  # in single precision
    crawling: float = 0.0  # a relative gain that ends the descent, after a few exact sweeps

    def descent(
        self, cells: Cells, start: State, fuzzifier: float, history: tuple[float, ...] = ()
    ) -> Generator[Progress[Fit], None, State]:
        """Sweep from `start` until the criterion settles; return the last state."""
        for state in self.sweeps(cells, start, fuzzifier):
            history = (*history, cells.in_source_units(state.criterion))
            fit = partial(self.finished, cells, state, fuzzifier, history)
            yield Progress(Stage.DESCENT, 0.99 - 0.19 * 0.9 ** len(history), fit, history[-1])
        yield Progress(Stage.DESCENT, 1.0, fit)
        return state

    def crisp_descent(
        self, cells: Cells, start: State, fraction: float, tolerance: float
    ) -> Generator[Progress[Fit], None, tuple[State, Callable[[], Fit]]]:
        """Settle on all the rows a partition that was found on a sample of them."""
        history: tuple[float, ...] = ()
        for state in replace(self, tolerance=tolerance).sweeps(cells, start, 1.0):
            history = (*history, cells.in_source_units(state.criterion))
            fit = partial(self.finished, cells, state, 1.0, history)
            yield Progress(Stage.SEARCH, fraction, fit, history[-1])
        return state, fit

    def extended(self, cells: Cells, state: State) -> Fit:
        """A sample's crisp partition, with every row in its nearest cluster."""
        state = self.sweep(cells, state, 1.0)
        return self.finished(cells, state, 1.0, (cells.in_source_units(state.criterion),))

    def automatic(
        self, cells: Cells, crisp: State, crisp_fit: Callable[[], Fit], random: np.random.Generator
    ) -> Iterator[Progress[Fit]]:
        """Bisect the grid for the largest fuzzifier that `crisp` survives, and descend there."""
        size = max(
            TRIAL_CELLS // cells.shape[1],
            TRIAL_ROWS_PER_CLUSTER * len(crisp.members),
            FEWEST_TRIAL_ROWS,
        )
        sample = cells.sample(min(size, MOST_TRIAL_ROWS), random)
        sample, start = self.restricted(sample, crisp, cells.places(sample.rows))
        slack = NEGLIGIBLE_GAIN * (sample.variation - start.criterion)
        low, high, most_gain = -1, len(FUZZIFIER_GRID), 0.0
        while high - low > 1:
            middle = (low + high) // 2
            for state in self.sweeps(sample, start, FUZZIFIER_GRID[middle]):
                yield Progress(
                    Stage.FUZZIFIER, 0.8 - 0.2 * (high - low) / len(FUZZIFIER_GRID), crisp_fit
                )
                if min(map(crispness, state.modes)) < HOPELESS_CRISPNESS:
                    break
            # The fuzzy fit gains on the crisp one at first; too much fuzziness undoes that.
            gain = self._gain(sample, start, state)
            most_gain = max(most_gain, gain)
            low, high = (middle, high) if gain >= GAIN_KEPT * most_gain - slack else (low, middle)
        for index in (low - down for down in BACK_OFF if low >= down):
            state = yield from self.descent(cells, crisp, FUZZIFIER_GRID[index])
            if sample is cells or self._gain(cells, crisp, state) > -np.inf:
                return
            yield Progress(Stage.FUZZIFIER, 0.8, crisp_fit)
        yield Progress(Stage.FUZZIFIER, 1.0, crisp_fit)

    def sweeps(self, cells: Cells, start: State, fuzzifier: float) -> Iterator[State]:
        """Most of the way in single precision, which is twice as fast, and the rest in double."""

        def step(before: State) -> State:
            """Near the minimum, rounding can make a sweep a hair worse; it is then not taken."""
            after = self.sweep(cells, before, fuzzifier)
            rise = after.criterion - before.criterion
            return (
                before
                if before is not rough and 0 < rise < ROUNDING_RISE * after.criterion
                else after
            )

        rough, left = start, self.most_sweeps
        for rough in self._rough_sweeps(cells, start, fuzzifier):
            left -= 1
            yield rough
        before = np.inf
        for done, state in enumerate(descend(step, rough, left, self.tolerance), 1):
            yield state
            gain, before = abs(before - state.criterion), state.criterion
            if done >= FEW_SWEEPS and gain < self.crawling * before:
                return

    def _rough_sweeps(self, cells: Cells, state: State, fuzzifier: float) -> Iterator[State]:
        """Their criteria are upper bounds, so that the exact ones that follow are lower."""
        work = cells.shape[0] * (cells.shape[1] + MEMBERSHIP_WORK * len(state.members))
        if self.single_sweep is None or work < LEAST_SINGLE_WORK:
            return
        error, bound = SINGLE_ROUNDING * cells.squares, np.inf
        for _ in range(self.most_sweeps - 1):  # the last, at least, is exact
            state = self.single_sweep(cells, state, fuzzifier)
            if error > MOST_SINGLE_ERROR * state.criterion or state.criterion > bound:
                return  # the clusters are too tight for single precision
            gain, bound = bound - state.criterion - error, min(bound, state.criterion + error)
            yield replace(state, criterion=bound)
            if self.tolerance and gain <= self.tolerance * bound + error:
                return  # early enough that rounding has no say in when the descent ends

    def _gain(self, cells: Cells, crisp: State, state: State) -> float:
        """How much more the fuzzy fit explains; −∞ if the partition has not survived."""
        slack, in_use = 1e-9 * cells.variation, list(map(clusters_in_use, crisp.modes))
        state = state.worked_out()
        if not (
            all(_own_clusters(now) >= then for now, then in zip(state.modes, in_use, strict=True))
            and min([crispness(state.modes[0], cells.weights), *map(crispness, state.modes[1:])])
            >= LEAST_CRISPNESS
            and self.hardened(cells, state).criterion - crisp.criterion
            <= MOST_VAF_LOST * (cells.variation - crisp.criterion) + slack
        ):
            return -np.inf
        gain = crisp.criterion - self.fuzzy_residual(cells, state)
        return gain if gain >= -slack else -np.inf


def _own_clusters(memberships: Floats) -> int:
    """How many have a member that is clearly theirs."""
    return int(np.count_nonzero(memberships.max(axis=1) >= LEAST_PEAK))
