"""Which of a cluster's means deserve words. All is in original units, as the numbers shown are."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from fuzzydesk.arrays import Flags, Floats, Ints
from fuzzydesk.study.description.readings import SHARE_SPREAD, Form
from fuzzydesk.study.description.tallies import Tally
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.tables.preparation.statistics import ROUNDING

# In standard deviations from the whole table.
TELLING = 0.35  # from which a difference sets a cluster apart
STRIKING = 0.8  # from which a number is bold: Cohen's large effect
VISIBLE = 0.1  # below which its bar hardly shows

ENOUGH_VALUES = 20  # for a mean to be known within a quarter of a standard deviation

_Array = TypeVar("_Array", Floats, Flags)


def _kept(work_out: Callable[[Findings], _Array]) -> Callable[[Findings], _Array]:
    """Every sentence asks again, while the window waits."""
    known = WeakKeyDictionary[Findings, _Array]()

    @wraps(work_out)
    def recall(findings: Findings) -> _Array:
        if findings not in known:
            known[findings] = work_out(findings)
            known[findings].flags.writeable = False
        return known[findings]

    return recall


def footing(findings: Findings, tally: Tally, sizes: Ints) -> Floats:
    """From 0 to 1, how far each mean speaks for its group of rows.

    It is 0 for a few values among mostly missing ones, in the group or in the table. Otherwise it
    is the number of values against that of the group's fullest column.
    """
    mostly_there = (2 * tally.bases > sizes[:, None]) & (
        2 * findings.originals.whole.bases > len(findings.rows.order)
    )
    fullest = np.maximum(tally.bases.max(axis=1, keepdims=True), 1)
    return np.where(mostly_there | (tally.bases >= ENOUGH_VALUES), tally.bases / fullest, 0.0)


@_kept
def cluster_footing(findings: Findings) -> Floats:
    return footing(findings, findings.originals, findings.rows.sizes)


def salience(findings: Findings) -> Floats:
    """(K, m): each cluster's contrast with the table, less for the values that it lacks."""
    return findings.originals.contrasts * cluster_footing(findings)


@_kept
def telling(findings: Findings) -> Flags:
    """(K, m). A long tail hides a difference that the preparation shows, so that counts too."""
    own, prepared = salience(findings), findings.tallies.contrasts * cluster_footing(findings)
    # Against the other rows, since a large cluster is itself most of the table.
    others = np.maximum(1 - findings.rows.shares, ROUNDING)[:, None]
    own, prepared = own / others, prepared / others
    borne_out = (np.abs(own) >= VISIBLE) & (prepared * np.sign(own) >= TELLING)
    return np.asarray((np.abs(own) >= TELLING) | borne_out)


@_kept
def prominence(findings: Findings) -> Floats:
    """(K, m): salience, less for a rare answer, whose small spread makes much of a few rows."""
    spreads = np.nan_to_num(findings.originals.whole.spreads)
    evenness = np.where(findings.forms == Form.SHARE, spreads / SHARE_SPREAD, 1.0)
    return np.asarray(salience(findings) * np.sqrt(evenness))


def named_first(findings: Findings, cluster: int) -> Floats:
    """(m,): a cluster's prominence, raised where its name comes from, so that all texts agree."""
    scores = prominence(findings)[cluster].copy()
    for trait in reversed(findings.marks.traits(cluster)):
        if not trait.relative:
            scores[trait.column] += np.sign(scores[trait.column]) * np.abs(scores).max()
    return np.asarray(scores)


def one_for_each_column(findings: Findings, chosen: Ints, scores: Floats, most: int) -> list[int]:
    """Those of `chosen` with the largest scores, of either sign, and one level to a category.

    That is a level with a positive score if there is one: what rows are says more than what not.
    """
    ranked = chosen[np.argsort(-np.abs(scores[chosen]), kind="stable")]
    sources = findings.sources[ranked]
    firsts = np.sort(np.unique(sources, return_index=True)[1])[:most]
    rivals = (ranked[sources == source] for source in sources[firsts])
    return [int(own[(scores[own] > 0).argmax()]) for own in rivals]
