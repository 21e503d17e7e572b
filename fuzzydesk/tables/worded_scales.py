"""Text answers that stand for numbers: yes and no, rating scales, and ordered bands."""

import re
from collections.abc import Collection, Mapping

import numpy as np

from fuzzydesk.tables.column import Column, Kind, text_key
from fuzzydesk.tables.wording.bands import band_scale, rate_scale
from fuzzydesk.tables.wording.graded import graded_scale, is_graded
from fuzzydesk.tables.wording.ladders import LADDER_WORDS, ladder_scale, yes_no_scale
from fuzzydesk.tables.wording.vocabulary import VOCABULARY, Scale, plain, wordings

MOST_STEPS = 30  # no questionnaire offers more, even in bands of income
_LONGEST_ANSWER = 80  # characters; anything longer is a comment

_NON_ANSWERS = frozenset(wordings(VOCABULARY["non_answers"]))
_TICKS = frozenset(wordings(VOCABULARY["ticks"]) + wordings(VOCABULARY["yes"]))
_POINT = r"(?P<number>[-+]?(?:100|\d\d?))"
_NUMBERED = (
    re.compile(rf"[(\[]?{_POINT}(?:(?: ?[-–—=:.)(\]] ?| )(?P<label>[^\W\d]\D*)|[)\]])?"),
    # A survey's line break between a label and its number may have left nothing.
    re.compile(rf"(?P<label>[^\W\d]\D*?)(?: ?(?:[(\[=:]|[-–] ) ?|(?<=\w{{3}}) ?){_POINT}[)\]]?"),
)


def _numbered(answer: str) -> re.Match[str] | None:
    return _NUMBERED[0].fullmatch(answer) or _NUMBERED[1].fullmatch(answer)


def is_non_answer(text: str) -> bool:
    """Such as "Don't know", "9 - Refused" or "Not sure / No opinion"."""
    match = _numbered(text)
    label = (match and match["label"]) or text
    return plain(label) in _NON_ANSWERS or all(plain(p) in _NON_ANSWERS for p in label.split("/"))


def is_tick(text: str) -> bool:
    return plain(text) in _TICKS


def is_answer(text: str) -> bool:
    return plain(text) in LADDER_WORDS or is_graded(text)


def is_numbered_answer(text: str) -> bool:
    """Such as "5 - Agree"."""
    match = _NUMBERED[0].fullmatch(text.strip())
    return bool(match and match["label"] and is_answer(match["label"]))


def numbered_scale(answers: Collection[str], *, shared: bool = False) -> Scale | None:
    """ "1 - Poor" and "2 - Fair" are steps, but "1 - North" and "2 - South" are only codes.

    Unless they are `shared` by a battery of questions, in whatever language.
    """
    found = {answer: match for answer in answers if (match := _numbered(answer))}
    if len(found) < len(answers):
        return None
    numbers = {answer: float(match["number"]) for answer, match in found.items()}
    labels = {answer: match["label"] for answer, match in found.items() if match["label"]}
    ends = {min(numbers.values()), max(numbers.values())}
    labelled = {(numbers[answer], label) for answer, label in labels.items()}
    # One end may go unused.
    only_ends = len(set(numbers.values())) > 2 and {number for number, _ in labelled} <= ends
    distinct = labels and len(set(labels.values())) == len(labelled)  # unlike Group 1 and Group 2
    known = labels and 2 * sum(map(is_answer, labels.values())) >= len(labels)
    return Scale("numbered", numbers) if known or (distinct and (only_ends or shared)) else None


def scale_of(answers: Collection[str]) -> Scale | None:
    """The scale that has every one of these answers, which are given by their `text_key`."""
    if not 0 < len(answers) <= MOST_STEPS or max(map(len, answers)) > _LONGEST_ANSWER:
        return None
    readers = (yes_no_scale, ladder_scale, rate_scale, band_scale, numbered_scale, graded_scale)
    return next(filter(None, (read(sorted(answers)) for read in readers)), None)


def with_further_answers(column: Column, words: Collection[str]) -> Column:
    """Those of the words that belong on the column's scale get their numbers too."""
    new = {text_key(word) for word in words} - {"", *column.answers}
    if not column.kind.is_numeric or len(new) > MOST_STEPS:
        further = {}
    elif column.kind is Kind.YES_NO:
        further = {word: 1.0 for word in new if is_tick(word) and "" in column.answers}
        for scale in filter(None, (yes_no_scale([word]) for word in new - further.keys())):
            further |= scale.numbers
    elif column.answers:
        further = _steps_between(column.answers, new)
    else:
        further = suggest_numbers(list(filter(is_numbered_answer, new)))
    return column.with_answers({**column.answers, **further})


def _steps_between(answers: Mapping[str, float], new: set[str]) -> dict[str, float]:
    """The known answers keep their numbers, since results were made from them."""
    known = list(answers)
    fitting = [word for word in sorted(new) if not is_non_answer(word) and scale_of([*known, word])]
    if not fitting or not (scale := scale_of([*known, *fitting])):
        return {}
    places, numbers = np.array(sorted({(scale.numbers[own], answers[own]) for own in known})).T
    if (np.diff(numbers) <= 0).any():  # the user's own order
        return {}
    wanted = np.array([scale.numbers[word] for word in fitting])
    further = np.interp(wanted, places, numbers) + wanted - wanted.clip(places[0], places[-1])
    return dict(zip(fitting, further.tolist(), strict=True))


def suggest_numbers(answers: Collection[str]) -> dict[str, float]:
    """A number for as many of the answers as lie on one scale, or else from their own digits."""
    keys = {key for key in map(text_key, answers) if not is_non_answer(key)}
    scale = scale_of(keys) or scale_of(list(filter(is_answer, keys)))
    own = {key: float(match["number"]) for key in keys if (match := _numbered(key))}
    numbers = scale.numbers if scale else own
    return {answer: numbers[text_key(answer)] for answer in answers if text_key(answer) in numbers}
