"""Imports that a run and its workbook will wait for, unless they are made ahead."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from fuzzydesk.methods.method import Method


def preload(methods: Iterable[Method[Any]]) -> None:
    import_module("pandas")
    for method in methods:
        method.load()
    for name in ("scipy.spatial", "fuzzydesk.files.workbook.book"):
        import_module(name)
