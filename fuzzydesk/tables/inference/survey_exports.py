"""The headers that Qualtrics, SurveyMonkey, LimeSurvey and Google Forms write, made readable."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, takewhile
from typing import NamedTuple

import numpy as np

from fuzzydesk.messages import Message, Note, Offer
from fuzzydesk.tables.column import Column, Kind, Role, text_key
from fuzzydesk.tables.inference import name_hints as hints
from fuzzydesk.tables.yardsticks import FEW, GLANCE, MOSTLY

QUESTION, CODE = "Question", "Code"  # among a column's descriptions

_LONGEST_NAME = 40  # characters; sentences and figures abridge a longer one
_IMPORT_ID = re.compile(r"\{.ImportId.")
_QUESTION_CODE = re.compile(r"Q(ID)?\d[\w.#]*")
_NO_ITEM = ("Response", "Open-Ended Response")  # SurveyMonkey's second line, for a lone question
_CODED = re.compile(r"(?P<code>[A-Za-z]\w*\d\w*(\[\w+\])*)\. (?P<text>.+)")
_GRID = re.compile(r"(?P<stem>.*?) ?\[(?P<item>[^\[\]]+(\] ?\[[^\[\]]+)?)\]")
_INSTRUCTION = re.compile(
    r" - Selected Choice|[ (]*(please )?(select|check|tick|choose|mark) all that apply[.)]*",
    re.IGNORECASE,
)
_WRITE_IN = re.compile(r".*(\(please specify\)|- Text|(\[|[:?] |^)([Oo]ther|[Cc]omment)\]?)")
_TRIALS = ("Survey Preview", "Survey Test", "preview", "test")
_LANGUAGE = re.compile(r"[a-z]{2}(-[\w-]+)?")
_LEAST_SEED = 1e7  # of nearly all random numbers of 31 bits
_ANSWER_CODE = re.compile(r"ao?(\d\d?)")

Lines = Sequence[Sequence[str]]


class _Asked(NamedTuple):
    whole: str  # the question with its item, as one name
    stem: str = ""  # the question, where it has several columns
    item: str = ""
    code: str = ""


def is_bookkeeping(name: str) -> bool:
    return bool(hints.BOOKKEEPING.fullmatch(hints.spaced(name)))


def bookkeeping(columns: Sequence[Column], *, survey: bool) -> list[Column]:
    """With the ID that LimeSurvey puts first, and the times that it appends after their total."""
    names = [column.name for column in columns]
    if not (survey or _keeps_books(names) or _keeps_books(list(map(code_of, columns)))):
        return list(columns[: _lime_columns(columns)])
    timed = names.index("interviewtime") if "interviewtime" in names else len(names)
    return [
        column
        for place, column in enumerate(columns)
        if place >= timed
        or (place == 0 and column.name.lower() == "id")
        or not _is_asked(column.name)
        or is_bookkeeping(code_of(column))
    ]


def code_of(column: Column) -> str:
    """The tool's own name for it, which is the same in every language."""
    return column.descriptions.get(CODE) or column.short_name or column.name


def _lime_columns(columns: Sequence[Column]) -> int:
    """In any language, LimeSurvey opens with an ID, a date, a page, the language and a seed."""
    if len(columns) < 6 or columns[1].kind is not Kind.DATE or not columns[2].kind.is_numeric:
        return 0
    spoken = columns[3].kind is Kind.CATEGORY and all(
        map(_LANGUAGE.fullmatch, columns[3].categories[0])
    )
    return 5 if spoken and (columns[4].numbers > _LEAST_SEED).mean() > MOSTLY else 0


def header_length(lines: Lines) -> int:
    """How many of a sheet's first three lines are a survey tool's header; 0 if none."""
    lines = [line[:GLANCE] for line in lines]
    if len(lines) == 3 and any(map(_IMPORT_ID.match, lines[2])):
        return 3
    first, second = lines[0], lines[1] if len(lines) > 1 else []
    if all(first) and (_keeps_books(second) or _is_translation(first, second)):  # codes come first
        return 2
    if _has_items_below(first, second):
        return 2
    stems = [own.stem for own in map(_in_brackets, first) if own.stem]
    asks = any("?" in name for name in first) or len(set(stems)) < len(stems)
    return int(_keeps_books(first) or (asks and bool(hints.TIMESTAMP.fullmatch(first[0]))))


