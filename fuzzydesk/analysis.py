"""`analyse()`: the window's whole job, for programs. The command line is a thin layer on it."""

from __future__ import annotations

import os
import warnings
from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from fuzzydesk.deferred import pd
from fuzzydesk.files.export_options import EXPORT_OPTIONS, ExportOptions
from fuzzydesk.files.listings.profiles import description_lines, profiles_listing, synoptic_listing
from fuzzydesk.files.listings.result import Listing, rows_listing
from fuzzydesk.files.listings.rules import rules_listing, shortlist_listing
from fuzzydesk.files.listings.solutions import solutions_listing
from fuzzydesk.files.listings.waves import shares_listing
from fuzzydesk.files.outputs import check_output, check_room, check_typing_output, write_output
from fuzzydesk.messages import (
    ENGLISH,
    Message,
    Note,
    Problem,
    Report,
    Translator,
    part_of,
    unreported,
)
from fuzzydesk.methods.registry import method_named, suggest_method
from fuzzydesk.methods.settings import Settings, Start
from fuzzydesk.study.arguments import (
    column_names,
    column_steps,
    count_or_none,
    listed,
    one_of,
    settings_of,
    split_options,
)
from fuzzydesk.study.checks.algorithms import compare_algorithms
from fuzzydesk.study.checks.solutions import compare_solutions, with_solutions
from fuzzydesk.study.checks.stability import check_stability
from fuzzydesk.study.description.indicators import has_synopsis, synopsis_of
from fuzzydesk.study.placing.guide import Guide, required_guide
from fuzzydesk.study.results.branches import cut_to_size
from fuzzydesk.study.results.clusters import Clusters
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.result import Choices, Result
from fuzzydesk.study.results.run import run
from fuzzydesk.study.results.starts import start_of_result
from fuzzydesk.study.results.waves import next_wave
from fuzzydesk.study.wording import cautions, summary
from fuzzydesk.study.wording.nouns import NOUN_NAMES, calling_rows
from fuzzydesk.study.wording.waves import wave_note
from fuzzydesk.tables.editing.columns import BlanksAsMissing, BlanksAsZeros
from fuzzydesk.tables.editing.history import edited
from fuzzydesk.tables.editing.rereading import Carried, read_new_rows
from fuzzydesk.tables.frame_reading import read_frame
from fuzzydesk.tables.options import ReadOptions
from fuzzydesk.tables.reading import read_file
from fuzzydesk.tables.table import Table

READING_SHARE = 0.15  # of the progress
FileName = str | os.PathLike[str]


