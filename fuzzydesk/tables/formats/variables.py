"""What the labels, measurement level and missing codes of a package's variable make of it.

Levels are often left as the package set them: all "scale", or "nominal" wherever values are few.
So the labels have the first word, and a level counts only in a file that uses more than one.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from fuzzydesk.arrays import Floats
from fuzzydesk.deferred import pd
from fuzzydesk.messages import Message, Note, Offer, named, quoted, some
from fuzzydesk.tables.column import Kind, Role, as_text, text_key
from fuzzydesk.tables.extent import LONGEST_SCALE
from fuzzydesk.tables.formats.sheet import Declared
from fuzzydesk.tables.inference.counts import FEWEST_IN_BATTERY
from fuzzydesk.tables.inference.survey_codes import without_codes
from fuzzydesk.tables.worded_scales import MOST_STEPS, is_non_answer, scale_of
from fuzzydesk.tables.wording.ladders import YES_NO

_DENIAL = re.compile(r"(not?|non|nicht|kein\w*|не|нет)\b|un(checked|selected|ticked)")
# Hundreds of variables may share their labels.
_is_non_answer, _scale_of = lru_cache(is_non_answer), lru_cache(scale_of)


@dataclass(frozen=True, eq=False)
class Variable:
    name: str
    given: pd.Series
    label: str
    given_labels: Mapping[Any, str]
    missing_ranges: Sequence[tuple[Any, Any]]
    measure: str
    is_weight: bool
    stored_as: str

    @property
    def is_text(self) -> bool:
        return self.stored_as == "string"

    @cached_property
    def is_coded(self) -> bool:
        return not self.is_text and self.given.dtype.kind not in "mM"

    @cached_property
    def numbers(self) -> pd.Series:
        """Less the tagged missing values of Stata and SAS, which come as letters."""
        numbers = (
            self.given
            if pd.api.types.is_numeric_dtype(self.given)
            else pd.to_numeric(self.given, "coerce")
        )
        return numbers.astype(np.float32) if self.stored_as == "float" else numbers

    @cached_property
    def tags(self) -> list[str]:
        if not self.is_coded or pd.api.types.is_numeric_dtype(self.given):
            return []
        return sorted(set(self.given[self.numbers.isna()].dropna()))

    @cached_property
    def present(self) -> Floats:
        distinct = np.sort(pd.unique(self.numbers.to_numpy(np.float64)))
        return np.asarray(distinct[~np.isnan(distinct)])

    @cached_property
    def labels(self) -> dict[float, str]:
        """By rising code. Each says more than its code, and differs from the others."""
        spelled = {
            float(code): " ".join(label.split())
            for code, label in self.given_labels.items()
            if not isinstance(code, str) and np.isfinite(code)
        }
        repeats = Counter(map(text_key, spelled.values()))
        return {
            code: label if repeats[text_key(label)] == 1 else f"{label} ({as_text(code)})"
            for code, label in sorted(spelled.items())
            if label.strip(" .-_()[]") not in ("", as_text(code))
        }

    @cached_property
    def declared_missing(self) -> set[float]:
        if not self.missing_ranges:
            return set()
        codes = np.union1d(self.present, list(self.labels))
        inside = (codes[(low <= codes) & (codes <= high)] for low, high in self.missing_ranges)
        return {low for low, high in self.missing_ranges if low == high}.union(
            *(own.tolist() for own in inside)
        )

    @cached_property
    def non_answers(self) -> set[float]:
        """Labelled codes off the scale, such as 8 for "Don't know"; as a midpoint it is a step."""
        if not self.labels:
            return set()
        unsure = {code for code, label in self.labels.items() if _is_non_answer(label)}
        codes = {*self.present.tolist(), *self.labels} - unsure - self.declared_missing
        usual = without_codes(np.array(sorted(codes))).tolist()
        if not usual:
            return unsure
        # A 9 may be a step: next to 8, as the other end of a scale, or as in "9 or more".
        two_ends = len(self.labels) == 2 and usual[0] in self.labels
        return {
            code
            for code, label in self.labels.items()
            if (distance := max(usual[0] - code, code - usual[-1])) > 0
            and (code in unsure or not (distance <= 1 or two_ends or re.search(r"\d", label)))
        }

    @cached_property
    def steps(self) -> dict[float, str]:
        gaps = self.declared_missing | self.non_answers
        return {code: label for code, label in self.labels.items() if code not in gaps}

    @cached_property
    def answered(self) -> Floats:
        gaps = [*self.declared_missing, *self.non_answers]
        return self.present[~np.isin(self.present, gaps)] if gaps else self.present

    @cached_property
    def likeness(self) -> tuple[object, ...]:
        return tuple(self.steps.items()) or tuple(self.answered[-1:].tolist())


def headings(variables: Sequence[Variable]) -> list[str]:
    """A variable's label, which its name precedes where several share one."""
    repeats = Counter(text_key(own.label) for own in variables)
    return [
        own.label
        if own.label.strip() and repeats[text_key(own.label)] == 1
        else f"{own.name} {own.label}".strip()
        for own in variables
    ]


