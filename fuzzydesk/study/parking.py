"""The memberships of large results that are not selected wait in temporary files."""

import mmap
import tempfile
from typing import Any

import numpy as np

from fuzzydesk.arrays import Floats
from fuzzydesk.engines.hierarchy.fit import HierarchyFit
from fuzzydesk.study.result import Fit, with_row_memberships

BULKY_BYTES = 3_000_000


def _file_behind(array: Any) -> mmap.mmap | None:
    while isinstance(array, np.ndarray | memoryview):
        array = array.base if isinstance(array, np.ndarray) else array.obj
    return array if isinstance(array, mmap.mmap) else None


def is_bulky(fit: Fit) -> bool:
    if isinstance(fit, HierarchyFit) and fit.rows is None:
        return False
    memberships = fit.main.memberships if isinstance(fit, HierarchyFit) else fit.row_memberships
    return memberships.nbytes > BULKY_BYTES and not _file_behind(memberships)


def parked(fit: Fit) -> Fit:
    """The same fit, read from the disk when it is used. It stays in memory if the disk is full."""
    try:
        return with_row_memberships(fit, _on_disk)
    except OSError:
        return fit


def _on_disk(array: Floats) -> Floats:
    with tempfile.TemporaryFile() as stream:  # it has no name, and goes with its last user
        for cluster in array.T:
            stream.write(np.ascontiguousarray(cluster).data)
        stream.flush()
        content = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)
    return np.frombuffer(content).reshape(array.shape[::-1]).T


def let_go(array: Any) -> None:
    """Give back the memory that reading a parked array took."""
    if (content := _file_behind(array)) and hasattr(mmap, "MADV_DONTNEED"):
        content.madvise(mmap.MADV_DONTNEED)
