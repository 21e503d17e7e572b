"""Which character separates the fields of a text file: the one that makes it a rectangle."""

import itertools
import re
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from fuzzydesk.arrays import evenly
from fuzzydesk.tables.formats.cell_parser import CellType, parse_cell
from fuzzydesk.tables.formats.fields import Lines, number_count
from fuzzydesk.tables.yardsticks import GLANCE, MANY

SEPARATORS = ("\t", "|", ";", ",", " ")  # the rarest in ordinary text wins a tie
_NONE = "\0"  # for a file of one column
_UNCUT = re.compile(r'[\t|;,"]|\d +[-+]?\d')

_Rows = list[tuple[list[str], int]]  # the fields of each line that has any, and the line's number


class Rectangle(NamedTuple):
    """What a separator makes of a text. Of two, the greater is the better."""

    cuts: bool = False  # most of the text is in lines of several fields
    headed: bool = False  # it is even, and names stand over its numbers
    clean: bool = False  # its cells do not hold what another separator would cut
    even: bool = False  # most of the text is in lines of one width
    height: int = 0  # from its first line to the end of the text


def declared_separator(first_line: str) -> str | None:
    """The one named by Excel's opening line, "sep=;"."""
    match = re.fullmatch(r'"?sep=(.)"?[,;\t]*\s*', first_line, re.IGNORECASE)
    return match[1] if match else None


def separator_and_width(text: str, given: str | None) -> tuple[str, int]:
    rows_by = cache(partial(_rows, text))
    separator = given or _best_separator(text, rows_by)
    return separator, _usual_width(_weights(rows_by(separator)))


def _best_separator(text: str, rows_by: Callable[[str], _Rows]) -> str:
    perfect, found = Rectangle(True, True, True, True, text.count("\n")), {}
    for separator in filter(text.__contains__, SEPARATORS):
        found[separator] = _rectangle(text, separator, rows_by(separator))
        if found[separator] == perfect:
            return separator
    # Under a one-word header, "1,5" on every line is one column with a decimal comma.
    headed = any(own.headed for own in found.values())
    if not headed and _rectangle(text, _NONE, rows_by(_NONE)).headed:
        return ";"
    best = max(found, key=found.__getitem__, default=",")
    return best if best != " " or found[best].cuts else ","


def _rows(text: str, separator: str) -> _Rows:
    lines, rows, number = Lines(encoded := text.encode(), separator), [], 0
    lines.advance(len(encoded))
    for record in lines.records():
        if any(record.fields):
            rows.append((record.fields, number))
        number += record.lines
    return rows


def _weights(rows: _Rows) -> Counter[int]:
    """How much of the text has each width. Digits count, so that a long preamble weighs little."""
    weights = Counter[int]()
    for fields, _ in rows:
        weights[len(fields)] += 1 + sum(map("".join(fields).count, "0123456789"))
    return weights


def _usual_width(weights: Counter[int]) -> int:
    return max(weights, key=weights.__getitem__, default=1)


def _rectangle(text: str, separator: str, rows: _Rows) -> Rectangle:
    weights = _weights(rows)
    if not rows or (separator != _NONE and 2 * weights[1] >= weights.total()):
        return Rectangle()
    width = _usual_width(weights)
    if width > 2 and not any(fields[-1] for fields, _ in rows if len(fields) == width):
        # Rows may end with a separator that their header lacks.
        rows = [(own[:-1] if len(own) == width else own, number) for own, number in rows]
        width, weights = width - 1, _weights(rows)
    fitting = [row for row in rows if len(row[0]) == width]
    # A title may have the width by chance, but then the line under it has not.
    pairs = (a for a, b in itertools.pairwise(rows) if len(a[0]) == len(b[0]) == width)
    header, top = next(pairs, fitting[0])
    body = [fields for fields, number in fitting if number > top] or [header]
    body = [body[row][:GLANCE] for row in evenly(len(body), MANY)]
    even = 2 * weights[width] > weights.total()
    in_header = number_count(header[:GLANCE])
    under_names = sum(number_count(fields) > 2 * in_header for fields in body)
    uncut = sum(any(_is_uncut(field, separator) for field in fields) for fields in body)
    mixed = separator == " " and "\t" in text
    return Rectangle(
        cuts=True,
        headed=even and 2 * under_names > len(body),
        clean=2 * uncut < len(body) and not mixed,
        even=even,
        height=text.count("\n") - top,
    )


def _is_uncut(field: str, separator: str) -> bool:
    return (
        separator not in field
        and bool(_UNCUT.search(field))
        and (cell := parse_cell(field)).type == CellType.TEXT
        and not cell.has_value
    )
