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
