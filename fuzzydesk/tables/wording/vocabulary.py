"""The words of rating scales, from resources/scales/answers.toml."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from fuzzydesk.shipped import RESOURCES

VOCABULARY = tomllib.loads((RESOURCES / "scales" / "answers.toml").read_text(encoding="utf-8"))

_Place = TypeVar("_Place", float, tuple[float, float])

_ACCENTS = re.compile("[\u0300-\u036f\ufe0f'’]")
_GENDER_ENDING = re.compile(r"(?<=\w{4})( ?\(-?\w{1,2}\)|/[aoe]\b)")  # satisfecho/a, согласен(на)


class Scale(NamedTuple):
    family: str  # columns of one family can share their numbers
    numbers: dict[str, float]


def unaccented(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text.casefold()))


def plain(text: str) -> str:
    """Without case, accents or punctuation. A lone sign such as ✓ stays."""
    text = unaccented(text).strip()
    return " ".join(re.findall(r"[^\W_]+", _GENDER_ENDING.sub("", text))) or text


def wordings(entry: str) -> list[str]:
    return [plain(wording) for wording in entry.split("|")]


def steps_of(entries: Iterable[str]) -> dict[str, int]:
    """The place of each wording among the entries."""
    return {word: step for step, entry in enumerate(entries) for word in wordings(entry)}


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for whole phrases, which prefers the longest."""
    phrases = sorted(phrases, key=len, reverse=True)
    words = "|".join(re.escape(own) for own in phrases if own[0].isalpha()) or "(?!)"
    signs = (re.escape(own) for own in phrases if not own[0].isalpha())
    return "|".join([rf"(?<![^\W\d])(?:{words})(?![^\W\d])", *signs])


def ranked(places: dict[str, _Place], steps: Iterable[_Place] = ()) -> dict[str, float]:
    """1, 2, 3… in the order of the places. Further `steps` keep their numbers free."""
    order = sorted(set(places.values()).union(steps))
    return {answer: order.index(place) + 1.0 for answer, place in places.items()}
