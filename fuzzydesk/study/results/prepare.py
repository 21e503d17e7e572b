"""From a table to the array that an engine gets, with a note on everything that was done."""

import numpy as np

from fuzzydesk.arrays import Flags, Floats, column_ends
from fuzzydesk.engines.core.lazy import ends_of
from fuzzydesk.messages import Message, Note, Problem, joined, named
from fuzzydesk.parallel import in_blocks
from fuzzydesk.tables.column import Kind
from fuzzydesk.tables.preparation.automatic import learn_automatically
from fuzzydesk.tables.preparation.features import Feature, features_of
from fuzzydesk.tables.preparation.learning import learn
from fuzzydesk.tables.preparation.recipe import Recipe
from fuzzydesk.tables.preparation.steps import ColumnStep, Preparation, RowStep
from fuzzydesk.tables.preparation.wording import effects_of
from fuzzydesk.tables.table import Table
from fuzzydesk.tables.yardsticks import LARGEST_VALUE

FEWEST_BESIDE_CATEGORIES = 3  # equal numbers; two that agree say little of such a row


def prepare(table: Table, kind: Preparation) -> tuple[Floats, Recipe, tuple[Note, ...]]:
    if kind in table.recipes:
        recipe, notes = table.recipes[kind]
        return prepared(table, recipe), recipe, notes
    values, recipe, notes = _prepare_anew(table, kind)
    table.recipes[kind] = recipe, notes
    return table.prepared.setdefault(recipe.key, values), recipe, notes


def prepared(table: Table, recipe: Recipe) -> Floats:
    """Everything that uses these values at one time shares one array."""
    shared = table.prepared.get(recipe.key)
    if shared is None:
        return table.prepared.setdefault(recipe.key, recipe.prepare(table))
    return shared


def _prepare_anew(table: Table, kind: Preparation) -> tuple[Floats, Recipe, tuple[Note, ...]]:
    if not table.analysed:
        raise Problem(
            Message("No column is set to be analysed. Give some columns the role Analyse.")
        )
    if table.left_out.all():
        raise Problem(Message("Every row is left out. Bring some rows back."))
    weights = table.weights()
    if weights is not None and not (weights.min() >= 0 and weights.any()):
        weights = None  # the method refuses them, with the remedy
    features = features_of(table, weights)
    values, origins = table.matrix(columns=features), [feature.origin for feature in features]
    ends, rows = ends_of(values), _odd_rows(values, features)
    size = np.fmax.reduce(np.abs(ends), axis=None)
    if size > LARGEST_VALUE:  # the reader lets none in, but a project of format 1 may hold one
        raise Problem(
            Message(
                "The table holds a value beyond 1e305, too large to work with. Correct it, or "
                "leave it empty."
            )
        )
    if kind.automatic:
        recipe, note = learn_automatically(values, weights, origins)
    else:
        recipe = learn(kind, values, weights, origins)
        note = Note(joined(*effects_of(recipe)))
    kind = recipe.preparation

    varied = np.fmin.reduce(ends[0]) < np.fmax.reduce(ends[1])
    removed = kind.rows is RowStep.CENTER or kind.columns is ColumnStep.CENTER
    after = ends if recipe.changes_nothing else ends_of(values)
    left = np.fmax.reduce(after[1]) - np.fmin.reduce(after[0])
    if varied and left <= (1e-14 * size if removed else 0):
        raise Problem(
            Message(
                "After the preparation every value is the same (constant), so there is nothing to "
                "cluster. Choose another preparation, or a table whose rows differ."
            )
        )
    notes = [note, *_column_notes(features, *ends), *_row_notes(table, values, *rows)]
    return values, recipe, tuple(notes)


def _odd_rows(values: Floats, features: list[Feature]) -> tuple[Flags, Floats]:
    """Those without values; and the one number of those that have it throughout, or else NaN."""
    judged, fewest = np.array([not own.origin.levels for own in features]), 2
    if not judged.all():
        judged &= [own.source.kind is not Kind.YES_NO for own in features]
        fewest = max(FEWEST_BESIDE_CATEGORIES, int(judged.sum()) // 2)

    def odd(block: slice) -> Floats:
        turned = np.ascontiguousarray(values[block].T)
        empty, constants = np.isnan(turned).all(axis=0), np.full(turned.shape[1], np.nan)
        if len(numbers := turned if judged.all() else turned[judged]) >= fewest:
            low, high = column_ends(numbers)
            flat = low == high
            flat[flat] = np.count_nonzero(~np.isnan(numbers[:, flat]), axis=0) >= fewest
            constants[flat] = low[flat]
        return np.array([empty, constants])

    empty, constants = np.hstack(in_blocks(odd, *values.shape))
    return empty > 0, constants


def _column_notes(features: list[Feature], low: Floats, high: Floats) -> list[Note]:
    def names(chosen: Flags) -> list[str]:
        return [features[place].source.name for place in np.flatnonzero(chosen)]

    notes = []
    if empty := names(np.isnan(low)):
        message = Message(
            "The column {names} has no values, and takes no part.",
            "The columns {names} have no values, and take no part.",
            names=named(empty),
            n=len(empty),
        )
        notes.append(Note(message))
    scattered = (low == 1) & [len(own.origin.levels) > 1 for own in features]
    if many := names(scattered):
        message = Message(
            "The category {names} has only rare levels, too many to tell rows apart.",
            "The categories {names} have only rare levels, too many to tell rows apart.",
            names=named(many),
            n=len(many),
        )
        notes.append(Note(message, warning=True))
    if constant := names((low == high) & ~scattered):
        message = Message(
            "The column {names} is constant: it was kept, but cannot tell rows apart.",
            "The columns {names} are constant: they were kept, but cannot tell rows apart.",
            names=named(constant),
            n=len(constant),
        )
        notes.append(Note(message))
    return notes


def _row_notes(table: Table, prepared: Floats, empty: Flags, constants: Floats) -> list[Note]:
    def listed(chosen: Flags) -> dict[str, object]:
        rows = np.flatnonzero(chosen)
        return {"names": named([*table.labels(rows[:4]), *[""] * (len(rows) - 4)]), "n": len(rows)}

    notes = []
    if (lost := empty & ~table.left_out).any():
        message = Message(
            "The row {names} has no values, and is in no cluster.",
            "The rows {names} have no values, and are in no cluster.",
            **listed(lost),
        )
        notes.append(Note(message))
    if (flat := ~np.isnan(constants)).any():
        if any(column.kind is Kind.CATEGORY for column in table.analysed):
            message = Message(
                "The row {names} is constant in its numbers and scales, and was kept.",
                "The rows {names} are constant in their numbers and scales, and were kept.",
            )
        elif constants[flat].any() and not np.nan_to_num(prepared[flat]).any():
            message = Message(
                "The row {names} is constant, and became a row of zeros.",
                "The rows {names} are constant, and became rows of zeros.",
            )
        else:
            message = Message(
                "The row {names} is constant, and was kept.",
                "The rows {names} are constant, and were kept.",
            )
        notes.append(Note(message.given(**listed(flat))))
    weights = table.weights()
    if weights is not None and (unweighted := (weights == 0) & ~empty).any():
        message = Message(
            "The row {names} has no weight: it shaped no cluster, and joined the nearest.",
            "The rows {names} have no weight: they shaped no cluster, and joined the nearest.",
            **listed(unweighted),
        )
        notes.append(Note(message))
    return notes
