"""Text for users: kept as a template with arguments, and worded when it is shown."""

import copy
import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from string import Formatter
from typing import Any, Self

_FORMAT = re.compile(r",?(\.\d\d?)?[fg%]?")
_NEGATIVE_ZERO = re.compile(r"-[0.]+%?")
# Control characters but tab and line ends; lone surrogates, as from a file name that is not UTF-8;
# and the two non-characters that XML forbids.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_DIRECTION_CONTROLS = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
LONGEST_NAME = 300


class Message:
    """A template and its arguments. With `plural`, the argument `n` picks the form.

    Arguments are text, numbers, other messages, or tuples of these, which read "a, b and c".
    """

    __slots__ = ("arguments", "plural", "template", "translations")

    def __init__(self, template: str, plural: str | None = None, /, **arguments: Any) -> None:
        self.template = template
        self.plural = plural
        self.arguments = arguments
        self.translations: Mapping[str, tuple[str, ...]] = {}
        """From a project file: each language's forms, for a template that was since reworded."""

    def given(self, **arguments: Any) -> "Message":
        """The same wording, with these arguments."""
        return Message(self.template, self.plural, **arguments)

    def __str__(self) -> str:
        return ENGLISH(self)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Message)
            and self.template == other.template
            and self.arguments == other.arguments
        )

    def __hash__(self) -> int:
        return hash(self.template)


class Problem(ValueError):
    """Something wrong with the input. Its text names the cause and the remedy."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


@dataclass(frozen=True)
class Offer:
    """The alternative to a decision, one click away: an action by name, with its arguments."""

    label: Message
    action: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class Note:
    """A sentence on what was decided or found."""

    message: Message
    warning: bool = False
    offer: Offer | None = None

    def __str__(self) -> str:
        return str(self.message)


Text = Message | str
Report = Callable[[float], object]
"""Long work calls this often with the fraction done. It may raise, to cancel the work."""


def unreported(fraction: float) -> None:
    """The report for work that nobody watches."""


def part_of(report: Report, start: float, end: float) -> Report:
    """The report for a piece of work that takes the whole from `start` to `end`."""
    return lambda fraction: report(start + (end - start) * fraction)


class Translator(Formatter):
    """Words messages in English. Users' own text, a plain string, is only made `legible`."""

    language = "en"
    _whole_names = False
    _rewording: Callable[[str], str] | None = None

    def with_whole_names(self) -> Self:
        """For where there is room: this one does not shorten what is `quoted`."""
        roomy = copy.copy(self)
        roomy._whole_names = True
        return roomy

    def reworded(self, rewording: Callable[[str], str] | None) -> Self:
        """This one passes each template through `rewording`, but for what is `verbatim`."""
        other = copy.copy(self)
        other._rewording = rewording
        return other

    def __call__(self, text: Text) -> str:
        if isinstance(text, str):
            return legible(text)
        template = self.template(text)
        if self._rewording and "verbatim" in text.arguments:
            return self.reworded(None)(text)
        template = self._rewording(template) if self._rewording else template
        return self.vformat(template, (), text.arguments)

    def template(self, message: Message) -> str:
        return (
            message.plural if message.plural and message.arguments["n"] != 1 else message.template
        )

    def get_field(self, field_name: str, args: Any, kwargs: Any) -> Any:
        """Plain names only: a template may come from a project file."""
        whole = self._whole_names and field_name == "text" and "whole" in kwargs
        return kwargs["whole" if whole else field_name], field_name

    def format_field(self, value: Any, format_spec: str) -> str:
        if not _FORMAT.fullmatch(format_spec):
            raise ValueError(f"no message has the format {format_spec!r}")
        if isinstance(value, Message):
            return self(value)
        if isinstance(value, tuple):
            *most, last = [self.format_field(item, format_spec) for item in value] or [""]
            joined = Message("{most} and {last}", most=", ".join(most), last=last)
            return self(joined) if most else last
        if isinstance(value, Real) and not format_spec:
            return f"{value:,}" if isinstance(value, Integral) else brief(float(value))
        text = legible(format(value, format_spec))
        return text[1:] if isinstance(value, Real) and _NEGATIVE_ZERO.fullmatch(text) else text


ENGLISH = Translator()
OUT_OF_MEMORY = Message(
    "There is not enough memory for this. Close other programs, or leave out some rows or columns."
)


def brief(value: float) -> str:
    """A number to about three significant digits, without an exponent where people use none."""
    if not math.isfinite(value):
        return "–"
    if 100 <= abs(value) < 1e12:
        return f"{round(value, 6):,.0f}"  # one mean, summed in two ways, may fall either side of ½
    return f"{value + 0.0:.3g}"


def some(items: Sequence[Any], most: int = 4) -> tuple[Any, ...]:
    """The first few of `items` as a message argument, ending in a count of the others."""
    if len(items) <= most:
        return tuple(items)
    return (*items[: most - 1], Message("{n} more", n=len(items) - most + 1))


def printable(text: str) -> str:
    """Users' text with a stand-in for each character that would spoil a file or a terminal."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def legible(text: str) -> str:
    """Users' text for showing among other text, which its direction controls would turn round.

    Arabic and Hebrew letters have a direction of their own, and need no controls.
    """
    return _DIRECTION_CONTROLS.sub("", printable(text))


def abridged(text: object, longest: int) -> str:
    """Users' text on one line. The middle gives way, since names often differ only at the end."""
    line = " ".join(legible(str(text)).split())
    if len(line) <= longest:
        return line
    # Each part takes one character too many, which shows whether its last word is whole.
    head, tail = line[: longest - longest // 3], line[-(longest // 3) - 1 :]
    head = head.rpartition(" ")[0] if " " in head[-9:] else head[:-1]
    tail = tail.partition(" ")[2] if " " in tail[:9] else tail[1:]
    return f"{head}…{tail}"


def quoted(text: object, longest: int = 40) -> Message:
    """Users' text inside a sentence: in quotation marks, on one line and not too long."""
    short, whole = abridged(text, longest), abridged(text, LONGEST_NAME)
    return Message("“{text}”", text=short, **({} if short == whole else {"whole": whole}))


def named(names: Sequence[object], most: int = 4) -> tuple[Any, ...]:
    """The first few of `names`, each in quotation marks."""
    return some([*map(quoted, names[:most]), *names[most:]], most)


def joined(first: Message, *others: Message) -> Message:
    """Several sentences as one message."""
    return Message("{first} {second}", first=first, second=joined(*others)) if others else first


def verbatim(message: Message) -> Message:
    """For a message on a file's or a sheet's rows, which are rows whatever users call theirs."""
    return Message("{verbatim}", verbatim=message)


def count_rows(count: int) -> Message:
    return Message("{n} row", "{n} rows", n=count)


def count_columns(count: int) -> Message:
    return Message("{n} column", "{n} columns", n=count)
