"""The place along an axis that a column's name gives: 450 nm, day 7, 0–10 cm, March 2019."""

import re
from typing import NamedTuple

import numpy as np

from fuzzydesk.deferred import pd
from fuzzydesk.tables.inference.dates import is_date
from fuzzydesk.tables.inference.name_hints import spaced

_MINUTES = {
    r"s|secs?|seconds?|seg|сек": 1 / 60,
    r"min|mins|minut\w+|мин\w*": 1,
    r"h|hrs?|hours?|horas?|hp[ift]|ч|час\w*": 60,
    r"d|days?|d[ií]as?|dp[ift]|день|дн\w*|сут\w*": 1440,
    r"w|wks?|weeks?|semanas?|нед\w*": 10_080,
    r"mo|months?|mes|meses|мес\w*": 43_830,
    r"y|yrs?|years?|años?|год\w*|лет": 525_960,
}
_UNITS = r"nm|[µμu]m|[cmk]?m|cm ?-?1|ft|[km]?hz|ppm|k?ev|ms|°[cf]?|нм|[смк]?м|гц"
_AXES = (
    r"tp|zt|time ?(point)?|wave(length|number)?|wl|lambda|band|depth|age|dose|visit|period|stage"
    r"|tiempo|profundidad|edad|ola|время|глубина|возраст|волна"
)
_UNIT_AFTER = re.compile(rf"[ _]?({'|'.join(_MINUTES)}|{_UNITS})(?![^\W_])", re.IGNORECASE)
_AXIS_BEFORE = re.compile(rf"(.* )?({'|'.join(_MINUTES)}|{_UNITS}|{_AXES})")
_NUMBER = re.compile(r"((?:(?<![^\s(=])[-−])?\d+(?:[.,]\d+)?)(?: ?[-–] ?(\d+(?:[.,]\d+)?))?")
_YEAR = re.compile(r"(?<!\d)(1[6-9]|20)\d\d(?!\d)")
# The names of the parts of a year or a week, in English, Spanish and Russian.
_MONTHS = (
    "jan(uary)?|ene(ro)?|янв(арь)?", "feb(ruary|rero)?|фев(раль)?", "mar(ch|zo)?|март?",
    "apr(il)?|abr(il)?|апр(ель)?", "mayo?|май", "jun(e|io)?|июнь?", "jul(y|io)?|июль?",
    "aug(ust)?|ago(sto)?|авг(уст)?", "sep(t|tember|tiembre)?|сен(тябрь)?",
    "oct(ober|ubre)?|окт(ябрь)?", "nov(ember|iembre)?|ноя(брь)?",
    "dec(ember)?|dic(iembre)?|дек(абрь)?",
)  # fmt: skip
_WEEKDAYS = (
    "mon(day)?|lunes|пн|понедельник", "tue(s|sday)?|martes|вт|вторник",
    "wed(nesday)?|miércoles|ср|среда", "thu(rs?|rsday)?|jueves|чт|четверг",
    "fri(day)?|viernes|пт|пятница", "sat(urday)?|sábado|сб|суббота",
    "sun(day)?|domingo|вс|воскресенье",
)  # fmt: skip
_QUARTERS = tuple(f"[qt]{number}" for number in range(1, 5))


def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    named = "|".join(f"(?P<n{place}>{word})" for place, word in enumerate(words))
    return re.compile(rf"(?<![^\W\d_])(?:{named})(?![^\W\d_])", re.IGNORECASE)


_CYCLES = [(_any_of(words), len(words)) for words in (_MONTHS, _WEEKDAYS, _QUARTERS)]


class Position(NamedTuple):
    series: str  # the rest of the name, which the columns of one series share
    value: float
    text: str  # as the name has it
    on_axis: bool  # the name says that it is a time, a length or the like
    unit: str = ""
    cycle: int = 0  # after so many the values start again, as months do


def positions_of(names: list[str]) -> list[Position | None]:
    found = [_in_calendar(name) or _numbered(name) for name in names]
    dated = [place for place, name in enumerate(names) if is_date(name) and not _cycle_in(name)]
    for place, day in zip(dated, _days([names[place] for place in dated]), strict=True):
        found[place] = Position("", day, names[place].removesuffix(" 00:00:00"), True, "date")
    return found


def minutes_in(unit: str) -> float | None:
    return next((size for words, size in _MINUTES.items() if re.fullmatch(words, unit)), None)


def _days(dates: list[str]) -> list[float]:
    """Day first or month first, whichever keeps them in order; failing that, evenly spaced."""
    for day_first in (False, True) if dates else ():
        read = pd.to_datetime(dates, "coerce", day_first, format="mixed", utc=True)
        if not read.hasnans and read.sort_values().equals(read):
            return list((read - read[0]).total_seconds() / 86_400)
    return list(map(float, range(len(dates))))


def _cycle_in(name: str) -> tuple[re.Match[str], int] | None:
    """A month, weekday or quarter that has no number beside it but a year."""
    for pattern, length in _CYCLES:
        found = pattern.search(name)
        if found and not re.search(r"\d", _YEAR.sub("", pattern.sub(" ", name))):
            return found, length
    return None


def _in_calendar(name: str) -> Position | None:
    year, cycle = _YEAR.search(name), _cycle_in(name)
    if cycle is None or (cycle[1] == len(_QUARTERS) and year is None):  # Q1 alone is a question
        return None
    found, length = cycle
    place = int(str(found.lastgroup)[1:])
    series = spaced(_YEAR.sub("", name.replace(found[0], " ", 1)))
    if year is None:
        return Position(series, place, found[0], True, "date", length)
    return Position(series, int(year[0]) * length + place, f"{found[0]} {year[0]}", True, "date")


def _numbered(name: str) -> Position | None:
    """Of several numbers, the first that is said to be on an axis, or else the last."""
    position = None
    for found in _NUMBER.finditer(name):
        before, after = name[: found.start()], name[found.end() :]
        unit, axis = _UNIT_AFTER.match(after), _AXIS_BEFORE.fullmatch(spaced(before))
        ends = [float(end.replace(",", ".").replace("−", "-")) for end in found.groups() if end]
        rest = f"{before} {after[unit.end() if unit else 0 :]}"
        if _YEAR.fullmatch(found[0]):  # which a name may give twice
            rest = rest.replace(found[0], "")
        position = Position(
            " ".join(rest.replace("_", " ").split()),
            float(np.mean(ends)),
            found[0],
            # One letter before a number, as in D1 or S1, is more often a code than a unit.
            bool(unit or (axis and len(axis[2]) > 1)),
            unit[1].casefold() if unit else "",
        )
        if position.on_axis:
            break
    return position if position and np.isfinite(position.value) else None
