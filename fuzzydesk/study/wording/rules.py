"""Rules and the typing tool in words: each condition in the column's own units and answers."""

import math
from collections.abc import Sequence

import numpy as np

from fuzzydesk.messages import Message, joined, named, quoted
from fuzzydesk.study.description.readings import Form
from fuzzydesk.study.placing.bins import Bins
from fuzzydesk.study.placing.guide import Guide
from fuzzydesk.study.placing.rules import Condition, Rule
from fuzzydesk.study.placing.sample import FOLDS
from fuzzydesk.study.wording.values import percent
from fuzzydesk.tables.clock import duration_text

MOST_ANSWERS = 12  # named in one condition
POOR = 0.5  # of the mistakes of guessing; what avoids fewer gets a warning

NO_RULE = Message("No short rule sets this cluster apart.")
NO_GUIDE = Message("Too few rows differ to make rules from.")
RULES_KEY = Message(
    "A row goes to the cluster of the rule whose conditions it meets. Covers: the share of "
    "the cluster's members that meet the rule. Right: the share of the rows meeting it that are "
    "members. Both are of the rows that the rules were made from."
)


def rules_sentences(guide: Guide) -> list[Message]:
    said = Message(
        "These rules give the right cluster for {accuracy} of rows that they were not made from. "
        "Always guessing the largest cluster gives {guess}.",
        accuracy=percent(guide.rules.accuracy),
        guess=percent(guide.guess),
    )
    poor = Message("So they are only a rough sketch of the clusters.")
    sentences = [said, poor] if _is_poor(guide.rules.accuracy, guide) else [said]
    names = (own.bins.name for rule in guide.rules.rules for own in rule.conditions)
    if stems := list(dict.fromkeys(filter(None, (guide.parts[name].stem for name in names)))):
        sentences.append(Message("Names are shown without {stems}.", stems=named(stems)))
    return sentences


def tool_sentences(guide: Guide, size: int) -> list[Message]:
    accuracy = float(guide.shortlist.accuracies[size - 1])
    said = Message(
        "With {n} column, the typing tool agrees with the full clustering for {accuracy} of rows "
        "that it was not made from. Always guessing the largest cluster gives {guess}.",
        "With {n} columns, the typing tool agrees with the full clustering for {accuracy} of rows "
        "that it was not made from. Always guessing the largest cluster gives {guess}.",
        n=size,
        accuracy=percent(accuracy),
        guess=percent(guide.guess),
    )
    poor = Message("That is too seldom to rely on.")
    return [said, poor] if _is_poor(accuracy, guide) else [said]


def _is_poor(accuracy: float, guide: Guide) -> bool:
    return accuracy - guide.guess < POOR * (1 - guide.guess)


def testing_sentence(guide: Guide) -> Message:
    said = Message(
        "Tested by {folds}-fold cross-validation on {n} row, with the columns chosen anew in each "
        "fold.",
        "Tested by {folds}-fold cross-validation on {n} rows, with the columns chosen anew in each "
        "fold.",
        folds=FOLDS,
        n=guide.tested,
    )
    return joined(said, Message("The percentages are weighted.")) if guide.weighted else said


def rule_text(rule: Rule, guide: Guide) -> Message:
    first, *others = (condition_text(own, guide) for own in rule.conditions)
    for other in others:
        first = Message("{first}, and {second}", first=first, second=other)
    return first


def condition_text(condition: Condition, guide: Guide) -> Message:
    name = quoted(guide.topic(condition.bins.name))
    bins, allowed = condition.bins, np.flatnonzero(condition.allowed[:-1]).tolist()
    if not bins.is_ordered:
        test = _levels(bins, allowed)
    elif bins.reading.form is Form.NUMBER:
        test = _numbers(bins, allowed[0], allowed[-1])
    else:
        test = _answers(bins, allowed)
    if condition.allowed[-1]:
        return Message("{name} is {test} (or missing)", name=name, test=test)
    return Message("{name} is {test}", name=name, test=test)


def _levels(bins: Bins, allowed: list[int]) -> Message:
    inside = [level for place in allowed for level in bins.levels[place]]
    outside = [level for own in bins.levels for level in own if level not in inside]
    if len(inside) > max(len(outside), 2):
        return Message("anything but {answers}", answers=_either(outside))
    return _either(inside)


def _answers(bins: Bins, allowed: list[int]) -> Message:
    words = [bins.reading.words.get(top, f"{top:g}") for top in bins.tops[allowed].tolist()]
    if len(words) > 2:
        return Message("from {low} to {high}", low=quoted(words[0]), high=quoted(words[-1]))
    return _either(words) if bins.reading.words else _number(bins.tops[allowed[0]])


def _either(answers: Sequence[str]) -> Message:
    shown = list(map(quoted, answers[:MOST_ANSWERS]))
    if len(answers) > MOST_ANSWERS:
        shown[-1] = Message("{n} more", n=len(answers) - MOST_ANSWERS + 1)
    either, *others = shown
    for number, other in enumerate(others, 2):
        both = Message("{most} or {last}") if number == len(shown) else Message("{most}, {last}")
        either = both.given(most=either, last=other)
    return either


def _numbers(bins: Bins, first: int, last: int) -> Message:
    low = bins.tops[first - 1] if first else None
    high = bins.tops[last] if last < bins.count - 1 else None
    column = bins.features[0].source

    def number(value: float | None) -> Message:
        timed = column.is_duration and value is not None
        return Message("{value}", value=duration_text(value or 0)) if timed else _number(value)

    if column.extent.whole:
        least = column.extent.low if low is None else math.floor(low) + 1
        most = column.extent.high if high is None else math.floor(high)
        if least == most:
            return number(least)
        if low is not None and high is not None:
            return Message("from {low} to {high}", low=number(least), high=number(most))
        if high is None:
            return Message("at least {low}", low=number(least))
        high = most
    if low is None:
        return Message("at most {high}", high=number(high))
    if high is None:
        return Message("over {low}", low=number(low))
    return Message("over {low} and at most {high}", low=number(low), high=number(high))


def _number(value: float | None) -> Message:
    return Message("{value:,.15g}", value=value)
