"""pandas, imported on its first use, so that neither the window nor a command waits in vain."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["pd"]


class _Pandas:
    """`importlib.util.LazyLoader` is not safe among threads before Python 3.12."""

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module("pandas"), name)


if TYPE_CHECKING:
    import pandas as pd
else:
    pd = _Pandas()
