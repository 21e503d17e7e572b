"""What one typed cell means: a number in either decimal convention, a missing value, or text."""

import math
import re
from typing import Any, Final, NamedTuple

from fuzzydesk.tables.clock import parse_time
from fuzzydesk.tables.formats.units import is_flag, split_suffix, unit_code
from fuzzydesk.tables.missing_marks import MISSING_MARK
from fuzzydesk.tables.yardsticks import LARGEST_VALUE, LONGEST_LABEL


class CellType:
    """Not an enum, with whose members numpy compares an array fifteen times slower."""

    EMPTY: Final = 0
    MISSING: Final = 1
    NUMBER: Final = 2
    TEXT: Final = 3


class ParsedCell(NamedTuple):
    type: int  # a `CellType`
    with_point: float = math.nan  # its value if the decimal mark is a point; NaN if it has none
    with_comma: float = math.nan
    padded: bool = False  # digits that a number would lose, as in 007
    limit: bool = False  # a detection limit, as in <0.01
    percent: bool = False
    flagged: bool = False  # followed by a footnote mark or a status letter, as in 12.5 p
    bracketed: bool = False  # negative in accounts, but (5) may be a point of a scale
    unit: int = 0  # its `unit_code`. Text has values too, if it is a number with a suffix

    @property
    def has_value(self) -> bool:
        return self.type == CellType.NUMBER or self.unit > 0


_EMPTY, _MISSING, _TEXT = map(ParsedCell, (CellType.EMPTY, CellType.MISSING, CellType.TEXT))

_PLAIN = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:([.,])(\d+(?:[eE][-+]?\d+)?))?", re.ASCII)
_CURRENCY = (  # Ł is what £ reads as in a Central European encoding
    r"(?:[A-Z]{0,2}\$|[€£Ł¥₽₹₩₺₴₡₪₫฿¢]|USD|EUR|GBP|CHF|JPY|CAD|AUD|RUB|MXN|BRL|CNY|INR|PLN|SEK"
    r"|NOK|DKK|CZK|руб\.?|р\.|zł|Kč|kr\.?)"
)
# Statistics offices mark values as break, definition, estimate, provisional, revised, unreliable.
_FLAG = (
    r"[*†‡]+|(?<!^10)[¹²³⁰⁴-⁹ᵃᵇᶜᵈᵉ][¹²³⁰⁴-⁹ᵃᵇᶜᵈᵉ,)]*"
    r"| [bdepru]{1,3}| ?\[[a-z]{1,3}\]| \([bdepru]{1,3}\)"
)
_DECORATED = re.compile(
    rf"(?P<limit>[<>≤≥]=?)? ?(?:(?P<before>{_CURRENCY}) *(?=\())?(?P<open>\()? ?"
    rf"(?P<sign>[-+])? ?(?P<inside>{_CURRENCY})? *(?P<late>[-+])?"
    r"(?P<digits>[0-9][0-9.,' ]*?|[.,][0-9]+)"
    r"(?:(?:[eE]|D(?=[-+]))(?P<exponent>[-+]?[0-9]+))?(?P<minus>-)?"
    rf" ?(?:(?P<percent>%)|(?P<after>{_CURRENCY}))? ?(?(open)\))(?P<flag>{_FLAG})?"
)
# Excel's Accounting format writes 0 as a dash, padded for the decimals if it has no currency.
_NOUGHT = re.compile(rf" *(?:{_CURRENCY} *- *|- +{_CURRENCY} *|-   )")
# A quick way out for labels: a letter first, and neither a currency nor a mark for a gap.
_NAME = re.compile(rf"(?=[^\W\d_])(?!{_CURRENCY}|(?i:{MISSING_MARK.pattern})(?![^\W\d_]))")
_ANY_DIGIT = str.maketrans("123456789", "000000000")
_SPELLINGS = str.maketrans(
    dict.fromkeys("\u00a0\u202f\u2009\u2007", " ")
    | dict.fromkeys("−–", "-")
    | dict.fromkeys("\u200b\u200e\u200f\ufeff", "")
    | {"’": "'"}
    | dict(zip("０１２３４５６７８９．，－％", "0123456789.,-%", strict=True))
)


