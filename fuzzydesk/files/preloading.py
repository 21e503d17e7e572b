"""Imports that a run and its workbook will wait for, unless they are made ahead."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from fuzzydesk.methods.method import Method

FOR_SOME_TABLES = ("pandas", "scipy.spatial")
FOR_THE_WORKBOOK = ("scipy.special", "fuzzydesk.files.workbook.book")


def preload(wanted: Iterable[Method[Any] | str]) -> None:
    """Methods, and modules by their names."""
    for own in wanted:
        if isinstance(own, str):
            import_module(own)
        else:
            own.load()