class Analysis:
    """What `analyse` found."""

    def __init__(self, findings: Findings, tr: Translator) -> None:
        self._findings, self._tr = findings, calling_rows(tr, findings.choices.noun)
        self._export_notes: dict[Path, Note | None] = {}

    def __repr__(self) -> str:
        return f"<Analysis: {self.summary}>"

    @cached_property
    def rows(self) -> pd.DataFrame:
        """The workbook's Rows sheet, indexed by row label."""
        return self._listed(self._findings.table, self._findings.rows)

    @property
    def verdict(self) -> str:
        """On the table, whatever the method: "distinct", "division" or "none"."""
        assert self._findings.result.assessment is not None
        return self._findings.result.assessment.verdict.value

    @property
    def summary(self) -> str:
        return " ".join(map(self._tr, summary.sentences(self._findings)))

    @property
    def notes(self) -> list[Note]:
        """Cautions about the result, what was decided while reading, and what a figure lacks."""
        exported = filter(None, self._export_notes.values())
        return [*cautions.notes(self._findings), *self._findings.table.notes, *exported]

    @property
    def names(self) -> dict[int, str]:
        """The suggested name of each cluster, by its number in `rows`."""
        rows = self._findings.rows
        return {k + 1: self._tr(rows.name(k)) for k in range(rows.count)}

    @cached_property
    def solutions(self) -> pd.DataFrame:
        """A line for each cluster of each solution, from 2 to 8 clusters. It takes seven runs."""
        solutions = self._findings.result.solutions or compare_solutions(self._findings, unreported)
        return self._frame(solutions_listing(self._findings, solutions))

    @property
    def roles(self) -> dict[str, str]:
        return {column.name: column.role.value for column in self._findings.table.columns}

    @cached_property
    def description(self) -> pd.DataFrame:
        """A line for each column, level and cluster: its weighted mean, or its share."""
        names = ["column", "level", "cluster", "value", "overall", "base", "p_value"]
        return pd.DataFrame(map(self._worded, description_lines(self._findings)), columns=names)

    @cached_property
    def profiles(self) -> pd.DataFrame:
        """The workbook's Profiles sheet, with medians, spreads, effect sizes, tests and marks."""
        return self._frame(profiles_listing(self._findings))

    @cached_property
    def indicators(self) -> pd.DataFrame | None:
        """The synoptic table, indexed by column; None unless the table holds counts or presence."""
        if not has_synopsis(self._findings):
            return None
        frame = self._frame(synoptic_listing(self._findings, synopsis_of(self._findings)))
        return frame.set_index(frame.columns[0])

    @property
    def rules(self) -> pd.DataFrame:
        """A line for each rule. `attrs` has their `accuracy` on test rows, and a `guess`'s."""
        guide = self._guide
        frame = self._frame(rules_listing(guide, self._findings.rows, self._tr))
        frame.isetitem(0, [int(caption.split()[0]) for caption in frame.iloc[:, 0]])
        frame.attrs = {"accuracy": guide.rules.accuracy, "guess": guide.guess}
        return frame

    @property
    def shortlist(self) -> pd.DataFrame:
        """The typing tool's accuracy on test rows, by its number of columns."""
        frame = self._frame(shortlist_listing(self._guide, self._typing_columns))
        frame.isetitem(-1, frame.iloc[:, -1].notna().to_numpy())
        return frame.set_index(frame.columns[0])

    def typed(self, source: FileName | pd.DataFrame) -> pd.Series:
        """The cluster that the typing tool gives each row; missing for one without its answers."""
        table = self._new_rows(source).table
        totals = self._guide.shortlist.scorecard(self._typing_columns).totals(table)
        name = self._tr(Message("Cluster"))
        clusters = pd.Series(totals.argmax(axis=1) + 1, table.labels(), "Int64", name)
        return clusters.mask(pd.isna(totals[:, 0]))

    def assign(self, source: FileName | pd.DataFrame) -> pd.DataFrame:
        """Like `rows`, for new rows. They are read, edited and prepared as the first ones were.

        `attrs` compares them with those: a `summary`, the clusters' `shares` and a `p_value`.
        """
        wave = next_wave(self._findings, self._new_rows(source))
        if wave.note.warning:
            warnings.warn(self._tr(wave.note.message), stacklevel=2)
        frame = self._listed(wave.table, wave.clusters)
        frame.attrs = {
            "summary": self._tr(wave_note(wave).message),
            "shares": self._frame(shares_listing(wave, self._tr)).to_dict("records"),
            "p_value": wave.outcome and wave.outcome.p_value,
        }
        return frame

    def export(self, path: FileName, progress: Report = unreported, **options: Any) -> None:
        """Write the file that the extension stands for, whole or not at all.

        `options` are title, caption, width and height (mm), font, font_size (points) and dpi.
        """
        target = _path(path)
        findings = ExportOptions(**options).applied(self._findings, target)
        check_output(target, findings.result.settings.method, findings.table.source)
        self._export_notes[target] = write_output(findings, target, self._tr, progress)

    def export_typing_tool(self, path: FileName) -> None:
        """Write a workbook with the typing tool alone, and none of the table's rows."""
        from fuzzydesk.files.workbook.book import write_typing_workbook  # it loads Qt

        check_typing_output(_path(path), self._findings.table.source)
        write_typing_workbook(self._findings, _path(path), self._tr)

    @cached_property
    def _guide(self) -> Guide:
        return required_guide(self._findings)

    @property
    def _typing_columns(self) -> int:
        return self._guide.shortlist.size(self._findings.choices.typing_columns)

    def _new_rows(self, source: FileName | pd.DataFrame) -> Carried:
        return read_new_rows(_file_or_frame(source), self._findings.table)

    def _worded(self, line: Iterable[Any]) -> list[Any]:
        return [self._tr(cell) if isinstance(cell, Message) else cell for cell in line]

    def _frame(self, listing: Listing) -> pd.DataFrame:
        lines = (self._worded(line) for chunk in listing.chunks() for line in chunk)
        return pd.DataFrame(lines, columns=listing.header(self._tr))

    def _listed(self, table: Table, clusters: Clusters) -> pd.DataFrame:
        listing = rows_listing(table, clusters, self._tr)
        header, whole = listing.header(self._tr), slice(0, listing.length)
        columns = (pd.Series(field.cells(whole)) for field in listing.fields)
        return pd.DataFrame(dict(zip(header, columns, strict=True))).set_index(header[0])


