"""What else is known of the rows and of the columns, for strips beside the matrix and for maps."""

from dataclasses import dataclass, field, replace

import numpy as np

from fuzzydesk.arrays import Floats
from fuzzydesk.deferred import pd
from fuzzydesk.messages import Message, Text
from fuzzydesk.study.description.describing import clearly_related
from fuzzydesk.study.description.readings import Form, reading_of
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.wording.values import NO, YES
from fuzzydesk.tables.column import Column, Kind, Role
from fuzzydesk.tables.preparation.features import Feature, Origin

MOST_LEVELS = 12  # more colours cannot be told apart
REPEATING = 2 / 3  # levels to a column, at most, in a description that sorts them into groups
USUAL_STRIPS = 4  # on each side, until the user ticks others


@dataclass(frozen=True, eq=False)
class Annotation:
    name: str
    values: Floats  # a number, or a place among the levels; NaN where missing
    levels: list[Text] = field(default_factory=list)
    ordered: bool = True
    pooled: bool = False  # whether the last level stands for all the rarer ones
    column: str = ""  # the whole name of a describing column, of which `name` is the topic


def annotation_of(column: Column) -> Annotation:
    if column.kind.is_numeric:
        reading, values = reading_of(Feature(column, Origin(column.name))), column.values
        words: dict[float, Text] = {0.0: NO, 1.0: YES} if reading.form is Form.SHARE else {}
        words |= reading.words
        if not words or not (np.isin(values, list(words)) | np.isnan(values)).all():
            return Annotation(column.name, values)
        places = np.where(np.isnan(values), np.nan, np.searchsorted(list(words), values))
        return Annotation(column.name, places, list(words.values()))
    names, codes = column.categories
    kept, ordered = np.arange(len(names)), column.kind is Kind.DATE
    if pooled := not ordered and len(names) > MOST_LEVELS:
        counts = np.bincount(codes + 1, minlength=len(names) + 1)[1:]
        kept = np.sort(np.argsort(-counts, kind="stable")[: MOST_LEVELS - 1])
    places = np.append(np.full(len(names), len(kept)), np.nan)
    places[kept] = np.arange(len(kept))
    levels: list[Text] = [*(names[place] for place in kept), *[Message("All others")] * pooled]
    return Annotation(column.name, places[codes], levels, ordered, pooled)


def describing_names(findings: Findings) -> list[str]:
    """The most telling first."""
    given = (column.name for column in findings.table.having(Role.DESCRIBE))
    return list(dict.fromkeys([*(profile.name for profile in findings.describing), *given]))


def row_strips(findings: Findings) -> list[str]:
    """Those that were ticked; or else those that clearly go with the clusters, or the best one."""
    names, ticked = describing_names(findings), findings.choices.looks.row_strips
    if ticked is not None:
        return [name for name in names if name in ticked]
    return [own.name for own in clearly_related(findings.describing)[:USUAL_STRIPS]] or names[:1]


def column_annotations(findings: Findings) -> list[Annotation]:
    """The descriptions that differ between columns, the most telling first."""
    described = [feature.source.descriptions for feature in findings.features]
    annotations = [
        _described(name, [own.get(name) or None for own in described])
        for name in dict.fromkeys(name for own in described for name in own)
    ]
    varied = [own for own in annotations if len(pd.unique(own.values)) > 1]
    return sorted(varied, key=lambda own: (not _is_legible(own), -_separation(own, findings)))


def column_strips(findings: Findings) -> list[Annotation]:
    annotations, ticked = column_annotations(findings), findings.choices.looks.column_strips
    if ticked is not None:
        return [own for own in annotations if own.name in ticked]
    return list(filter(_is_legible, annotations))[:USUAL_STRIPS]


def _described(name: str, cells: list[str | None]) -> Annotation:
    """Many different numbers are a quantity; a few are as well told by their levels."""
    texts = np.array(cells, dtype=object)
    numbers = np.asarray(pd.to_numeric(texts, errors="coerce"), dtype=np.float64)
    column = Column(name, Role.DESCRIBE, numbers, texts, kind=Kind.CATEGORY)
    levels, codes = column.categories
    if not np.isfinite(numbers[codes >= 0]).all():
        return annotation_of(column)
    if len(levels) > min(MOST_LEVELS, REPEATING * len(cells)):
        return Annotation(name, np.where(codes >= 0, numbers, np.nan))
    return replace(annotation_of(column), ordered=True)


def _is_legible(annotation: Annotation) -> bool:
    """Not a title or an accession number, of which nearly every column has its own."""
    present = annotation.values[~np.isnan(annotation.values)]
    if annotation.pooled:
        return bool(np.mean(present == MOST_LEVELS - 1) < 1 / 3)
    return len(annotation.levels) <= REPEATING * len(present)


def _separation(annotation: Annotation, findings: Findings) -> float:
    """The share of its variation that lies between the clusters of columns."""
    present = ~np.isnan(annotation.values) & (findings.columns.labels >= 0)
    values = pd.Series(annotation.values[present])
    frame = pd.get_dummies(values, dtype=float) if annotation.levels else values.to_frame()
    frame /= np.abs(frame.to_numpy()).max(initial=0.0) or 1.0  # so that no square overflows
    means = frame.groupby(findings.columns.labels[present]).transform("mean")
    total = frame.var().sum()
    return round(float(means.var().sum() / total), 9) if total > 0 else 0.0
