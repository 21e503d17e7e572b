"""Wild rows shape neither the preparation nor the clusters, and are placed afterwards."""

from dataclasses import replace

import numpy as np

from fuzzydesk.arrays import Floats, Ints, column_ends
from fuzzydesk.engines.core.dataset import Dataset
from fuzzydesk.messages import Message, Note, Offer, named
from fuzzydesk.methods.settings import Settings
from fuzzydesk.study.results.prepare import prepare
from fuzzydesk.tables.column import Kind
from fuzzydesk.tables.inference.counts import are_counts
from fuzzydesk.tables.preparation.recipe import Recipe
from fuzzydesk.tables.preparation.wild_rows import wild_rows
from fuzzydesk.tables.table import Table

_WILD = "wild rows"  # their key among what preparing a table has taught


def prepare_for(table: Table, settings: Settings) -> tuple[Floats, Recipe, tuple[Note, ...]]:
    """Only the Automatic preparation sets rows aside; a chosen one is carried out as it is."""
    if not settings.preparation.automatic:
        return prepare(table, settings.preparation)
    if _WILD not in table.recipes:
        table.recipes[_WILD] = _wild_rows_of(table)
    wild = table.recipes[_WILD]
    if not len(wild) or len(table) - len(wild) < (settings.row_clusters or 0):
        return prepare(table, settings.preparation)
    if settings.keep_wild_rows:
        values, recipe, notes = prepare(table, settings.preparation)
        return values, recipe, (_kept(table, wild), *notes)

    others = without(table, wild)
    values, recipe, notes = prepare(others, settings.preparation)
    features = recipe.features(table)
    own, ends = table.matrix(wild, features), column_ends(others.matrix(columns=features))
    passed = np.array([(own < ends[0]).any(axis=0), (own > ends[1]).any(axis=0)])
    bounds = np.where(passed, ends, [[-np.inf], [np.inf]])
    recipe = replace(recipe, wild_rows=wild, bounds=bounds)
    note = _set_aside(table, wild, [features[p].source.name for p in _farthest_out(own, ends)])
    values[wild] = recipe.apply(own)
    return table.prepared.setdefault(recipe.key, values), recipe, (note, *notes)


def dataset_of(table: Table, recipe: Recipe, values: Floats) -> Dataset:
    weights = shaping_weights(table, recipe)
    return Dataset(values, weights, recipe.sources, table.weights_are_counts)


def shaping_weights(table: Table, recipe: Recipe) -> Floats | None:
    """How much each row shapes the clusters and their means."""
    weights = table.weights()
    if recipe.wild_rows is not None:
        weights = np.ones(len(table)) if weights is None else weights.copy()
        weights[recipe.wild_rows] = 0.0
    return weights


def without(table: Table, rows: Ints | None) -> Table:
    if rows is None:
        return table
    left_out = table.left_out.copy()
    left_out[rows] = True
    return replace(table, left_out=left_out)


def _wild_rows_of(table: Table) -> Ints:
    measured = [own for own in table.analysed if own.kind in (Kind.NUMBER, Kind.SCALE)]
    # A large count is real, and the preparation of counts leaves it no great pull.
    if not measured or are_counts(values := table.matrix(columns=measured)):
        return np.empty(0, dtype=np.int64)
    return wild_rows(values)


def _farthest_out(wild: Floats, ends: Floats) -> Ints:
    """The columns in which some row lies about as far beyond the others' `ends` as it ever does."""
    low, high = ends
    with np.errstate(over="ignore"):
        beyond = np.fmax(low - wild, wild - high) / np.where(high > low, high - low, np.inf)
    beyond = np.nan_to_num(beyond).clip(min=0)
    return np.flatnonzero((beyond >= beyond.max(axis=1, keepdims=True) / 2).any(axis=0))


def _set_aside(table: Table, rows: Ints, columns: list[str]) -> Note:
    message = Message(
        "The row {names} stands far apart from all the others. It was set aside while the clusters "
        "and their means were found, and then placed in the nearest. Check its values in "
        "{columns}.",
        "The rows {names} stand far apart from all the others. They were set aside while the "
        "clusters and their means were found, and then placed in the nearest. Check their values "
        "in {columns}.",
        columns=named(list(dict.fromkeys(columns))),
        names=named(table.labels(rows)),
        n=len(rows),
    )
    label = Message("Bring it back", "Bring them back", n=len(rows))
    return Note(message, True, Offer(label, "run_with", {"keep_wild_rows": True}))


def _kept(table: Table, rows: Ints) -> Note:
    message = Message(
        "The row {names} stands far apart from all the others, and was kept as you asked.",
        "The rows {names} stand far apart from all the others, and were kept as you asked.",
        names=named(table.labels(rows)),
        n=len(rows),
    )
    label = Message("Set it aside", "Set them aside", n=len(rows))
    return Note(message, offer=Offer(label, "run_with", {"keep_wild_rows": False}))