def analyse(
    source: FileName | pd.DataFrame,
    method: str = "auto",
    clusters: str | int = "auto",
    prepare: str = "auto",
    fuzzifier: str | float = "auto",
    seed: int = 0,
    columns: Iterable[Hashable] | None = None,
    describe: Iterable[Hashable] = (),
    categories: Iterable[Hashable] = (),
    weight: Hashable | None = None,
    *,
    blanks_as_zero: bool | None = None,
    keep_wild_rows: bool = False,
    start: Hashable | Analysis | None = None,
    stability: bool = False,
    compare: bool = False,
    solutions: bool = False,
    noun: str = "rows",
    sequence: bool | None = None,
    typing_columns: int | None = None,
    typing_tool: FileName | None = None,
    output: FileName | Iterable[FileName] = (),
    language: str = "en",
    progress: Report = unreported,
    **options: Any,
) -> Analysis:
    """Cluster a table's file or a DataFrame. Bad input raises `Problem`, which names the remedy.

    The keywords are the options of `fuzzydesk run`, and `progress` is called with the share done.
    `start` is a column of groups, or an earlier result, from which the clusters begin.
    `options` are those of `read_table` (sheet), of the method (effort) and of `export` (width).
    """
    layout = {name: options.pop(name) for name in EXPORT_OPTIONS if name in options}
    ExportOptions(**layout)  # a wrong one is refused before any work
    typing_columns = count_or_none(typing_columns, "typing_columns")
    reading, method_options = split_options(options)
    settings = settings_of(method, clusters, prepare, fuzzifier, seed, method_options)
    tr, noun = _translator(language), one_of(noun, "noun", tuple(NOUN_NAMES))
    table = _read(source, reading, part_of(progress, 0.0, READING_SHARE))
    for step in column_steps(table, columns, describe, categories, weight):
        table = edited(table, step)
    if blanks_as_zero is not None:
        table = edited(table, BlanksAsZeros() if blanks_as_zero else BlanksAsMissing())
    if method == "auto":
        method = suggest_method(table).method
        settings = settings_of(method, clusters, prepare, fuzzifier, seed, method_options)

    settings = replace(settings, keep_wild_rows=bool(keep_wild_rows))
    if isinstance(start, Analysis):
        settings = replace(settings, start=start_of_result(start._findings, table))
    elif start is not None:
        settings = replace(settings, start=Start(column_names(table, [start])[0]))
    if typing_tool is not None:
        check_typing_output(_path(typing_tool), table.source)
    outputs = list(map(_path, listed(output)))
    for path in outputs:
        check_output(path, settings.method, table.source)
        check_room(path, table, settings.row_clusters or 0)
    if compare:  # the run is then timed, and stands for its algorithm
        method_named(settings.method).load()
    result, cut = _clustered(table, settings, part_of(progress, READING_SHARE, 0.5))
    findings = Findings(
        result, replace(cut, noun=noun, sequence=sequence, typing_columns=typing_columns)
    )
    for path in outputs:  # an automatic number of clusters is known only now
        check_room(path, table, findings.rows.count)

    if stability and findings.rows.count > 1:
        result = replace(result, stability=check_stability(findings, part_of(progress, 0.5, 0.6)))
    if solutions:
        result = with_solutions(result, compare_solutions(findings, part_of(progress, 0.6, 0.65)))
    if compare and findings.method.contest:
        result = replace(
            result, contenders=compare_algorithms(findings, part_of(progress, 0.65, 0.7))
        )
    if result is not findings.result:
        findings = Findings(result, findings.choices)
    found = Analysis(findings, tr)
    if typing_tool is not None:  # first, since a result may have none
        found.export_typing_tool(typing_tool)
    for path in outputs:
        found.export(path, part_of(progress, 0.7, 1.0), **layout)
    progress(1.0)
    return found


def _read(source: FileName | pd.DataFrame, options: ReadOptions, report: Report) -> Table:
    given = _file_or_frame(source)
    if isinstance(given, Path):
        return read_file(given, options, report)
    return read_frame(given, options, report)


def _file_or_frame(source: FileName | pd.DataFrame) -> Path | pd.DataFrame:
    if isinstance(source, str | os.PathLike) or not isinstance(source, pd.DataFrame):
        return _path(source)
    return source


def _clustered(table: Table, settings: Settings, report: Report) -> tuple[Result, Choices]:
    for step in run(table, settings, lambda _: report(0.0)):
        report(step.fraction)
    return cut_to_size(step.best())


def _path(name: object) -> Path:
    if not isinstance(name, str | os.PathLike):
        raise Problem(
            Message(
                "A value of type {kind} names no file. Give a path or, for a table, a DataFrame.",
                kind=type(name).__name__,
            )
        )
    return Path(name)


def _translator(language: str) -> Translator:
    if language == "en":
        return ENGLISH
    from fuzzydesk.files.languages import LANGUAGES, Catalogue  # it loads Qt

    return Catalogue(one_of(language, "language", ("system", *LANGUAGES)))
