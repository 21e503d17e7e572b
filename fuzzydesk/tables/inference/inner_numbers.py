"""Numbers that only their column can explain: 1.25 m, 81.2p, and (5) on a rating scale."""

import re

import numpy as np

from fuzzydesk.arrays import Flags, Ints
from fuzzydesk.messages import Message, Note, named, quoted
from fuzzydesk.tables.column import text_key
from fuzzydesk.tables.extent import LONGEST_SCALE
from fuzzydesk.tables.formats.cell_parser import CellType
from fuzzydesk.tables.formats.units import is_unit, split_suffix
from fuzzydesk.tables.inference.body import Body
from fuzzydesk.tables.inference.survey_codes import without_codes
from fuzzydesk.tables.worded_scales import MOST_STEPS, scale_of
from fuzzydesk.tables.yardsticks import ENOUGH_ROWS

_LABELLED_POINT = re.compile(r"\([-−+]?\d+\) ?[^\W\d].*|.*[^\W\d] ?\([-−+]?\d+\)")


def read_inner_numbers(body: Body) -> list[Note]:
    """Changes `body`, whose `numbers` come with the value of every cell that has a suffix."""
    return [*_read_units(body), *_read_scale_points(body)]


def _read_units(body: Body) -> list[Note]:
    parsed, notes, read = body.parsed, [], dict[str, str]()
    for place in _places_with(body, parsed.unit > 0):
        codes, name = body.codes(place), body.names[place]
        texts = body.types[:, place] == CellType.TEXT
        marked = (parsed.unit[codes] > 0) & ~(texts & parsed.flagged[codes])
        firsts = np.unique(parsed.unit[codes[marked]], return_index=True)[1]
        examples = [word.strip() for word in parsed.sheet.words[codes[marked][firsts]]]
        suffixed = texts & (parsed.unit[codes] > 0)
        worded = _is_worded(body, place, codes, texts & ~suffixed)
        accepted = suffixed & ~marked & (not worded and _bears_flags(body, place))
        if len(examples) == 1 and not worded and (marked & texts).any():
            # Among bare numbers, a unit may have been typed because it is not theirs.
            if 2 * marked.sum() > np.count_nonzero(~np.isnan(body.numbers[:, place])) or (
                _suffix(examples[0]) in re.split(r"[\s()\[\],_]+", name)
            ):
                accepted |= marked
                read[name] = examples[0]
        elif not worded and not _is_scale(body, codes):
            notes += _mixed_note(name, examples, counted=not (marked & texts).any())
        body.numbers[suffixed & ~accepted, place] = np.nan
        if place == 0 and accepted.all() and (np.diff(body.numbers[:, 0]) > 0).all():
            read.pop(name, None)  # 0 h, 2 h, 4 h name the rows
        else:
            body.types[accepted, place] = CellType.NUMBER
    if read:
        message = Message(
            "The numbers in {names} were read without their unit, as in {cell}.",
            names=named(list(read)),
            cell=quoted(next(iter(read.values()))),
        )
        notes.append(Note(message))
    return notes


def _places_with(body: Body, words: Flags) -> list[int]:
    places = range(len(body.places) if words.any() else 0)
    return [place for place in places if words[body.codes(place)].any()]


def _suffix(text: str) -> str:
    return (split_suffix(" ".join(text.split())) or ("", ""))[1]


def _is_worded(body: Body, place: int, codes: Ints, words: Flags) -> bool:
    """Whether the other words are no strays, as "More than 2 years" beside "1 year" is none."""
    mostly = 2 * words.sum() >= np.count_nonzero(body.types[:, place] >= CellType.NUMBER)
    return bool(mostly or (words.any() and _is_scale(body, codes)))


def _is_scale(body: Body, codes: Ints) -> bool:
    words = np.unique(codes[body.parsed.type[codes] == CellType.TEXT])
    return len(words) <= MOST_STEPS and bool(
        scale_of([text_key(str(word)) for word in body.parsed.sheet.words[words]])
    )


def _bears_flags(body: Body, place: int) -> bool:
    """3a and 3b are names, unless they stand among plain numbers after the rows' labels."""
    plain = (body.types[:, place] == CellType.NUMBER).any()
    return bool((body.numbers[:, place] % 1 > 0).any() or (plain and place > 0))


def _mixed_note(name: str, examples: list[str], *, counted: bool) -> list[Note]:
    """`counted`: the units are currencies, whose cells are numbers in any column."""
    units = [cell for cell in examples if counted or is_unit(_suffix(cell))]
    message = Message(
        "{name} mixes units, as in {cells}, so its numbers cannot be compared. Give them one "
        "unit in the file, and reload it.",
        name=quoted(name),
        cells=named(units[:2]),
    )
    return [Note(message, warning=True)] if len(units) > 1 else []


def _read_scale_points(body: Body) -> list[Note]:
    """Accounts have brackets round some of their amounts, and a scale round all of its points."""
    bracketed = _places_with(body, body.parsed.bracketed)
    first = body.numbers[:ENOUGH_ROWS]
    negative = {
        *bracketed,
        *np.flatnonzero((first < 0).any(axis=0) & ~(first > 0).any(axis=0)).tolist(),
    }
    labelled = [place for place in sorted(negative) if _has_labelled_point(body, place)]
    points = [own for own in sorted(negative) if own in labelled or _could_be_points(body, own)]
    if not set(bracketed) <= set(points):
        points = labelled
    elif not labelled:
        points = [place for place in points if _is_all_bracketed(body, place)]
    for place in points:
        cells = body.parsed.bracketed[body.codes(place)] if place in bracketed else slice(None)
        body.numbers[cells, place] = np.abs(body.numbers[cells, place])
    message = Message(
        "In {names}, numbers in brackets were read as points of a scale, not as negative amounts.",
        names=named([body.names[place] for place in points]),
    )
    return [Note(message)] if points else []


def _could_be_points(body: Body, place: int) -> bool:
    values = -body.numbers[body.types[:, place] == CellType.NUMBER, place]
    return len(values) > 0 and bool(np.isin(without_codes(values), range(LONGEST_SCALE + 2)).all())


def _is_all_bracketed(body: Body, place: int) -> bool:
    numbers = body.types[:, place] == CellType.NUMBER
    return bool(body.parsed.bracketed[body.codes(place)[numbers]].all())


def _has_labelled_point(body: Body, place: int) -> bool:
    """Beside "(7) very much", even −5 is a point: Excel makes that of (5)."""
    codes = np.unique(body.codes(place)[body.types[:, place] == CellType.TEXT])[:MOST_STEPS]
    labelled = any(_LABELLED_POINT.fullmatch(str(word)) for word in body.parsed.sheet.words[codes])
    return labelled and len(np.unique(body.numbers[:, place])) <= MOST_STEPS
