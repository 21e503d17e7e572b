"""Cells that hold a date or a time of day, stored as one or typed."""

import datetime
import re

import numpy as np

from fuzzydesk.arrays import Floats, Objects
from fuzzydesk.deferred import pd

_TIME = r"\d\d?:\d\d(:\d\d([.,]\d+)?)?( ?[ap]\.?m\.?)?( ?(z|utc|gmt)?([-+]\d\d?(:?\d\d)?)?)"
_MONTH = (
    r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic"
    r"|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)[^\W\d]{0,7}\.?"
)
_YEAR = r"(1[6-9]|20)\d\d"
_DAY = (
    rf"\d\d?[./-]\d\d?[./-]{_YEAR}|{_YEAR}[./-]\d\d?[./-]\d\d?|\d\d?/\d\d?/\d\d|\d\d\.\d\d\.\d\d"
    rf"|{_YEAR}[-/](0\d|1[0-2])|\d\d?( de |[ ./-]){_MONTH}( de |[ ./-])(\d\d|{_YEAR})"
    rf"|{_MONTH}( \d\d?,?)?[ -]{_YEAR}"
)
_TYPED_DATE = re.compile(rf"(\w+, )?({_DAY})(,?[ t]\d.*)?|{_TIME}", re.IGNORECASE)


def is_date(cell: object) -> bool:
    stored = isinstance(cell, datetime.date | datetime.time)
    return stored or bool(_TYPED_DATE.fullmatch(str(cell).strip()))


def dates_of_serials(days: Floats, texts: Objects | None) -> Objects:
    """The dates that Excel's day numbers stand for, and `texts` in the other cells."""
    dates = pd.to_datetime(days, unit="D", origin="1899-12-30").round("s").to_pydatetime()
    return np.where(np.isnan(days), np.array(texts), dates)