def declarations(
    variables: Sequence[Variable],
) -> tuple[list[pd.Series], dict[int, Declared], list[Note]]:
    """Each variable's cells and what is known of them, and notes on what counts as missing."""
    coded = [own for own in variables if own.is_coded]
    trusted = len({own.measure for own in coded}) > 1
    alike = Counter(own.likeness for own in coded)
    cells, declared = [], {}
    for place, own in enumerate(variables):
        if not own.is_coded:
            cells.append(_words(own))
            declared[place] = Declared(steps=_worded_steps(own), short_name=own.name)
            if declared[place].steps:
                declared[place] = declared[place]._replace(kind=Kind.SCALE)
        elif _names_the_rows(own):
            cells.append(own.numbers.map(own.labels))
            declared[place] = Declared(short_name=own.name)
        else:
            measure = own.measure if trusted or own.measure == "ordinal" else ""
            cells.append(own.numbers)
            declared[place] = _declared(
                own, measure, shared=alike[own.likeness] >= FEWEST_IN_BATTERY
            )
    return cells, declared, _notes(variables, declared)


def _words(variable: Variable) -> pd.Series:
    if not variable.is_text:
        return variable.given
    gaps = variable.given.isin([low for low, _ in variable.missing_ranges])
    return variable.given.mask(gaps).replace(dict(variable.given_labels))


def _worded_steps(variable: Variable) -> tuple[str, ...]:
    """Those of a text variable whose codes are in order."""
    if not (variable.is_text and variable.measure == "ordinal"):
        return ()
    gaps = {low for low, _ in variable.missing_ranges}
    return tuple(label for code, label in sorted(variable.given_labels.items()) if code not in gaps)


def _names_the_rows(variable: Variable) -> bool:
    """As where each row is a country, and has its code."""
    each = len(variable.present) == len(variable.given) > LONGEST_SCALE + 1
    return each and variable.labels.keys() >= set(variable.present.tolist())


def _declared(variable: Variable, measure: str, *, shared: bool) -> Declared:
    kind, answers = _labelled_kind(variable, measure, shared=shared)
    gaps = variable.declared_missing | (set() if kind is Kind.CATEGORY else variable.non_answers)
    return Declared(
        Kind.NUMBER if variable.is_weight else kind,
        role=Role.WEIGHT if variable.is_weight else Role.ANALYSE,
        short_name=variable.name,
        value_labels={as_text(code): label for code, label in variable.labels.items()},
        answers={text_key(label): number for label, number in answers.items()},
        missing_codes=tuple(sorted(gaps)),
    )