def _keeps_books(names: Sequence[str]) -> bool:
    return len(set(filter(is_bookkeeping, names))) >= FEW


def _is_translation(first: Sequence[str], second: Sequence[str]) -> bool:
    """A respondent's bookkeeping has digits in it."""
    own = [cell for name, cell in zip(first, second, strict=False) if is_bookkeeping(name)]
    return _keeps_books(first) and all(second) and bool(own) and not re.search(r"\d", "".join(own))


def _has_items_below(first: Sequence[str], second: Sequence[str]) -> bool:
    """A respondent always has an ID, which the line of items lacks."""
    if not any(second) or second[0] or not first[0]:
        return False
    unanswered = not any(
        cell for name, cell in zip(first, second, strict=True) if is_bookkeeping(name)
    )
    return unanswered and (is_bookkeeping(first[0]) or any(cell in _NO_ITEM for cell in second))


def survey_headings(header: Lines) -> tuple[list[str], list[dict[str, str]]] | None:
    """Each column's name and descriptions, if this is a survey tool's header."""
    if not header or not (header_length(header) == len(header) or _is_coded(header)):
        return None
    if len(header) == 1:
        asked = list(map(_in_brackets, header[0]))
    elif len(header) == 2 and _has_items_below(*header):
        asked = _with_items_below(*header)
    else:
        asked = _with_codes_above(*header[:2])
    described = [
        {key: text for key, text in ((QUESTION, own.stem), (CODE, own.code)) if text}
        for own in asked
    ]
    return _names(asked), described


def _is_coded(header: Lines) -> bool:
    """Q1, Q2… above sentences: an export whose bookkeeping somebody has deleted."""
    pairs = zip(header[0], header[-1], strict=True)
    questions = {text for code, text in pairs if _QUESTION_CODE.fullmatch(code) and " " in text}
    return len(header) == 2 and 2 * len(questions) > len(header[0])


def _plain(question: str) -> str:
    return _INSTRUCTION.sub("", question).strip() or question


def with_item(stem: str, item: str) -> str:
    return f"{stem} {item}" if stem.endswith((":", "?", ".", "…")) else f"{stem}: {item}"


def _in_brackets(name: str) -> _Asked:
    """LimeSurvey's and Google's "Question [item]", which the first may open with its code."""
    coded = _CODED.fullmatch(name)
    code, text = (coded["code"], _plain(coded["text"])) if coded else ("", _plain(name))
    if grid := _GRID.fullmatch(text):
        return _Asked(text if grid["stem"] else grid["item"], grid["stem"], grid["item"], code)
    return _Asked(text, code=code)


def _with_items_below(questions: Sequence[str], items: Sequence[str]) -> list[_Asked]:
    """SurveyMonkey names a question above the first of its columns only."""
    asked, stem = [], ""
    for question, item in zip(questions, items, strict=True):
        stem = _plain(question) or stem
        if item and item not in _NO_ITEM:
            asked.append(_Asked(with_item(stem, item), stem, item))
        else:
            asked.append(_Asked(_plain(question)))
    return asked


def _with_codes_above(codes: Sequence[str], questions: Sequence[str]) -> list[_Asked]:
    """Qualtrics writes "Question - item", though a question may have a dash of its own."""
    asked = []
    spaced = (re.sub(r"(?<=[?:.])-(?=\w)", " - ", own) for own in questions)  # in older exports
    texts = [_plain(question) or code for code, question in zip(codes, spaced, strict=True)]
    for _, run in groupby(texts, lambda text: text.partition(" - ")[0]):
        group = list(run)
        pieces = zip(*(text.split(" - ") for text in group), strict=False)
        shared = takewhile(lambda own: len(set(own)) == 1, pieces)
        stem = " - ".join(own[0] for own in shared) if len(set(group)) > 1 else ""
        for text in group:
            item = text[len(stem) + 3 :] if stem else ""
            asked.append(_Asked(with_item(stem, item), stem, item) if item else _Asked(text))
    return [
        own if is_bookkeeping(own.whole) or code == own.whole else own._replace(code=code)
        for own, code in zip(asked, codes, strict=True)
    ]


