"""Cells that list the options chosen under "select all that apply", as one yes/no column each."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from fuzzydesk.messages import Message, Note, named
from fuzzydesk.tables.column import Column, Kind, Role, natural_order
from fuzzydesk.tables.inference.survey_exports import QUESTION, with_item
from fuzzydesk.tables.missing_marks import gaps_among
from fuzzydesk.tables.yardsticks import GLANCE, MOSTLY, SAMPLE

OTHER = "Other"

_SEPARATORS = (";", "|", "\n", ",")  # the comma last, since options have commas of their own
_RARE = 0.01

Lists = Counter[tuple[str, ...]]


def with_options_apart(columns: Sequence[Column]) -> tuple[list[Column], list[Note]]:
    """Each column of lists is kept as text, and followed by its options."""
    split, questions, taken = [], [], {column.name for column in columns}
    for column in columns:
        options = _options_in(column)
        if options and taken.isdisjoint(with_item(column.name, option) for option in options):
            split += [
                replace(column, kind=Kind.TEXT, role=Role.IGNORE),
                *option_columns(column, options),
            ]
            questions.append(column.name)
        else:
            split.append(column)
    return split, _options_note(questions)


def _options_in(column: Column) -> list[str]:
    """Empty unless its cells are lists drawn from one set of options. `OTHER` takes write-ins."""
    if column.texts is None or column.kind not in (Kind.TEXT, Kind.CATEGORY):
        return []
    cells = column.texts[:: 1 + len(column.texts) // SAMPLE].tolist()
    text = "".join(cell for cell in cells if isinstance(cell, str))
    for separator in (own for own in _SEPARATORS if own in text):
        answers = Counter(cell for cell in cells if isinstance(cell, str))
        lists = Lists()
        for answer in answers.keys() - gaps_among(answers):
            lists[tuple(_parts(answer, separator))] += answers[answer]
        if options := _options(_rejoined(lists) if separator == "," else lists):
            return options
    return []


def _parts(answer: str, separator: str) -> list[str]:
    """A separator in brackets is none, nor is the comma of $1,000."""
    inside = r"\([^()]*\)|(?<=\d),(?=\d{3})"
    parts = re.findall(rf"(?:{inside}|[^{re.escape(separator)}])+", answer)
    return list(filter(None, (" ".join(part.split()) for part in parts)))


def _rejoined(lists: Lists) -> Lists:
    """Parts that never go without each other are one option: "Books, films", or "Yes, often"."""
    after, before = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
    for parts in lists:
        for left, right in pairwise(("", *parts, "")):
            after[left].add(right)
            before[right].add(left)
    bound = {
        (one, other)[::way]
        for way, onward, back in ((1, after, before), (-1, before, after))
        for one, others in onward.items()
        if one and "" not in others and all(back[other] == {one} for other in others)
        for other in others
    }
    joined = Lists()
    for parts, count in lists.items():
        options = list(parts[:1])
        for pair in pairwise(parts):
            options += [f"{options.pop()}, {pair[1]}" if pair in bound else pair[1]]
        joined[tuple(options)] += count
    return joined


def _options(lists: Lists) -> list[str]:
    uses, places = Counter[str](), defaultdict[str, set[int]](set)
    for parts, count in lists.items():
        for place, part in enumerate(parts):
            uses[part] += count
            places[part].add(place)
    recurring = {part for part, count in uses.items() if count > max(1, _RARE * lists.total())}
    # A surname always comes first, but an option's place depends on what else was chosen.
    moving = sum(len(places[part]) > 1 for part in recurring)
    several = sum(count for parts, count in lists.items() if len(recurring.intersection(parts)) > 1)
    if (
        not 2 <= len(recurring) <= min(GLANCE, 2 * moving + 1)
        or several <= max(1, _RARE * lists.total())
        or sum(uses[part] for part in recurring) < MOSTLY * uses.total()
    ):
        return []
    # What is written in comes last, so whatever precedes an option is one too.
    options = recurring | {
        one for parts in lists for one, next_ in pairwise(parts) if next_ in recurring
    }
    options |= {part for part in uses if part.isdecimal()}
    ordered = sorted(options - {OTHER}, key=lambda option: natural_order(option.casefold()))
    return ordered + [OTHER] * (len(ordered) < len(uses))


def option_columns(column: Column, options: Sequence[str]) -> list[Column]:
    """A row that left the question empty is missing in all of them."""
    answers, codes = column.levels
    pattern = _finder(options)
    places = {_key(option): place for place, option in enumerate(options)}
    chosen, gaps = np.zeros((len(options), len(answers))), gaps_among(answers)
    for level, answer in enumerate(answers):
        if not answer.strip() or answer in gaps:
            chosen[:, level] = np.nan
            continue
        pieces = pattern.split(_key(answer))
        chosen[[places[option] for option in pieces[1::2]], level] = 1
        if OTHER in options and any(re.search(r"\w", rest) for rest in pieces[::2]):
            chosen[places[_key(OTHER)], level] = 1
    return [
        Column(
            with_item(column.name, option),
            Role.ANALYSE,
            ticks[codes],
            kind=Kind.YES_NO,
            descriptions={QUESTION: column.name},
        )
        for option, ticks in zip(options, chosen, strict=True)
    ]


def unlisted_answers(column: Column, options: Sequence[str]) -> list[str]:
    """What its cells hold besides the options, where no `OTHER` takes it."""
    pattern, answers = _finder(options), [] if OTHER in options else column.categories[0]
    rests = (rest.strip(",") for answer in answers for rest in pattern.split(_key(answer))[::2])
    return sorted({rest.replace(",", ", ") for rest in rests if re.search(r"\w", rest)})


def _key(text: str) -> str:
    """The same whichever separator a file has, and however it is spaced."""
    return " ".join(re.sub(r"\s*[,;|\n]\s*", ",", text).casefold().split())


def _finder(options: Iterable[str]) -> re.Pattern[str]:
    keys = sorted(map(_key, options), key=len, reverse=True)
    return re.compile(rf"(?<![^,])({'|'.join(map(re.escape, keys))})(?![^,])")


def _options_note(questions: Sequence[str]) -> list[Note]:
    message = Message(
        "{names} lists several answers in a cell, so each option became a yes/no column. An "
        "empty cell counts as missing.",
        "{names} list several answers in a cell, so each option became a yes/no column. An "
        "empty cell counts as missing.",
        names=named(questions),
        n=len(questions),
    )
    return [Note(message)] if questions else []