def _labelled_kind(
    variable: Variable, measure: str, *, shared: bool
) -> tuple[Kind | None, dict[str, float]]:
    """With the number of each label, if the labels stand in the cells."""
    steps, answered = variable.steps, variable.answered
    codes = {label: code for code, label in steps.items()}
    covered = np.isin(answered, list(steps))
    if not steps or 2 * covered.sum() < len(answered):
        return _unlabelled_kind(variable, measure, shared=shared), {}
    scale = _scale_of(tuple(map(text_key, codes)))
    worded = {label: scale.numbers[text_key(label)] for label in codes} if scale else {}
    if covered.all() and scale and scale.family == YES_NO:
        return Kind.YES_NO, worded
    if covered.all() and list(steps) == [0, 1] and _DENIAL.match(text_key(steps[0])):
        return Kind.YES_NO, codes
    if covered.all() and len(steps) == 1 and variable.numbers.isna().any():
        return Kind.YES_NO, {"": 0.0} | dict.fromkeys(codes, 1.0)  # an option that was ticked
    inner = answered[~covered]
    ends = len(inner) and min(steps) < inner.min() and inner.max() < max(steps) and len(steps) <= 3
    ordered = measure in ("ordinal", "scale") or (shared and measure != "nominal")
    if len(steps) > MOST_STEPS or not (
        scale or ends or (ordered and len(steps) > 2) or measure == "ordinal"
    ):
        return Kind.CATEGORY, {}
    if not covered.all() or (len(steps) <= 3 and max(steps) - min(steps) >= len(steps)):
        return Kind.SCALE, {}
    turns = np.sign(np.diff(list(worded.values())))
    in_order = measure == "ordinal" or len(set(turns.tolist())) <= 1
    return Kind.SCALE, codes if in_order else worded


def _unlabelled_kind(variable: Variable, measure: str, *, shared: bool) -> Kind | None:
    values, steps = variable.answered, list(variable.steps)
    if not 0 < len(values) <= MOST_STEPS or set(values.tolist()) <= {0, 1}:
        return None
    between_ends = len(steps) > 1 and steps[0] <= values[0] and values[-1] <= steps[-1]
    if measure == "ordinal" or (between_ends and steps[-1] - steps[0] <= LONGEST_SCALE):
        return Kind.SCALE
    # SPSS itself calls counts and ratings nominal; codes are whole, start at 1, and recur.
    codes = values[0] >= 1 and not (values % 1).any() and 2 * len(values) <= len(variable.given)
    if measure == "nominal" and codes and not shared and not between_ends:
        return Kind.CATEGORY
    return Kind.NUMBER if measure == "scale" else None


def _notes(variables: Sequence[Variable], declared: Mapping[int, Declared]) -> list[Note]:
    names, notes = headings(variables), []
    gaps: dict[str, list[str]] = {}
    for place, own in enumerate(variables):
        if own.is_coded:
            codes = [code for code in declared[place].missing_codes if code in own.present]
            words = [own.labels.get(code, as_text(code)) for code in codes]
            words += [own.given_labels.get(tag, f".{tag}") for tag in own.tags]
        else:
            words = [
                low for low, _ in own.missing_ranges if own.is_text and (own.given == low).any()
            ]
        gaps |= {names[place]: words} if words else {}
        if own.is_weight:
            message = Message(
                "The file is weighted by {name}, and so are the clusters.",
                name=quoted(names[place]),
            )
            undo = {"names": [names[place]], "role": Role.IGNORE.value}
            notes.append(
                Note(message, offer=Offer(Message("Count the rows equally"), "set_role", undo))
            )
    if gaps:
        words = list(dict.fromkeys(word for own in gaps.values() for word in own))
        message = Message(
            "By the file's codes and labels, {words} counts as missing in {names}.",
            "By the file's codes and labels, {words} count as missing in {names}.",
            words=some(list(map(quoted, words)), 8),
            names=named(list(gaps)),
            n=len(words),
        )
        notes.append(Note(message))
    return notes