def _names(asked: Sequence[_Asked]) -> list[str]:
    """A long question gives way to its items, as long as they tell the columns apart."""
    items = defaultdict(list)
    for own in asked:
        if own.stem and not _WRITE_IN.fullmatch(own.item):
            items[own.stem].append(own)
    uses = Counter(own.item or own.whole for own in asked)
    short = {
        own
        for group in items.values()
        if len(group) > 1
        and max(len(own.whole) for own in group) > _LONGEST_NAME
        and all(
            uses[own.item] == 1 and _is_asked(own.item) and not own.item.isdigit() for own in group
        )
        for own in group
    }
    names = [own.item if own in short else own.whole for own in asked]
    uses = Counter(names)
    return [
        f"{own.code} {name}" if own.code and uses[name] > 1 else name
        for own, name in zip(asked, names, strict=True)
    ]


def _is_asked(name: str) -> bool:
    return not (is_bookkeeping(name) or hints.BESIDE_BOOKKEEPING.fullmatch(hints.spaced(name)))


def trial_notes(columns: Sequence[Column]) -> list[Note]:
    """Qualtrics exports the author's own previews and tests among the responses."""
    trials = [
        np.isin(column.levels[0], _TRIALS)[column.levels[1]]
        for column in columns
        if hints.spaced(code_of(column)) in ("response type", "status", "distribution channel")
    ]
    rows = np.flatnonzero(np.any(trials, axis=0)).tolist()
    message = Message(
        "{n} row is a preview or a test of the survey, not a response.",
        "{n} rows are previews or tests of the survey, not responses.",
        n=len(rows),
    )
    offer = Offer(Message("Leave them out"), "leave_out", {"rows": rows})
    return [Note(message, warning=True, offer=offer)] if rows else []


def with_survey_kinds(columns: Sequence[Column]) -> list[Column]:
    """What only the columns of one question show together: its ticks, and its coded scale."""
    typed = list(columns)
    questions = defaultdict(list)
    for place, column in enumerate(columns):
        if _WRITE_IN.fullmatch(column.name) and column.kind is Kind.CATEGORY and column.missing:
            typed[place] = replace(column, kind=Kind.TEXT, role=Role.IGNORE)
        elif QUESTION in column.descriptions and column.kind is not Kind.DATE:
            questions[column.descriptions[QUESTION]].append(place)
    for places in questions.values():
        answers = {place: list(map(text_key, columns[place].categories[0])) for place in places}
        ticks = [place for place in places if len(answers[place]) == 1]
        written_in = [place for place in places if _WRITE_IN.fullmatch(columns[place].name)]
        every = {answer for own in answers.values() for answer in own}
        steps = {a: float(match[1]) for a in sorted(every) if (match := _ANSWER_CODE.fullmatch(a))}
        skipped = any(columns[place].blank.any() for place in ticks)  # or they are like ratings
        if len(ticks) > 1 and skipped and set(places) <= {*ticks, *written_in}:
            for place in ticks:
                if columns[place].texts is None or place not in written_in:
                    typed[place] = _counted(
                        columns[place], {"": 0, answers[place][0]: 1}, Kind.YES_NO
                    )
        elif len(places) > 1 and len(steps) == len(every) > 2:
            for place in places:
                typed[place] = _counted(columns[place], steps, Kind.SCALE)
    return typed


def _counted(column: Column, answers: dict[str, float], kind: Kind) -> Column:
    return replace(column.with_answers(answers), kind=kind, role=Role.ANALYSE)
