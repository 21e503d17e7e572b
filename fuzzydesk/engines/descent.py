"""Repeating a step until the criterion settles, and choosing the fuzzifier to do it at."""

from collections.abc import Callable, Generator, Iterator
from typing import Protocol, TypeVar

LADDER = (
    *(1.001, 1.002, 1.003, 1.005, 1.007, 1.01, 1.012, 1.015, 1.02, 1.025, 1.03, 1.035, 1.04),
    *(1.05, 1.06, 1.07, 1.08, 1.1, 1.12, 1.14, 1.17, 1.2, 1.23, 1.26, 1.3, 1.35, 1.4, 1.5),
    *(1.6, 1.8, 2.0),
)


class Measured(Protocol):
    @property
    def criterion(self) -> float: ...


State = TypeVar("State", bound=Measured)
Record = TypeVar("Record")


def descend(
    step: Callable[[State], State], state: State, most_steps: int, tolerance: float
) -> Iterator[State]:
    """Each state after `state`, until the criterion's relative change is below `tolerance`."""
    before = None
    for _ in range(most_steps):
        state = step(state)
        yield state
        if before is not None and tolerance and before - state.criterion <= tolerance * before:
            return
        before = state.criterion


def largest_fuzzifier(
    survives: Callable[[float], Generator[Record, None, bool]],
) -> Generator[Record, None, list[float]]:
    """Bisect the ladder for the largest fuzzifier that the clusters survive.

    Returns that fuzzifier and smaller ones to fall back on; none, if only crisp clusters hold.
    """
    low, high = -1, len(LADDER)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if (yield from survives(LADDER[middle])) else (low, middle)
    return [LADDER[low - down] for down in (0, 1, 3, 6, 12, 20) if low - down >= 0]
