"""The role that each column of a newly read table gets: what a careful analyst would analyse."""

from collections.abc import Sequence

from fuzzydesk.messages import Note
from fuzzydesk.tables.column import Column, Kind, Role
from fuzzydesk.tables.inference import name_hints as hints
from fuzzydesk.tables.inference import role_notes as notes
from fuzzydesk.tables.inference.batteries import find_battery
from fuzzydesk.tables.inference.labels import (
    joint_label,
    leading_columns,
    response_label,
    single_label,
)
from fuzzydesk.tables.inference.levels import MOST_CLASSES, count_levels
from fuzzydesk.tables.inference.survey_exports import bookkeeping
from fuzzydesk.tables.inference.weights import frequency_column
from fuzzydesk.tables.yardsticks import HANDFUL

_FEW_CATEGORIES = 2

Roles = dict[str, Role]


def with_default_roles(
    columns: Sequence[Column], *, survey: bool = False
) -> tuple[list[Column], list[Note]]:
    """Every variable comes with the role Analyse. The others keep theirs, or become the label."""
    roles: Roles = {}
    kept = bookkeeping(columns, survey=survey)
    roles |= dict.fromkeys(_names(kept), Role.IGNORE)
    if label := response_label(kept) or single_label(_given(columns, roles)):
        roles[label.name] = Role.LABEL
    aside = [
        own.name for own in kept if own.role is not Role.IGNORE and roles[own.name] is Role.IGNORE
    ]
    said = [notes.bookkeeping_note(aside)] if aside else []
    said += _choose_analysed([c for c in _given(columns, roles) if c.role is Role.ANALYSE], roles)
    if label is None:
        spare = [  # not the analysed ones, nor a survey tool's
            own
            for own in leading_columns(columns)
            if roles.get(own.name) is Role.DESCRIBE or own.role is not Role.ANALYSE
        ]
        roles |= dict.fromkeys(_names(joint_label(spare)), Role.LABEL)
    return _given(columns, roles), said


def _given(columns: Sequence[Column], roles: Roles) -> list[Column]:
    return [own.in_role(roles.get(own.name, own.role)) for own in columns]


def _names(columns: Sequence[Column]) -> list[str]:
    return [column.name for column in columns]


def _choose_analysed(variables: list[Column], roles: Roles) -> list[Note]:
    levels = {own.name: count_levels(own) for own in variables if own.kind is Kind.CATEGORY}
    # One word throughout tells nothing, even if it is NO, for Norway.
    roles |= {own.name: Role.IGNORE for own in variables if own.answers and count_levels(own) < 2}
    rows = len(variables[0].numbers) if variables else 0
    most = max(MOST_CLASSES, rows / HANDFUL)
    roles |= {name: Role.IGNORE for name, count in levels.items() if not 2 <= count <= most}
    variables = [column for column in variables if column.name not in roles]
    if frequency := frequency_column(variables):
        roles[frequency.name] = Role.WEIGHT
        return [notes.frequency_note(frequency.name)]

    known = {
        own.name: Role.DESCRIBE
        for own in variables
        if levels.get(own.name, 0) > MOST_CLASSES
        or (_is_nominal(own) and hints.KNOWN_GROUP.fullmatch(hints.spaced(own.name)))
    }
    if len(known) < len(variables):
        roles |= known
        variables = [column for column in variables if column.name not in known]

    if battery := _names(find_battery(variables)):
        members = set(battery)
        rest = [name for name in _names(variables) if name not in members]
        roles |= dict.fromkeys(rest, Role.DESCRIBE)
        return [notes.battery_note(battery, rest)] if rest else []
    categories = _categories(variables)
    measurements = len(variables) - len(categories)
    if not categories or not measurements:
        return []
    if len(categories) <= min(_FEW_CATEGORIES, measurements):
        roles |= dict.fromkeys(categories, Role.DESCRIBE)
        return [notes.measurements_note(measurements, categories)]
    return [notes.together_note(categories)]


def _categories(variables: Sequence[Column]) -> list[str]:
    """A lone scale of words, such as low and high, is one too."""
    lone_scale = sum(column.kind is Kind.SCALE for column in variables) == 1
    return [own.name for own in variables if _is_nominal(own) or (own.answers and lone_scale)]


def _is_nominal(column: Column) -> bool:
    """A category, or yes and no in words."""
    return column.kind is Kind.CATEGORY or (column.kind is Kind.YES_NO and bool(column.answers))
