"""Work shared among the cores. Results keep their order, so they never depend on the machine."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache, reduce
from itertools import chain
from operator import iadd
from threading import Lock
from typing import TypeVar

import numpy as np
from threadpoolctl import OpenBLASController, ThreadpoolController

from fuzzydesk.arrays import Floats, pieces

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

WORKERS = min(os.cpu_count() or 1, 8)
BLOCK_CELLS = 300_000  # 2.4 MB, about a core's share of the outer cache
LEAST_BLAS_CELLS = 40_000  # below this, BLAS starts no threads of its own
LEAST_SHARED_CELLS = 160_000  # below this, handing work to threads costs more than it saves


@cache
def _pool(process: int, name: str) -> ThreadPoolExecutor:
    """Pools for each process: a forked child does not inherit its parent's threads."""
    return ThreadPoolExecutor(WORKERS, thread_name_prefix=name)


class _BlasLimit:
    """BLAS's own threads would fight ours for the cores. The limit is global, hence the count."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._users = 0
        self._restore = ExitStack()
        self._controller: ThreadpoolController | None = None

    @contextmanager
    def __call__(self) -> Iterator[None]:
        with self._lock:
            self._controller = self._controller or ThreadpoolController().select(user_api="blas")
            if not self._users:
                self._restore.callback(self._controller.limit(limits=1).restore_original_limits)
                # Or only this thread could lift the limit, and another may be the last to leave.
                OpenBLASController.clear_controlling_thread()
            self._users += 1
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                if not self._users:
                    self._restore.close()
                    OpenBLASController.clear_controlling_thread()


one_blas_thread = _BlasLimit()


def meanwhile(work: Callable[[Item], Outcome], item: Item) -> Future[Outcome]:
    return _pool(os.getpid(), "engine").submit(work, item)


def in_order(
    work: Callable[[Item], Outcome],
    items: Iterable[Item],
    ahead: int = WORKERS,
    pool: str = "engine",
) -> Generator[Outcome, None, None]:
    """`map` on all cores, at most `ahead` items ahead, so `items` may be endless."""
    pending: deque[Future[Outcome]] = deque()
    with one_blas_thread():
        try:
            for item in items:
                pending.append(_pool(os.getpid(), pool).submit(work, item))
                if len(pending) > ahead:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()


def side_by_side(work: Callable[[Item], Outcome], items: Iterable[Item]) -> Iterator[Outcome]:
    """For whole fits. They wait for the engines' threads, and so must not occupy them."""
    return in_order(work, items, pool="fit")


def in_blocks(work: Callable[[slice], Outcome], rows: int, width: int) -> list[Outcome]:
    """`work` on blocks of rows that fit the processor's outer cache."""
    return list(_by_block(work, rows, width))


def in_pieces(work: Callable[[slice], Outcome], count: int, length: int) -> list[Outcome]:
    """`work` on a few of `count` columns at a time. It takes no products, and may be light."""
    parts = pieces(count, 2 * length)
    if count * length < 2 * BLOCK_CELLS or len(parts) < 2:
        return list(map(work, parts))
    shares = np.array_split(np.arange(len(parts)), WORKERS)
    done = in_order(lambda share: [work(parts[own]) for own in share], shares)
    return list(chain.from_iterable(done))


def summed(work: Callable[[slice], Floats], rows: int, width: int) -> Floats:
    """The sum of `in_blocks`, without keeping each block's share: on wide tables they are large."""
    return reduce(iadd, _by_block(work, rows, width))


def _by_block(work: Callable[[slice], Outcome], rows: int, width: int) -> Iterable[Outcome]:
    if rows * width < LEAST_BLAS_CELLS:
        return [work(slice(0, rows))]
    if rows * width < LEAST_SHARED_CELLS or rows < 2:
        with one_blas_thread():
            return [work(slice(0, rows))]
    count = -(-rows // max(16, BLOCK_CELLS // width))
    count += count % 2
    blocks = (slice(rows * i // count, rows * (i + 1) // count) for i in range(count))
    return in_order(work, blocks, ahead=2 * WORKERS)
