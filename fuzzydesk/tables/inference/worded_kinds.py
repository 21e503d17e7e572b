"""What a column of words holds: a scale, yes and no, a category, dates, or free text."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from fuzzydesk.arrays import pieces
from fuzzydesk.deferred import pd
from fuzzydesk.messages import Message, Note, named, quoted
from fuzzydesk.tables.column import MOST_LEVELS, Column, Kind, Role, text_key
from fuzzydesk.tables.inference.counts import FEWEST_IN_BATTERY
from fuzzydesk.tables.inference.dates import is_date
from fuzzydesk.tables.missing_marks import MISSING_MARK
from fuzzydesk.tables.worded_scales import (
    MOST_STEPS,
    is_non_answer,
    is_tick,
    numbered_scale,
    scale_of,
)
from fuzzydesk.tables.wording.bands import BANDS
from fuzzydesk.tables.wording.ladders import YES_NO
from fuzzydesk.tables.wording.vocabulary import Scale
from fuzzydesk.tables.yardsticks import GLANCE, LONG_SAMPLE, MANY

COMMENT_WORDS = 4  # on average; the names of levels are shorter
_SCALES_SPELLED_OUT = 2  # in the notes; any others are only named


def with_worded_kinds(columns: Sequence[Column]) -> list[Column]:
    """Columns of text get their kind, and numbers for their answers if those have an order.

    So does a column of numbers whose words complete a scale: 0, 1, 2 and "3 or more".
    """
    typed = list(columns)
    asked: dict[int, frozenset[str]] = {}
    for place, column in enumerate(columns):
        if column.texts is None or (column.kind is Kind.NUMBER and not _has_words(column)):
            continue
        many = _has_too_many_levels(column)
        if not column.kind.is_numeric or (not many and _holds_only_bands(column)):
            typed[place] = column = column.of_kind(_unordered_kind(column, many))
        if not many and column.kind is not Kind.DATE and (answers := _answers(column)):
            asked[place] = answers
    pools = _pools(list(asked.values()))
    for place, answers in asked.items():
        column, pool = typed[place], pools.get(answers)
        if _is_ticked(column, answers):
            ticks = {"": 0.0} | dict.fromkeys(answers, 1.0)
            typed[place] = column.with_answers(ticks).of_kind(Kind.YES_NO)
        elif pool and _is_on_scale(column, answers, pool, first=place == 0):
            kind = Kind.YES_NO if pool.scale.family == YES_NO else Kind.SCALE
            numbers = dict(sorted(pool.scale.numbers.items(), key=lambda pair: pair[::-1]))
            typed[place] = column.with_answers(numbers).of_kind(kind)
    return typed


def _has_words(column: Column) -> bool:
    return bool((np.isnan(column.numbers) & ~column.blank).any())


def _holds_only_bands(column: Column) -> bool:
    """Beside "1-5", "<1" and ">5" are answers and not detection limits."""
    if column.texts is None or (pd.isna(column.texts) & ~column.blank).any():
        return False
    return any(
        re.search(r"\d", str(word)) for word in set(column.texts[np.isnan(column.numbers)]) - {None}
    )


def _has_too_many_levels(column: Column) -> bool:
    step = 1 + len(column.numbers) // LONG_SAMPLE
    sampled = column.level_count(slice(None, None, step))
    return sampled > 2 * MOST_LEVELS or len(column.categories[0]) > MOST_LEVELS


def _unordered_kind(column: Column, many: bool) -> Kind:
    if _holds_dates(column):
        return Kind.DATE
    if many:
        return Kind.TEXT
    names, codes = column.categories
    counts = np.bincount(codes + 1)[1:]
    once = [names[level] for level in np.flatnonzero(counts == 1)]
    # Many people write the same "no comment", and the others a sentence of their own.
    comments = len(once) > max(len(names) / 2, MANY) and (
        np.mean([len(text.split()) for text in once]) >= COMMENT_WORDS
    )
    return Kind.TEXT if comments or 2 * len(once) >= counts.sum() else Kind.CATEGORY


def _holds_dates(column: Column) -> bool:
    runs = (column.cells(rows).tolist() for rows in pieces(len(column.numbers), 1, 1000))
    cells = set(islice((cell for run in runs for cell in run if cell is not None), GLANCE))
    dated = [is_date(cell) for cell in cells if not MISSING_MARK.fullmatch(str(cell))]
    return 2 * sum(dated) > len(dated)


def _answers(column: Column) -> frozenset[str]:
    names = column.categories[0]
    if len(names) > 2 * MOST_STEPS:
        return frozenset()
    return frozenset(text_key(name) for name in names if not is_non_answer(name))


def _is_ticked(column: Column, answers: frozenset[str]) -> bool:
    """A tick beside empty cells. Survey tools tick an option by repeating it from the header."""
    if len(answers) < len(column.categories[0]) or "" not in column.levels[0]:
        return False
    option = len(answers) == 1 and re.search(
        rf"(^|\W){re.escape(min(answers))}\W*$", text_key(column.name)
    )
    return all(map(is_tick, answers)) or bool(option)


@dataclass
class _Pool:
    """The scale of all the answers of several columns."""

    scale: Scale
    columns: int = 0


def _is_on_scale(column: Column, answers: frozenset[str], pool: _Pool, *, first: bool) -> bool:
    """Alone, one word shows no order, and bands that occur once each are the names of the rows."""
    if pool.scale.family == YES_NO and column.kind.is_numeric:  # "None" is a missing number here
        return False
    once_each = column.kind is Kind.TEXT and len(answers) == len(column.numbers)
    naming = once_each and (first or pool.scale.family == BANDS)
    return pool.columns > 1 or (len(answers) > 1 and not naming)


def _pools(columns: list[frozenset[str]]) -> dict[frozenset[str], _Pool]:
    """Columns share a scale, so that an answer has one number even if one lacks a step."""
    pools: list[_Pool] = []
    found: dict[frozenset[str], _Pool] = {}
    for answers in sorted(set(columns), key=lambda own: (-len(own), sorted(own))):
        own = scale_of(answers) or _shared_scale(answers, columns)
        if own and own.family == YES_NO and len(answers) > 1:
            pools.append(found.setdefault(answers, _Pool(own)))
        elif pool := next((pool for pool in pools if _takes_in(pool, answers, own)), None):
            found[answers] = pool
        elif own and (len(answers) > 1 or own.family == YES_NO):
            pools.append(found.setdefault(answers, _Pool(own)))
    for answers in columns:
        if answers in found:
            found[answers].columns += 1
    return found


def _shared_scale(answers: frozenset[str], columns: list[frozenset[str]]) -> Scale | None:
    """So many questions with as many numbered answers in common are ratings."""
    if len(answers) < FEWEST_IN_BATTERY or not (scale := numbered_scale(answers, shared=True)):
        return None
    alike = sum(2 * len(answers & own) > len(answers) for own in columns)
    return scale if alike >= FEWEST_IN_BATTERY else None


def _takes_in(pool: _Pool, answers: frozenset[str], own: Scale | None) -> bool:
    steps = pool.scale.numbers.keys()
    if answers <= steps:
        return True
    akin = own is not None and own.family == pool.scale.family != YES_NO
    overlap = len(answers & steps)
    if not (akin and (overlap or pool.scale.family != BANDS)) and 2 * overlap <= len(answers):
        return False
    whole = scale_of(answers | steps)
    if whole is None or whole.family != pool.scale.family:
        return False
    pool.scale = whole
    return True


def worded_notes(columns: Sequence[Column]) -> list[Note]:
    """Which words became which numbers, and which count as missing.

    A describing column is told by its words, so its numbers need no note.
    """
    worded = [column for column in columns if column.answers]
    analysed = [column for column in worded if column.role is Role.ANALYSE]
    scales = defaultdict[tuple[tuple[str, float], ...], list[Column]](list)
    for column in analysed:
        if column.kind is Kind.SCALE:
            scales[tuple(column.answers.items())].append(column)
    groups = sorted(scales.values(), key=len, reverse=True)
    said = [_scale_message(group) for group in groups[:_SCALES_SPELLED_OUT]]
    if others := [column.name for group in groups[_SCALES_SPELLED_OUT:] for column in group]:
        said.append(Message("The answers in {names} were also put in order.", names=named(others)))
    if names := [c.name for c in analysed if c.kind is Kind.YES_NO and "" not in c.answers]:
        said.append(Message("In {names}, yes counts as 1 and no as 0.", names=named(names)))
    if names := [column.name for column in worded if "" in column.answers]:
        said.append(
            Message("In {names}, a tick counts as yes and an empty cell as no.", names=named(names))
        )
    unanswered = {
        column.name: own for column in worded if (own := _spellings(column, answered=False))
    }
    if unanswered:
        words = [word for spelled in unanswered.values() for word in spelled.values()]
        said.append(off_the_scale(words, list(unanswered)))
    return list(map(Note, said))


def off_the_scale(words: Sequence[str], names: Sequence[str]) -> Message:
    spellings: dict[str, str] = {}
    for word in words:
        spellings.setdefault(text_key(word), word)
    words = list(spellings.values())
    return Message(
        "{words} counts as no answer in {names}.",
        "{words} count as no answer in {names}.",
        words=named(words, 8),
        names=named(names),
        n=len(words),
    )


def _spellings(column: Column, *, answered: bool) -> dict[str, str]:
    keyed = ((text_key(name), name) for name in column.categories[0])
    return {key: name for key, name in keyed if (key in column.answers) == answered}


def _scale_message(columns: list[Column]) -> Message:
    spelled: dict[str, str] = {}
    for column in reversed(columns):
        spelled |= _spellings(column, answered=True)
    return Message(
        "The answers in {names} were read as a scale: {pairs}.",
        names=named([column.name for column in columns]),
        pairs=tuple(
            Message("{word} = {number}", word=quoted(spelled[key]), number=number)
            for key, number in columns[0].answers.items()
            if key in spelled
        ),
    )
