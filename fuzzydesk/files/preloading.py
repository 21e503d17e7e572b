"""Imports that a run and its workbook will wait for, unless they are made ahead."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from fuzzydesk.methods.method import Method

FOR_EVERY_TABLE = ("scipy.special", "fuzzydesk.files.workbook.book")
FOR_SOME_TABLES = ("pandas", "scipy.spatial")


def preload(methods: Iterable[Method[Any]], first: Iterable[str] = ()) -> None:
    for name in first:
        import_module(name)
    for method in methods:
        method.load()
    for name in FOR_EVERY_TABLE:
        import_module(name)
