"""Long runs of text, kept without an object for each: a million labels take 16 MB, not 70."""

from contextlib import suppress
from typing import Any, cast

import numpy as np

from fuzzydesk.arrays import Objects, pieces

LONG = 20_000
_PACKED = np.dtypes.StringDType(na_object=None, coerce=False)


def packed(texts: Objects, longer_than: int = LONG) -> Objects:
    """Read the result like any array of objects. `astype(object)` makes it editable."""
    if len(texts) <= longer_than:
        return texts.astype(object, copy=False)
    if texts.dtype == object:
        with suppress(ValueError):  # it holds dates, or broken characters
            return _joined([texts], _PACKED)
    return texts


class Pile:
    """Collects cells into one array, packing them as it goes."""

    def __init__(self) -> None:
        self._parts: list[Objects] = []
        self._loose: list[Any] = []
        self.count = 0

    def extend(self, cells: list[Any]) -> None:
        self._loose += cells
        self.count += len(cells)
        if len(self._loose) > LONG:
            self._parts.append(packed(_objects(self._loose)))
            self._loose = []

    def array(self) -> Objects:
        last = _objects(self._loose)
        parts = [*self._parts, packed(last, -1) if self._parts else last]
        return _joined(parts, _PACKED if all(own.dtype == _PACKED for own in parts) else object)


def _objects(cells: list[Any]) -> Objects:
    return np.fromiter(cells, object, len(cells))


def _joined(parts: list[Objects], kind: Any) -> Objects:
    """A piece at a time, so that the window runs in between."""
    whole, done = np.empty(sum(map(len, parts)), dtype=kind), 0
    for part in parts:
        for block in pieces(len(part), 2):
            whole[done + block.start : done + block.stop] = part[block]
        done += len(part)
    return cast("Objects", whole)
