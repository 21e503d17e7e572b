"""How fast a run's search went, so that Compare need not make it again."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from fuzzydesk.engines.core.progress import Fit, Progress, Stage


@dataclass
class Pace:
    seconds: float = 0.0
    gains: list[tuple[float, float]] = field(default_factory=list)  # seconds, and the criterion

    def timed(self, steps: Iterable[Progress[Fit]]) -> Iterator[Progress[Fit]]:
        """Only the engine's time counts, and only once the size has been chosen."""
        resumed = time.perf_counter()
        for step in steps:
            if step.stage is not Stage.CHOOSE:
                self.seconds += time.perf_counter() - resumed
            searched = step.criterion if step.stage is Stage.SEARCH else None
            if searched is not None and (not self.gains or searched < self.gains[-1][1]):
                self.gains.append((self.seconds, searched))
            yield step
            resumed = time.perf_counter()