def _digits_pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    mark = re.escape(thousands)
    indian = rf"[1-9]\d?(?:{mark}\d\d)+{mark}\d{{3}}"
    grouped = "|".join(rf"[1-9]\d{{0,2}}(?:[{own}]\d{{3}})+" for own in (thousands, " ", "'"))
    return re.compile(rf"({grouped}|{indian}|\d*)(?:{re.escape(decimal)}(\d*))?")


_CONVENTIONS = (_digits_pattern(".", ","), _digits_pattern(",", "."))


def parse_cell(word: Any) -> ParsedCell:
    if not isinstance(word, str):
        return _EMPTY if word is None else _TEXT
    if _NAME.match(word):
        return _TEXT
    if plain := _PLAIN.fullmatch(word):
        value, (mark, fraction) = float(word.replace(",", ".")), plain.groups()
        if abs(value) > LARGEST_VALUE:
            return _TEXT
        if mark is None:
            return ParsedCell(CellType.NUMBER, value, value)
        # 1.234 could be a thousand
        grouped = len(fraction) == 3 and fraction.isdigit() and 1 <= abs(value) < 1000
        whole = float(word.replace(mark, "")) if grouped else math.nan
        if mark == ".":
            return ParsedCell(CellType.NUMBER, value, whole)
        return ParsedCell(CellType.NUMBER, whole, value)
    if _NOUGHT.fullmatch(text := word.translate(_SPELLINGS)):
        return ParsedCell(CellType.NUMBER, 0.0, 0.0)
    text = text.strip()
    if text.startswith('="') and text.endswith('"'):  # how some programs protect text from Excel
        text = text[2:-1]
    text = text.removeprefix("'")
    if not text:
        return _EMPTY
    if len(text) > LONGEST_LABEL:
        return _TEXT
    if match := _DECORATED.fullmatch(text):
        return _number(match)
    return _MISSING if MISSING_MARK.fullmatch(text) else _suffixed(text)


def are_names(words: list[Any]) -> bool:
    """Whether all are text with no space around it, and no time such as PT2H.

    Those that are alike but for their digits are tried once.
    """
    if set(map(type, words)) != {str} or not _NAME.match(words[0]):
        return False
    shapes = set("\0".join(words).translate(_ANY_DIGIT).split("\0"))
    named = all(_NAME.match(shape) and not shape[-1].isspace() for shape in shapes)
    return named and not any(parse_time(shape) for shape in shapes if shape[0] == "P")


def _suffixed(text: str) -> ParsedCell:
    """Only its column tells whether "24 h" is a value or a name, so it stays text for now."""
    parts = None if text[0].isalpha() else split_suffix(text)
    match = parts and _DECORATED.fullmatch(parts[0])
    if not (parts and match) or (cell := _number(match)) is _TEXT or cell.padded:
        return _TEXT
    return cell._replace(type=CellType.TEXT, flagged=is_flag(parts[1]), unit=unit_code(parts[1]))


def _number(match: re.Match[str]) -> ParsedCell:
    sign = match["sign"] or match["late"] or match["minus"]
    negative = sign == "-" if sign else bool(match["open"])
    # Below a detection limit, a value counts as half the limit; above a limit, as the limit.
    # Half of a negative limit would lie above it.
    factor = -1 if negative else 0.5 if (match["limit"] or " ")[0] in "<≤" else 1
    values = []
    for convention in _CONVENTIONS:
        value = math.nan
        if parts := convention.fullmatch(match["digits"].rstrip()):
            whole = re.sub(r"\D", "", parts[1])
            value = factor * float(f"0{whole}.{parts[2] or ''}e{match['exponent'] or 0}")
        values.append(value if abs(value) <= LARGEST_VALUE else math.nan)
    if all(map(math.isnan, values)):
        return _TEXT
    padded = bool(re.fullmatch(r"0\d+|\d{16,}", match[0]))
    limit, percent, flagged = map(bool, match.group("limit", "percent", "flag"))
    currency = match["before"] or match["inside"] or match["after"]
    bracketed = bool(match["open"] and not (sign or currency or percent))
    unit = unit_code(currency) if currency else 0
    return ParsedCell(
        CellType.NUMBER, values[0], values[1], padded, limit, percent, flagged, bracketed, unit
    )
