"""The profile table: every analysed and describing column by cluster, in the chosen order."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fuzzydesk.messages import Report, unreported
from fuzzydesk.study.description.column_profile import ColumnProfile, profile_of
from fuzzydesk.study.description.describing import counted
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.result import ProfileOrder
from fuzzydesk.tables.column import Column
from fuzzydesk.tables.stems import SHORTEST_STEM, stems_and_topics

MOST_AT_ONCE = 300  # analysed columns; the less telling ones of a wide table wait until wanted
MOST_COMPARED = 100  # names, in which a sentence looks for a stem


class Entry(NamedTuple):
    column: Column
    stem: str  # shared with its neighbours, and shown once above them
    topic: str


def entries_of(columns: list[Column]) -> list[Entry]:
    parts = stems_and_topics([own.name for own in columns])
    return [
        Entry(column, *own) if len(own.stem) >= SHORTEST_STEM else Entry(column, "", column.name)
        for column, own in zip(columns, parts, strict=True)
    ]


def topics_of(findings: Findings, features: Iterable[int]) -> dict[int, str]:
    """For sentences: these features' column names, without a stem that they share."""
    sources = {feature: findings.features[feature].source for feature in features}
    compared = dict.fromkeys([*findings.table.analysed[:MOST_COMPARED], *sources.values()])
    topics = {own.column: own.topic for own in entries_of(list(compared))}
    return {feature: topics[source] for feature, source in sources.items()}


def order_of(findings: Findings) -> ProfileOrder:
    usual = ProfileOrder.FILE if findings.sequence else ProfileOrder.TELLING
    chosen = findings.choices.profile_order or usual
    return usual if chosen is ProfileOrder.CLUSTER and findings.columns.count == 1 else chosen


class Profile:
    """Slow to build, so not for the GUI thread. It serves any findings with the same clusters."""

    def __init__(self, findings: Findings, report: Report = unreported) -> None:
        rows = counted(findings.rows)
        self._rows, self._table = rows, findings.table
        self._made = {own.column: own for own in findings.describing}
        self._describing = list(self._made)
        self._sources = dict(
            zip((own.source for own in findings.features), findings.sources.tolist(), strict=True)
        )
        self._by_feature = findings.sources, findings.columns.labels

        # What the clusters explain of the prepared values is known, and picks the first to profile.
        power = rows.shares @ findings.tallies.contrasts**2
        ranked, by_cluster = (
            list(dict.fromkeys(findings.features[m].source for m in order.tolist()))
            for order in (np.argsort(-power, kind="stable"), findings.columns.order)
        )
        first = ranked[:MOST_AT_ONCE]
        for number, column in enumerate(first):
            report(number / len(first))
            self.of(column)
        self._analysed = {
            ProfileOrder.TELLING: self._by_effect(first) + ranked[MOST_AT_ONCE:],
            ProfileOrder.FILE: self._in_file(ranked),
            ProfileOrder.CLUSTER: list(dict.fromkeys(by_cluster + ranked)),
        }
        self._named = {own.column: own for own in entries_of(ranked) + entries_of(self._describing)}
        self._listed: dict[ProfileOrder, list[Entry]] = {}
        self.analysed(order_of(findings))

    def of(self, column: Column) -> ColumnProfile:
        if column not in self._made:
            self._made[column] = profile_of(column, self._rows)
        return self._made[column]

    def clusters_of(self, column: Column) -> list[int]:
        """The clusters of columns in which it lies; a category's levels may lie in several."""
        sources, labels = self._by_feature
        return sorted(set(labels[sources == self._sources[column]].tolist()) - {-1})

    def complete(self, report: Report = unreported) -> "Profile":
        """With every column profiled, and so in its exact place."""
        columns = self._analysed[ProfileOrder.TELLING]
        for number, column in enumerate(columns):
            report(number / len(columns))
            self.of(column)
        self._analysed[ProfileOrder.TELLING] = self._by_effect(columns)
        self._listed.clear()
        return self

    def analysed(self, order: ProfileOrder) -> list[Entry]:
        if order not in self._listed:
            gathered = order is ProfileOrder.TELLING
            self._listed[order] = self._entries(self._analysed[order], gathered)
        return self._listed[order]

    def describing(self, order: ProfileOrder) -> list[Entry]:
        if order is ProfileOrder.FILE:
            return self._entries(self._in_file(self._describing), False)
        return self._entries(self._describing, True)

    def _entries(self, columns: list[Column], gathered: bool) -> list[Entry]:
        """If `gathered`, a stem's columns follow the first of them."""
        runs: dict[object, list[Entry]] = {}
        for column in columns:
            entry = self._named[column]
            runs.setdefault((gathered and entry.stem) or column, []).append(entry)
        return [entry for run in runs.values() for entry in run]

    def _by_effect(self, columns: list[Column]) -> list[Column]:
        return sorted(self._in_file(columns), key=lambda own: -round(self.of(own).effect, 12))

    def _in_file(self, columns: list[Column]) -> list[Column]:
        return sorted(columns, key=self._places.__getitem__)

    @cached_property
    def _places(self) -> dict[Column, int]:
        return {column: place for place, column in enumerate(self._table.columns)}
