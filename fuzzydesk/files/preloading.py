"""Imports that a run and its workbook will wait for, unless they are made ahead."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from fuzzydesk.methods.method import Method


def preload(methods: Iterable[Method[Any]], *others: str) -> None:
    for method in methods:
        method.load()
    for name in (*others, "fuzzydesk.files.workbook.book"):
        import_module(name)
