"""Imports that a run and its workbook will wait for, unless they are made ahead."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from fuzzydesk.methods.method import Method


def preload(methods: Iterable[Method[Any]], *others: str) -> None:
    own = (name for method in methods for name in method.slow_modules)
    for name in (*others, *own, "fuzzydesk.files.workbook.book"):
        import_module(name)
