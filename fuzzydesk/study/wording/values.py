"""Means and shares in words, each as its column reads."""

import math

import numpy as np

from fuzzydesk.messages import Message, Text, brief, quoted
from fuzzydesk.study.description.readings import Form, Reading
from fuzzydesk.tables.clock import MINUTE, duration_text
from fuzzydesk.tables.column import as_text
from fuzzydesk.tables.preparation.features import Feature
from fuzzydesk.tables.stems import LONGEST_TOPIC

YES, NO = Message("yes"), Message("no")


def apart(mean: float, overall: float) -> dict[str, object]:
    """Two means as a message's arguments, with more digits if they would read alike."""
    means = {"mean": mean, "overall": overall}
    if mean == overall or brief(mean) != brief(overall):
        return dict(means)
    decimals = 1 - math.floor(math.log10(abs(mean - overall)))
    return {
        key: Message("{value:,.15g}", value=round(float(value), decimals))
        for key, value in means.items()
    }


def percent(share: float) -> Message:
    """Only none reads 0%, and only all 100%."""
    if share != share:
        return Message("{value}", value=share)
    if 1e-9 < share <= 0.005:
        return Message("<{share:.0%}", share=0.01)
    if 0.995 <= share < 1 - 1e-9:
        return Message(">{share:.0%}", share=0.99)
    return Message("{share:.0%}", share=share)


def durations(seconds: list[float]) -> list[str]:
    return [duration_text(own, 2 * need_hundredths(seconds)) for own in seconds]


def need_hundredths(seconds: list[float]) -> bool:
    """Sprints differ by less than a second."""
    return not any(abs(own) >= 2 * MINUTE for own in seconds)


def mean_text(reading: Reading, mean: float, digits: object = None) -> Message:
    """A percentage, a mean with the answer nearest to it, a duration, or a plain mean."""
    if reading.form is Form.SHARE:
        return percent(mean)
    if reading.is_duration and mean == mean:
        return Message("{value}", value=durations([mean])[0])
    digits = float(mean) if digits is None else digits
    if answers := reading.answers_near(mean):
        return Message("{mean} ≈ {answer}", mean=digits, answer=quoted(" / ".join(answers), 70))
    return Message("{value}", value=digits)


def two_means(reading: Reading, mean: float, overall: float) -> dict[str, Message]:
    """As a message's arguments. Only the first comes with its nearest answer."""
    digits, worded = apart(mean, overall), reading.form is Form.ANSWER
    return {
        "mean": mean_text(reading, mean, digits["mean"]),
        "overall": mean_text(Reading() if worded else reading, overall, digits["overall"]),
    }


def against(
    feature: Feature, reading: Reading, mean: float, other: float, topic: str = ""
) -> Message:
    """A column's name, with one group's mean or share and another's."""
    name = quoted(topic or feature.source.name, LONGEST_TOPIC)
    if reading.form is not Form.SHARE:
        means = two_means(reading, mean, other)
        return Message("{name} ({mean} against {overall})", name=name, **means)
    return Message(
        "{name} ({mean} {level} against {overall})",
        name=name,
        **_commoner_answer(feature, reading, mean, other),
    )


def as_profiled(
    feature: Feature,
    reading: Reading,
    means: tuple[float, float],
    medians: tuple[float, float],
    topic: str,
) -> Message:
    """For a skewed amount, whose profile shows medians: those, if they differ as the means do."""
    name = quoted(topic or feature.source.name, LONGEST_TOPIC)
    if np.sign(medians[0] - medians[1]) * np.sign(means[0] - means[1]) > 0:
        figures = two_means(reading, *medians)
        return Message("{name} (median {mean} against {overall})", name=name, **figures)
    figures = two_means(reading, *means)
    return Message("{name} (mean {mean} against {overall})", name=name, **figures)


def share_sentence(
    feature: Feature, reading: Reading, share: float, overall: float, topic: str
) -> Message:
    return Message(
        "In {name}, {mean} are {level}, against {overall} overall.",
        name=quoted(topic, LONGEST_TOPIC),
        **_commoner_answer(feature, reading, share, overall),
    )


def _commoner_answer(
    feature: Feature, reading: Reading, share: float, other: float
) -> dict[str, Message]:
    """Of two possible answers, the one that the group gives more often than the others do."""
    turned = share < other and (feature.level is None or 0 in reading.words)
    if turned:
        share, other = 1 - share, 1 - other
    word = reading.words.get(0.0, NO) if turned else share_name(reading)
    level = quoted(word) if isinstance(word, str) else Message("“{text}”", text=word)
    return {"level": level, "mean": percent(share), "overall": percent(other)}


def share_name(reading: Reading) -> Text:
    word = reading.words.get(1.0, YES)
    return Message("rare levels ({levels})", levels=word) if reading.pooled else word


def line_name(reading: Reading) -> Text | None:
    """What a line of shares is the share of, or what the ends of a scale stand for."""
    if reading.form is Form.SHARE:
        return share_name(reading)
    if reading.form is Form.NUMBER:
        return None
    return Message("Mean ({ends})", ends=scale_ends(reading))


def scale_ends(reading: Reading) -> str:
    first, *_, last = scale_steps(reading)
    return f"{first} … {last}"


def scale_steps(reading: Reading) -> list[str]:
    return [f"{as_text(number)} = {word}" for number, word in reading.words.items()]
