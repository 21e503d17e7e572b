"""R writes no header above the row names, which leaves the header one field short."""

import re

from fuzzydesk.tables.formats.fields import number_count
from fuzzydesk.tables.yardsticks import GLANCE

_YEAR = re.compile(r"(19|20)\d\d")
_OVER_NAMES = re.compile(r"(?i)(id|name|label|sample|site|gene)s?|")


def short_header(lines: list[list[str]], width: int) -> list[str] | None:
    """The one of a file's first `lines` that lacks only the name of the first column."""
    first = next((place for place, fields in enumerate(lines) if len(fields) == width), 0)
    if not first or len(header := lines[first - 1]) != width - 1 or not any(header):
        return None
    rows = [fields for fields in lines[first:] if len(fields) == width]
    shorter = sum(len(fields) == width - 1 > 1 and number_count(fields) > 0 for fields in lines)
    if shorter > 1 or _is_header(rows[0], rows[-1]):
        return None
    return header if _begin_with_row_names(rows, header[0]) else None


def _is_header(first: list[str], last: list[str]) -> bool:
    """If the first full line is, the shorter one above it is a title."""
    first, last = first[1:GLANCE], last[1:GLANCE]
    years = all(map(_YEAR.fullmatch, first)) and not all(map(_YEAR.fullmatch, last))
    return years or (not number_count(first) and number_count(last) > 0 and "NA" not in first)


def _begin_with_row_names(rows: list[list[str]], first_name: str) -> bool:
    """Rather than end in a field too many: an empty one, a remark, or values without a name."""
    names, ends = [row[0] for row in rows], [row[-1] for row in rows if row[-1]]
    if 2 * len(ends) <= len(rows) or 2 * len(set(names)) <= len(rows):
        return False
    if number_count(names) == len(names):
        return all(map(str.isdigit, names))
    remarks = not number_count(ends) and 2 * len(set(ends)) > len(ends)
    return not remarks and not _OVER_NAMES.fullmatch(first_name)
