"""Files of the statistics packages SPSS, Stata and SAS, which pyreadstat reads."""

from __future__ import annotations

import io
import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from fuzzydesk.deferred import pd
from fuzzydesk.messages import Message, Note, Problem, Report, named, quoted
from fuzzydesk.tables.formats.decoding import encoding_of, lettered_lines
from fuzzydesk.tables.formats.frame import sheet_of_frame
from fuzzydesk.tables.formats.package_dates import with_dates
from fuzzydesk.tables.formats.sav_dictionary import SavDictionary
from fuzzydesk.tables.formats.sheet import Sheet
from fuzzydesk.tables.formats.variables import Variable, declarations, headings
from fuzzydesk.tables.limits import check_size
from fuzzydesk.tables.options import Area, ReadOptions

_FORMATS = re.compile(
    rb"(?P<sav>\$FL[23]@?.{59,60}(\x02|\x03|\x00)\x00\x00)"
    rb"|(?P<dta><stata_dta>|[\x68-\x73][\x01\x02]\x01[\x00\x01])"
    rb"|(?P<sas7bdat>\x00{12}\xc2\xea\x81\x60)"
    rb"|(?P<xport>HEADER RECORD\*{7}LIB)"
    rb"|(?P<por>.{456,470}SPSSPORT)",
    re.DOTALL,
)
_UNICODE_STATA = re.compile(rb"<stata_dta><header><release>(?!117)")


def package_format(content: bytes) -> str | None:
    match = _FORMATS.match(content)
    return match and match.lastgroup


def read(content: bytes, path: Path, options: ReadOptions, report: Report) -> Sheet:
    form = str(package_format(content))
    frame, about, encoding = _decoded(content, form, options.encoding)
    report(0.6)
    labels, notes = about.variable_value_labels, list[Note]()
    if form == "sas7bdat":
        labels, notes = _catalogued(path, about)
    frame = with_dates(frame, about.original_variable_types, form)
    weight = (
        SavDictionary(content).weight(about.file_encoding or "utf-8") if form == "sav" else None
    )
    variables = [
        Variable(
            name,
            cells,
            about.column_names_to_labels.get(name) or "",
            labels.get(name, {}),
            [(own["lo"], own["hi"]) for own in about.missing_ranges.get(name, ())],
            about.variable_measure.get(name, ""),
            is_weight=str(name).casefold() == weight,
            stored_as=about.readstat_variable_types[name],
        )
        for name, cells in zip(about.column_names, (own for _, own in frame.items()), strict=True)
    ]
    cells, declared, said = declarations(variables)
    sheet = sheet_of_frame(
        pd.DataFrame(dict(enumerate(cells))).set_axis(headings(variables), axis=1)
    )
    area = str(Area(0, 0, *sheet.shape)) if variables else None
    used = ReadOptions(area=area, header_rows=1, encoding=encoding)
    return replace(sheet, used=used, declared=declared, notes=(*notes, *said))


def _decoded(content: bytes, form: str, asked: str | None) -> tuple[pd.DataFrame, Any, str | None]:
    """Stata before version 14 and SAS's transport files name no encoding; others may be wrong."""
    unnamed = form == "xport" or (form == "dta" and not _UNICODE_STATA.match(content))
    if (asked or not unnamed) and (parsed := _parsed(content, form, asked)):
        return *parsed, asked
    if parsed := _parsed(content, form, "latin1"):  # which keeps each byte as it is
        frame, about = parsed
        texts = [*filter(None, about.column_labels), *about.column_names]
        texts += [label for own in about.value_labels.values() for label in own.values()]
        texts += [
            str(own)
            for _, cells in frame.select_dtypes(exclude="number").items()
            for own in set(cells)
        ]
        if (letters := "\n".join(texts).encode("latin1", "ignore")).isascii():
            return frame, about, None
        if again := _parsed(
            content, form, encoding := encoding_of(letters, lettered_lines(letters))
        ):
            return *again, encoding
        return frame, about, "latin1"
    raise Problem(
        Message(
            "The SPSS, Stata or SAS file is damaged, or of a kind that cannot be read. Open it in "
            "its own program and save it again, or export it as CSV."
        )
    )


def _parsed(content: bytes, form: str, encoding: str | None) -> tuple[pd.DataFrame, Any] | None:
    import pyreadstat

    if form == "sav" and not SavDictionary(content).is_safe_in(encoding):
        return None
    options: dict[str, Any] = {} if form == "por" else {"encoding": encoding}
    options |= {} if form in ("por", "xport") else {"user_missing": True}
    reader = partial(
        getattr(pyreadstat, f"read_{form}"), disable_datetime_conversion=True, **options
    )
    with suppress(pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError, LookupError):
        _, about = reader(io.BytesIO(content), metadataonly=True)
        check_size(about.number_rows or 0, about.number_columns)
        frame, about = reader(io.BytesIO(content))
        return frame, about
    return None


def _catalogued(path: Path, about: Any) -> tuple[dict[str, Any], list[Note]]:
    """SAS keeps value labels in a catalogue: the file's namesake, "formats", or the only one."""
    import pyreadstat

    beside = {
        own.stem.casefold(): own for own in path.parent.glob("*.[sS][aA][sS]7[bB][cC][aA][tT]")
    }
    lone = next(iter(beside.values())) if len(beside) == 1 else None
    if not (catalogue := beside.get(path.stem.casefold()) or beside.get("formats") or lone):
        return {}, []
    name = quoted(catalogue.name)
    try:
        lists = pyreadstat.read_sas7bcat(io.BytesIO(catalogue.read_bytes()))[1].value_labels
    except (OSError, pyreadstat.ReadstatError, pyreadstat.PyreadstatError, ValueError):
        message = Message("The labels in {name} cannot be read, so codes are shown.", name=name)
        return {}, [Note(message, warning=True)]
    known = {_format_name(key): own for key, own in lists.items()}
    forms = {column: _format_name(own) for column, own in about.variable_to_label.items()}
    labels = {column: known[form] for column, form in forms.items() if form in known}
    message = Message(
        "The labels of {names} come from {name}.", names=named(list(labels)), name=name
    )
    return labels, [Note(message)] if labels else []


def _format_name(display: str) -> str:
    """Less its width, as in REGION8."""
    return display.upper().rstrip(".0123456789")
