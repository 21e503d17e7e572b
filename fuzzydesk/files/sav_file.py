"""The clustered table as an SPSS file, with labels, measurement levels and missing codes."""

import errno
import re
import shutil
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyreadstat

from fuzzydesk.files.listings.result import Field, Listing, rows_listing
from fuzzydesk.files.sav_variables import Variable, cut, of_column, of_numbers, of_texts
from fuzzydesk.files.whole import check_target, scratch_folder, written_whole
from fuzzydesk.messages import Report, Translator, part_of, unreported
from fuzzydesk.study.results.clusters import Clusters
from fuzzydesk.tables.table import Table

_NAME_BYTES, _LABEL_BYTES, _VALUE_LABEL_BYTES = 64, 255, 120
_RESERVED = re.compile(r"all|and|by|eq|ge|gt|le|lt|ne|not|or|to|with", re.IGNORECASE)


class _WatchedFrame(pd.DataFrame):
    """pyreadstat keeps the interpreter to itself, and the window still, unless Python feeds it."""

    _metadata = ["report"]  # noqa: RUF012
    report: Report

    def itertuples(self, *args: Any, **options: Any) -> Iterator[Any]:
        count, report = len(self), self.report
        for done, row in enumerate(super().itertuples(*args, **options)):
            report(done / count)
            yield row


def write_sav(
    table: Table, rows: Clusters, path: Path, tr: Translator, report: Report = unreported
) -> None:
    check_target(path, table.source)
    listing = rows_listing(table, rows, tr)
    headings, variables, wanted = listing.header(tr), [], []
    for heading, field in zip(headings, listing.fields, strict=True):
        column = table.by_name.get(field.name) if isinstance(field.name, str) else None
        variables.append(of_column(column) if column else _of_result(field, listing, rows, tr))
        wanted.append((column and column.short_name) or heading)
        report(0.5 * len(variables) / len(headings))
    named = dict(zip(_valid_names(wanted), variables, strict=True))
    with scratch_folder(path) as scratch:
        _write(named, headings, made := scratch / "rows.sav", part_of(report, 0.5, 0.9))
        with made.open("rb") as content, written_whole(path, table.source) as stream:
            shutil.copyfileobj(content, stream)


def _of_result(field: Field, listing: Listing, rows: Clusters, tr: Translator) -> Variable:
    runs = map(field.cells, listing.runs())
    if not field.style:
        return of_texts(chain.from_iterable(runs))
    numbers = np.concatenate([np.array(cells, dtype=np.float64) for cells in runs])
    if field.style != "cluster":
        return of_numbers(numbers, "scale")
    captions = enumerate(map(rows.caption, range(rows.count)), 1)
    titles = {float(n): own if isinstance(own, str) else tr(own) for n, own in captions}
    return of_numbers(numbers, "nominal", titles)


def _valid_names(wanted: list[str]) -> list[str]:
    """A letter, then letters, digits and _ . @ # $; distinct whatever their case."""
    names, taken, repeats = [], set[str](), Counter[str]()
    for given in wanted:
        stem = re.sub(r"[^\w.@#$]+", "_", unicodedata.normalize("NFKC", given)).strip("_.")
        if not stem[:1].isalpha() or _RESERVED.fullmatch(stem):
            stem = f"v{stem}"
        name = stem = cut(stem, _NAME_BYTES).rstrip("_.")
        while name.casefold() in taken:
            repeats[stem] += 1
            ending = f"_{repeats[stem] + 1}"
            name = cut(stem, _NAME_BYTES - len(ending)) + ending
        taken.add(name.casefold())
        names.append(name)
    return names


def _write(variables: dict[str, Variable], headings: list[str], path: Path, report: Report) -> None:
    labels = {
        name: {code: cut(label, _VALUE_LABEL_BYTES) for code, label in own.labels.items()}
        for name, own in variables.items()
        if own.labels
    }
    frame = _WatchedFrame({name: own.cells for name, own in variables.items()}, copy=False)
    frame.report = report
    try:
        pyreadstat.write_sav(
            frame,
            path,
            column_labels=[cut(heading, _LABEL_BYTES) for heading in headings],
            row_compress=True,
            variable_value_labels=labels,
            missing_ranges={name: own.missing for name, own in variables.items() if own.missing},
            variable_measure={name: own.measure for name, own in variables.items()},
            variable_format={name: own.format for name, own in variables.items() if own.format},
        )
    except pyreadstat.ReadstatError as error:  # it hides the system's own error
        raise OSError(errno.EIO, str(error)) from error
