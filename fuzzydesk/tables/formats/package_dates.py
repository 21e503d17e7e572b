"""A statistics package stores a date or a time as a number, and tells it by its display format."""

from __future__ import annotations

import re
from collections.abc import Mapping

import numpy as np

from fuzzydesk.deferred import pd
from fuzzydesk.tables.clock import DAY

_SPSS_EPOCH, _EPOCH = np.datetime64("1582-10-14", "ms"), np.datetime64("1960-01-01", "ms")
_YEAR = 365.2425 * DAY
_FIRST, _LAST = np.datetime64("0001-01-01", "ms"), np.datetime64("9999-12-31", "ms")

# A format's pattern, the seconds to its unit, and where it counts from; a duration has no epoch.
_SPSS = (
    (r"([AEJS]?DATE|DATETIME|YMDHMS|QYR|MOYR|WKYR)[\d.]*$", 1, _SPSS_EPOCH),
    (r"[DM]?TIME[\d.]*$", 1, None),
)
_STATA = (
    (r"%-?tc[Hh][Hh:MSs.+aAmp_]*$", 0.001, None),
    (r"%-?t[cC]", 0.001, _EPOCH),
    (r"%-?t?d", DAY, _EPOCH),
    (r"%-?tw", _YEAR / 52, _EPOCH),
)
_STATA_MONTHS = {"m": 1, "q": 3, "h": 6}
_SAS = (
    (r"(DATETIME|DATEAMPM|MDYAMPM|NLDATM|DTDATE|(IS|[BE])8601D[TNZ])[\d.]*$", 1, _EPOCH),
    (r"(TIME|TIMEAMPM|TOD|HHMM|MMSS|(IS|[BE])8601TM)[\d.]*$", 1, None),
    (
        r"(DATE|NLDATE|(DDMMYY|MMDDYY|YYMMDD|YYMM|MMYY|YYQ)[BCDNPS]?|MONYY|YYMON|JULIAN"
        r"|(WEEK|WORD)DAT[EX]|(IS|[BE])8601DA)[\d.]*$",
        DAY,
        _EPOCH,
    ),
)
_FORMATS = {"sav": _SPSS, "por": _SPSS, "dta": _STATA, "sas7bdat": _SAS, "xport": _SAS}


def with_dates(frame: pd.DataFrame, displays: Mapping[str, str | None], form: str) -> pd.DataFrame:
    """pyreadstat's own conversion wraps a duration at 24 hours, and fails on one wild date."""
    for name, display in displays.items():
        for pattern, unit, epoch in _FORMATS[form]:
            if re.match(pattern, display or ""):
                spans = _counted(frame[name], 1000 * unit).astype("timedelta64[ms]")
                frame[name] = spans if epoch is None else _possible(epoch + spans)
                break
        if form == "dta" and (match := re.match(r"%-?t([mqh])", display or "")):
            months = _counted(frame[name], _STATA_MONTHS[match[1]]).astype("timedelta64[M]")
            frame[name] = _possible((np.datetime64("1960-01") + months).astype("datetime64[ms]"))
    return frame


def _counted(cells: pd.Series, factor: float) -> np.ndarray:
    """With NaN for a tagged missing value, and for a span that no calendar holds."""
    counts = pd.to_numeric(cells, errors="coerce").to_numpy(np.float64) * factor
    return np.where(np.abs(counts) < 1e7 * _YEAR, counts.round(), np.nan)


def _possible(moments: np.ndarray) -> np.ndarray:
    return np.where((moments >= _FIRST) & (moments <= _LAST), moments, np.datetime64("NaT"))
