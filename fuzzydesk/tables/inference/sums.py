"""Whether a row or a column checks out as the total, or a statistic, of a whole block of others."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum

import numpy as np

from fuzzydesk.arrays import Flags, Floats, Ints, tally
from fuzzydesk.tables.inference.survey_codes import without_codes
from fuzzydesk.tables.yardsticks import FEW, GLANCE, MOSTLY, NEARLY_ALL, PARTLY, RARELY

MEAN = "mean|average|avg|promedio|media|среднее|mittelwert"
# What a row of each name may hold, given one column's values.
STATISTICS: dict[str, Callable[[Floats], list[float]]] = {
    MEAN: lambda x: [x.mean()],
    "mediana?|медиана": lambda x: [float(np.median(x))],
    r"s\.?d|st(an)?d(ard)?\.? ?dev(iation)?|std|desviación( \w+)?|ст\. ?откл\w*": lambda x: [
        x.std(),
        x.std(ddof=1),
    ],
    r"s\.?e\.?m?|st(an)?d(ard)?\.? ?err(or)?": lambda x: [x.std(ddof=1) / np.sqrt(len(x))],
    "var|variance": lambda x: [x.var(), x.var(ddof=1)],
    "min|minimum": lambda x: [x.min()],
    "max|maximum": lambda x: [x.max()],
    "n|count": lambda x: [len(x)],
}
_CHANCE = 12  # cells of the parts that a total without a name must account for
_MOST_SECTIONS = 12  # under one subtotal, as months are under a year


class _Check(IntEnum):
    NO = 0
    LIKELY = 1
    SURE = 2


def _last_digit(values: Floats) -> float:
    """The step to which these numbers were rounded."""
    values = values[:GLANCE].ravel()
    values = values[np.isfinite(values)]
    for digits in range(7):
        if np.allclose(values.round(digits), values, rtol=1e-12, atol=0):
            return 10.0**-digits
    return 0.0


def _agrees(total: Floats, added: Floats, terms: Ints, step: float, named: bool) -> Flags:
    """Within the rounding of so many terms, which must be small beside the total."""
    size = np.abs(total)
    rounding = np.minimum(step * (0.5 + 0.6 * np.sqrt(terms)), size * (0.03 if named else 0.004))
    return np.asarray(np.abs(total - added) <= np.maximum(rounding, 1e-9 * size))


def total_rows(values: Floats, named: list[int]) -> list[int]:
    """The `named` rows that check out, and a first or last row that does without a name."""
    found = _checking_out(values, named, named)
    if len(found) < len(named):  # the others, such as Total Corn Flakes, are a total's parts
        found = sorted({*found, *_checking_out(values, named, found)})
    for row in {0, len(values) - 1}.difference(named):
        parts = np.ones(len(values), dtype=bool)
        parts[[row, *found]] = False
        found += [row] * bool(_as_sum(values[row], values, parts, named=False))
    return found


def _checking_out(values: Floats, rows: list[int], totals: list[int]) -> list[int]:
    """A block is the whole table, or all from a row up to one of the `totals` on either side."""
    bounds, parts = np.array(sorted({-1, *totals, len(values)})), np.ones(len(values), dtype=bool)
    parts[totals] = False
    found, subtotals, covered = [], dict[int, _Check](), np.zeros_like(parts)
    for tried, row in enumerate(rows):
        if tried - 2 * len(subtotals) > _MOST_SECTIONS and row < rows[-1]:
            continue  # the name is a level that recurs, as "All ages" does among rates
        above = [slice(end + 1, row) for end in bounds[bounds < row][::-1][:_MOST_SECTIONS]]
        below = [slice(row + 1, end) for end in bounds[bounds > row][:_MOST_SECTIONS]]
        others = parts.copy()
        others[row] = False
        for block in (*above[:1], *below[:1], slice(None), *above[1:], *below[1:]):
            if check := _as_sum(values[row], values[block], others[block], named=True):
                if others[block].sum() == others.sum():
                    found.append(row)
                else:
                    subtotals[row], covered[block] = check, True
                break
    # A few small numbers may add up to the next by chance, but not again and again.
    sure = (
        len(subtotals) * covered[parts].sum() > MOSTLY * parts.sum()
        or _Check.SURE in subtotals.values()
    )
    return [*found, *subtotals] if sure else found


def _as_sum(row: Floats, block: Floats, parts: Flags, *, named: bool) -> _Check:
    terms, step = ((block > 0) | (block < 0)) & parts[:, None], _last_digit(block)
    added, counts = block.sum(axis=0, where=parts[:, None] & ~np.isnan(block)), tally(terms, 0)
    shown = ~np.isnan(row) & ((row != 0) | (added != 0))
    sums = _agrees(row, added, counts, step, named) & shown
    if not sums.any() or parts.sum() == 1:
        return _Check(bool(named and sums.any() and sums[shown].all()))
    proving = sums & (counts > 1)  # a value that one part has alone proves nothing
    proof = counts[proving].sum()
    if not named:
        return _Check(bool(proof >= _CHANCE and sums.sum() >= MOSTLY * shown.sum()))
    if sums[shown].all():
        large = np.abs(row[proving]) > _CHANCE * step
        return _Check.SURE if large.sum() > 1 else _Check.LIKELY
    low, high = (end.reduce(block[parts]) for end in (np.fmin, np.fmax))
    rates = (low <= row) & (row <= high)  # which have an average in a totals row
    telling = proof >= min(_CHANCE, parts.sum() * shown.sum() * PARTLY)
    return _Check(bool(telling and (sums | rates)[shown].mean() >= MOSTLY))


def is_statistic(name: str, row: Floats, block: Floats) -> bool:
    """Under a name such as Overall it may be the mean, if that is plainly so."""
    key = next((key for key in STATISTICS if re.fullmatch(rf"({key})\W*", name, re.I)), None)
    rounding, agreement = 0.5 * _last_digit(row), []
    for value, column in zip(row, block.T, strict=True):
        present = column[~np.isnan(column)]
        if len(present) > 1 and not np.isnan(value):
            # A spreadsheet's formula may or may not have skipped the codes for "no answer".
            readings = [own for own in (present, without_codes(present)) if len(own) > 1]
            expected = [result for own in readings for result in STATISTICS[key or MEAN](own)]
            # The mean of many rows may be weighted, or older than the last few of them.
            near = RARELY * readings[-1].std()
            slack = (
                rounding + near * (key == MEAN and len(present) > 50)
                if key
                else min(rounding, near)
            )
            agreement.append(np.isclose(value, expected, 1e-6, slack).any())
    return bool(sum(agreement) > MOSTLY * len(agreement))


def total_columns(values: Floats, named: Sequence[bool]) -> dict[int, list[int]]:
    """Each column that adds up a run of its neighbours, with that run.

    Without a name, the run is all since the last total, bar one, or all after the first column.
    """
    found: dict[int, list[int]] = {}
    step, width, amounts = _last_digit(values), len(named), np.nan_to_num(values)
    for place in range(width):
        if not (named[place] or place in (0, width - 1) or width <= GLANCE):
            continue
        before = [other for other in range(place - 1, -1, -1) if other not in found]
        after = [other for other in range(place + 1, width) if not named[other]]
        since = place - 1 - max(found, default=-1)
        runs = (
            [(before, 2), (after, 2)]
            if named[place]
            else [(before, since - 1)]
            if place
            else [(after, max(FEW, len(after)))]
        )
        for run, shortest in runs:
            total, parts = values[:, [place]], amounts[:, run]
            added, terms = parts.cumsum(axis=1), (parts != 0).cumsum(axis=1)
            shown = ~np.isnan(total) & ((total != 0) | (added != 0))
            sums = _agrees(total, added, terms, step, named[place]) & shown
            if not (checks := sums.sum(axis=0) >= MOSTLY * shown.sum(axis=0)).any():
                continue
            proof = terms.sum(axis=0, where=sums & (terms > 1))
            checks &= proof > 0
            if not named[place]:  # and a part below 0 is a change, of which this is the outcome
                checks &= (proof >= _CHANCE / 2) & (
                    sums.sum(axis=0) >= NEARLY_ALL * shown.sum(axis=0)
                )
                checks &= ~np.logical_or.accumulate((parts < 0).any(axis=0))
            checks[: max(shortest - 1, 0)] = False
            if checks.any():
                found[place] = run[: checks.argmax() + 1]
                break
    return found
