"""Columns of durations or times of day, turned into seconds before the table is looked for."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from fuzzydesk.arrays import Floats, Ints
from fuzzydesk.messages import Message, Note, named
from fuzzydesk.tables.clock import DAY, EXCEL_EPOCH, HOUR, MINUTE, parse_time
from fuzzydesk.tables.column import Column, Role, as_text
from fuzzydesk.tables.formats.cell_parser import CellType
from fuzzydesk.tables.formats.parsed_sheet import ParsedSheet
from fuzzydesk.tables.formats.sheet import Declared, Sheet
from fuzzydesk.tables.inference.dates import is_date
from fuzzydesk.tables.inference.name_hints import spaced
from fuzzydesk.tables.yardsticks import MOSTLY, PARTLY

_EXCEL_DAYS = 59  # until the leap day that Excel gives to 1900
_JUST_TIME = re.compile("|time|hora|heure|zeit|uhrzeit|время")
_IN_HOURS = re.compile(
    r"\b(h|hh|hrs?|hours?|horas?|heures?|uhrzeit|час\w*|day|clock|start|end|opens?|closes?"
    r"|arriv\w+|depart\w+|sleep\w*|bed\w*|wak\w+|sunrise|sunset|inicio|начало)\b"
)
_IN_MINUTES = re.compile(r"\b(mm? ss?|min\w*|мин\w*|pace|lap|split)\b")


def with_durations(parsed: ParsedSheet) -> Sheet:
    sheet, words = (
        parsed.sheet,
        np.flatnonzero((parsed.type == CellType.TEXT) & ~parsed.in_run_of_names),
    )
    initials = sheet.words[words].astype("U1")  # a quick way out for names; P is ISO 8601's
    words = words[~np.strings.isalpha(initials) | (initials == "P")]
    times = {code: time for code in words.tolist() if (time := parse_time(sheet.words[code]))}
    if all(time.one_unit for time in times.values()):
        return sheet
    seconds, (short, one_unit) = (
        np.full(len(sheet.words), np.nan),
        np.zeros((2, len(sheet.words)), bool),
    )
    seconds[list(times)], short[list(times)], one_unit[list(times)] = zip(
        *times.values(), strict=True
    )
    timed, found = ~np.isnan(seconds), dict[int, tuple[Floats, Declared]]()
    for place, codes in enumerate(sheet.codes.T):
        rows = np.flatnonzero(timed[codes])
        declared = sheet.declared.get(place, Declared())
        if (
            one_unit[codes[rows]].all()
            or declared.kind
            or not _is_mostly_times(parsed, place, rows)
        ):
            continue
        values, unsure = seconds[codes], short[codes[rows]]
        name = spaced(as_text(sheet.cell(rows[0] - 1, place))) if rows[0] else ""
        dated = bool(_JUST_TIME.fullmatch(name)) and _follows_a_date(sheet, rows[0], place)
        if unsure.all() and (dated or _are_hours(name, values[rows])):
            values *= MINUTE
        cell = sheet.cell(rows[0], place)
        may_be_clock = place == 0 or not isinstance(cell, datetime.timedelta)
        if may_be_clock and _names_the_rows(values[rows], first=place == 0):
            continue
        if not isinstance(cell, str):
            _add_serials(sheet, place, values)
        role = Role.DESCRIBE if dated and np.nanmax(values) < DAY else Role.ANALYSE
        found[place] = values, declared._replace(role=role, is_duration=True)
    if not found:
        return sheet
    numbers, codes = sheet.numbers.copy("F"), sheet.codes.copy("F")
    for place, (values, _) in found.items():
        given = ~np.isnan(values)
        numbers[given, place], codes[given, place] = values[given], 0
    marked = {place: own for place, (_, own) in found.items()}
    return replace(sheet, numbers=numbers, codes=codes, declared={**sheet.declared, **marked})


def _is_mostly_times(parsed: ParsedSheet, place: int, rows: Ints) -> bool:
    """A time above numbers is a header."""
    others = parsed.type[np.delete(parsed.sheet.codes[:, place], rows)[rows[0] :]]
    stored = ~np.isnan(parsed.sheet.numbers[rows[0] :, place])
    numbers = np.count_nonzero(stored) + np.count_nonzero(others == CellType.NUMBER)
    beside_numbers = len(rows) >= max(2, PARTLY * numbers)
    return bool(len(rows) > (others == CellType.TEXT).sum() and (beside_numbers or not numbers))


def _follows_a_date(sheet: Sheet, row: int, place: int) -> bool:
    before = sheet.cell(row, place - 1) if place else None
    return is_date(before) and not parse_time(before)


def _are_hours(name: str, as_minutes: Floats) -> bool:
    """Whether 12:30 is half past twelve. Laps and songs do not keep to round numbers."""
    if _IN_MINUTES.search(name):
        return False
    within_a_day = np.abs(as_minutes).max() * MINUTE <= DAY
    rounded = len(np.unique(as_minutes)) > 2 and not (as_minutes % 5).any()
    return bool(within_a_day and (rounded or _IN_HOURS.search(name)))


def _names_the_rows(values: Floats, *, first: bool) -> bool:
    """A logger's clock runs on in the first column, or in equal steps."""
    steps = np.diff(values)
    steps = steps[steps != 0]
    if len(steps) < 2:
        return False
    regular = np.mean(steps == np.median(steps)) >= MOSTLY
    return bool(regular or (first and ((steps > 0) | (steps < -DAY / 2)).all()))


def _add_serials(sheet: Sheet, place: int, values: Floats) -> None:
    """Excel counts in days: a time that lost its format is a fraction, and 25:00 may be a date."""
    stored = sheet.numbers[:, place]
    fractions = np.abs(stored) < 1
    values[fractions] = stored[fractions] * DAY
    for row in np.flatnonzero(np.isnan(values) & (sheet.codes[:, place] > 0)).tolist():
        if isinstance(cell := sheet.cell(row, place), datetime.date):
            since = datetime.datetime.fromisoformat(cell.isoformat()[:26]) - EXCEL_EPOCH
            values[row] = since.total_seconds() if 0 <= since.days <= _EXCEL_DAYS else np.nan


def duration_notes(columns: Sequence[Column]) -> list[Note]:
    timed = [own for own in columns if own.is_duration and own.extent.exists]
    if not (timed := [own for own in timed if own.role is not Role.LABEL]):
        return []
    message = Message(
        "The times in {names} count as numbers of seconds, and are shown as hours, minutes and "
        "seconds.",
        names=named([column.name for column in timed]),
    )
    return [Note(message)]


def in_the_unit_of(first: Column, new: Column) -> Column:
    """A few new rows cannot show whether 12:30 is hours or minutes, but the first file did."""
    if not (first.is_duration and new.is_duration and first.extent.exists and new.extent.exists):
        return new
    (low, high, _), usual = first.extent, np.nanmedian(new.values)
    factors = [1.0]
    factors += [1 / MINUTE] if not (new.values % MINUTE > 0).any() else []
    factors += [MINUTE] if new.extent.high < HOUR and not (first.values % MINUTE > 0).any() else []
    factor = next((own for own in factors if low / 2 <= usual * own <= 2 * high), 1.0)
    return replace(new, numbers=(new.numbers * factor).round(6))
