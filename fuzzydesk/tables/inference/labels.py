"""Which columns name the rows."""

from collections.abc import Sequence
from itertools import takewhile

from fuzzydesk.tables.column import Column, Kind, Role, as_text
from fuzzydesk.tables.inference import name_hints as hints
from fuzzydesk.tables.inference.levels import combinations, count_levels, distinct_share
from fuzzydesk.tables.inference.survey_exports import code_of
from fuzzydesk.tables.inference.worded_kinds import COMMENT_WORDS
from fuzzydesk.tables.yardsticks import FEW, GLANCE, MAINLY, NEARLY_ALL


def leading_columns(columns: Sequence[Column]) -> list[Column]:
    """Those before the first quantity."""
    return list(
        takewhile(lambda own: not (own.kind.is_numeric and own.role is Role.ANALYSE), columns)
    )


def response_label(bookkeeping: Sequence[Column]) -> Column | None:
    """A survey's own ID names a respondent better than a time or an address does."""
    ids = (own for own in bookkeeping if hints.RESPONSE_ID.fullmatch(hints.spaced(code_of(own))))
    return next((own for own in ids if distinct_share(own) >= NEARLY_ALL), None)


def single_label(columns: Sequence[Column]) -> Column | None:
    naming = [column for column in columns if _may_name(column)]
    leading = list(filter(_may_name, leading_columns(columns)))
    shares = {column.name: distinct_share(column) for column in naming}

    def first(among: Sequence[Column], share: float) -> Column | None:
        return next((column for column in among if shares[column.name] >= share), None)

    undated = [column for column in naming if column.kind is not Kind.DATE]
    chosen = first(leading, 1) or first(leading, MAINLY) or first(undated, 1)
    if chosen and chosen.kind is Kind.DATE:
        names = [own for own in undated if _is_worded(own) and not _is_a_comment(own)]
        return first(names, 1) or chosen
    if chosen and hints.COUNTER.fullmatch(hints.spaced(chosen.name)):  # names say more than 1, 2, 3
        return first(list(filter(_is_worded, leading)), NEARLY_ALL) or chosen
    return chosen


def joint_label(spare: Sequence[Column]) -> list[Column]:
    """Columns such as site and date, which name the rows together."""
    parts = [column for column in spare if _may_be_part(column)][:FEW]
    enough = len(parts) > 1 and combinations(parts) >= NEARLY_ALL * len(parts[0].numbers)
    return parts if enough else []


def _may_be_part(column: Column) -> bool:
    return (_may_name(column) or column.kind is Kind.CATEGORY) and count_levels(column) > 1


def _may_name(column: Column) -> bool:
    is_year = column.role is Role.DESCRIBE
    return is_year or column.kind in (Kind.TEXT, Kind.DATE) or _is_worded(column)


def _is_a_comment(column: Column) -> bool:
    cells = column.cells(slice(GLANCE)).tolist()
    return sum(len(as_text(cell).split()) for cell in cells) >= COMMENT_WORDS * len(cells)


def _is_worded(column: Column) -> bool:
    return column.kind in (Kind.TEXT, Kind.CATEGORY) and not column.holds_numbers
