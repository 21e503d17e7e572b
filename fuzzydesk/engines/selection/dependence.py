"""Whether the columns vary together more than they do once each is shuffled."""

from collections.abc import Callable

import numpy as np

from fuzzydesk.arrays import Floats, Ints
from fuzzydesk.engines.core.dataset import Dataset
from fuzzydesk.engines.selection.discreteness import have_one_total, share_power
from fuzzydesk.engines.selection.evidence import without_made_copies

SHUFFLES = 30
CERTAIN = 4.0  # standard deviations above the shuffled copies; noise passes about once in 100
FIRST_LOOK, OBVIOUS = 6, 20.0  # shuffles after which so many deviations settle the matter
MOST_CELLS, LEAST_ROWS = 150_000, 100  # bound the time
MOST_PAIRED = 300  # columns; among more, a single related pair says nothing of the table
MOST_BENT = 10  # columns; among more, looking for curves as well would blunt the test
RARE = 5  # rows; a level with fewer gets less say, since two such may coincide by chance
CLOSING_ROUNDS = 4
CLOSED_MARGIN = 1.1  # copies of a table of shares can only be made roughly


def columns_are_related(evidence: Dataset) -> bool:
    """Gaps stay where they are, so that their pattern is never taken for one of the values."""
    data = evidence.rows(without_made_copies(evidence))
    rows, width = data.values.shape
    data = data.rows(np.arange(min(rows, max(MOST_CELLS // width, LEAST_ROWS))))
    questions = data.source_columns()
    if len(questions) < 2:
        return False
    values, random = data.values, np.random.default_rng(0)
    if close := _closure(data):
        return _beats(
            _strengths(_scores(values), None),
            lambda: _strengths(_scores(_closed_copy(values, close, random)), None),
            CLOSED_MARGIN,
        )
    scores = _scores(values)
    sources = np.arange(width) if data.sources is None else data.sources
    if width <= MOST_BENT:
        scores, sources = np.hstack([scores, _bends(scores)]), np.tile(sources, 2)
    shuffle = _shuffler(scores, sources, random)
    return _beats(_strengths(scores, sources), lambda: _strengths(shuffle(), sources))


def shuffled(data: Dataset, random: np.random.Generator) -> Floats:
    """A copy of the values such as the verdict compares them with."""
    if close := _closure(data):
        return _closed_copy(data.values, close, random)
    sources = np.arange(data.values.shape[1]) if data.sources is None else data.sources
    return _shuffler(data.values, sources, random)()


def _beats(found: Floats, by_chance: Callable[[], Floats], margin: float = 1 + 1e-9) -> bool:
    draws = [by_chance() for _ in range(FIRST_LOOK)]
    if (found > CLOSED_MARGIN * np.mean(draws, axis=0) + OBVIOUS * np.std(draws, axis=0)).any():
        return True
    draws += [by_chance() for _ in range(SHUFFLES - FIRST_LOOK)]
    usual, spread = np.mean(draws, axis=0), np.std(draws, axis=0, ddof=1)
    return bool((found > np.maximum(usual + CERTAIN * spread, margin * usual)).any())


def _scores(values: Floats) -> Floats:
    """Standardized ranks, so that no far value can look like a pattern."""
    gaps = np.isnan(values)
    present = np.maximum((~gaps).sum(axis=0), 1)
    ranks = np.where(gaps, 0, _middle_ranks(values) - (present + 1) / 2) / present
    variances = np.maximum((ranks**2).sum(axis=0), min(RARE / 4, len(values) / 20)) / present
    return np.where(gaps, np.nan, ranks / np.sqrt(variances))


def _middle_ranks(values: Floats) -> Floats:
    """In each column, from 1. SciPy's and pandas's take longer to import than the verdict takes."""
    order = values.argsort(axis=0)
    rising, places = np.take_along_axis(values, order, axis=0), np.arange(len(values))[:, None]
    edges = np.pad(rising[1:] != rising[:-1], ((1, 1), (0, 0)), constant_values=True)
    first = np.maximum.accumulate(np.where(edges[:-1], places, 0))
    last = np.minimum.accumulate(np.where(edges[1:], places, len(values))[::-1])[::-1]
    ranks = np.empty(values.shape)
    np.put_along_axis(ranks, order, (first + last) / 2 + 1, axis=0)
    return ranks


def _bends(scores: Floats) -> Floats:
    """How far each value is from its column's middle, less what the scores already say."""
    straight, bends = np.nan_to_num(scores), _scores(np.abs(scores))
    slopes = np.nansum(straight * bends, axis=0) / np.maximum((straight**2).sum(axis=0), 1e-12)
    return np.asarray(bends - slopes * straight)


def _strengths(scores: Floats, sources: Ints | None) -> Floats:
    """That of the first component, of all together, and of the closest pair of questions."""
    scores = np.nan_to_num(scores)
    rows, width = scores.shape
    if width > MOST_PAIRED or sources is None:
        products = scores @ scores.T if rows < width else scores.T @ scores
        return np.array([np.linalg.eigvalsh(products)[-1], np.linalg.norm(products)])
    products = scores.T @ scores * (sources[:, None] != sources)
    return np.array(
        [np.linalg.eigvalsh(products)[-1], np.linalg.norm(products), np.abs(products).max()]
    )


def _shuffler(values: Floats, sources: Ints, random: np.random.Generator) -> Callable[[], Floats]:
    """Makes copies in which each question's answers are dealt anew to the rows that gave one."""
    # Questions go by their place among the columns, since their numbers follow the file's order.
    _, starts, numbers = np.unique(sources, return_index=True, return_inverse=True)
    first, question = np.unique(starts[numbers], return_inverse=True)
    gaps = np.isnan(values[:, first])
    places = np.argsort(gaps, axis=0, kind="stable")

    def shuffle() -> Floats:
        donors = np.empty_like(places)
        np.put_along_axis(donors, places, np.argsort(random.random(gaps.shape) + gaps, axis=0), 0)
        return np.take_along_axis(values, donors[:, question], axis=0)

    return shuffle


def _closure(data: Dataset) -> Callable[[Floats], Floats] | None:
    """The step that gave all rows one total or length, which relates the columns by itself."""

    def totals(table: Floats) -> Floats:
        return np.asarray(np.nansum(table, axis=1, keepdims=True))

    values = data.values
    if len(data.source_columns()) < values.shape[1]:
        return None
    if np.unique(values[~np.isnan(values)]).size <= 2:  # ticks that add up are one question's
        return None
    if power := share_power(values):
        total = totals(values**power).max()
        return lambda copy: copy * (total / (totals(copy**power) + 1e-300)) ** (1 / power)
    if have_one_total(values):
        level, filled = totals(values).mean(), np.nan_to_num(values)
        says = (filled / (np.abs(filled).max() or 1.0)).var(axis=0)
        return lambda copy: copy - (totals(copy) - level) * says / (says.sum() or 1)
    return None


def _closed_copy(
    values: Floats, close: Callable[[Floats], Floats], random: np.random.Generator
) -> Floats:
    """A shuffled copy that has the columns' own values, and nearly the rows' fixed total."""
    copy = _shuffler(values, np.arange(values.shape[1]), random)()
    ordered = np.sort(values, axis=0)
    for _ in range(CLOSING_ROUNDS):
        np.put_along_axis(copy, np.argsort(close(copy), axis=0), ordered, axis=0)
    return copy
