"""Round numbers for axes, and numbers that are read side by side."""

import math
from collections.abc import Sequence

from fuzzydesk.figures.toolkit.shapes import Page
from fuzzydesk.messages import Message

MOST_DECIMALS = 20


def ticks(low: float, high: float, most: int) -> list[float]:
    """Round numbers from `low` to `high`."""
    rough = (high - low) / max(most, 1)
    if not 0 < rough < math.inf:
        return [low]
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough * 0.999)
    return [
        n * step for n in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    ]


def tick_text(page: Page, value: float) -> str:
    return page.tr(Message("{value:,.10g}", value=float(f"{value:.12g}") + 0.0))


def even_numbers(
    page: Page,
    values: Sequence[float],
    rooms: Sequence[float],
    size: float,
    most_decimals: int = MOST_DECIMALS,
) -> list[str]:
    """Numbers that are read side by side, all with the same decimals and each within its room."""
    for form in even_formats(values, most_decimals):
        texts = [
            page.tr.format_field(value, form if math.isfinite(value) else "") for value in values
        ]
        if all(page.width_of(text, size) <= room for text, room in zip(texts, rooms, strict=True)):
            break
    return texts


def even_formats(values: Sequence[float], most_decimals: int) -> list[str]:
    """The best first: three digits of the largest, or more if the values would look alike."""
    values = [value for value in values if math.isfinite(value)]
    largest = max(map(abs, values), default=0.0) or 1.0
    if largest >= 1e12 or (largest < 1e-5 and most_decimals > 5):
        return [".3g", ".2g"]
    usual = 2 - math.floor(math.log10(largest))
    spread = max(values, default=0.0) - min(values, default=0.0)
    telling = -math.floor(math.log10(spread)) if spread > largest * 1e-6 else usual
    # Beside one very large value, the usual ones still keep two digits.
    if middle := sorted(map(abs, values), reverse=True)[(len(values) - 1) // 2] if values else 0:
        usual = max(usual, 1 - math.floor(math.log10(middle)))
    most_decimals = min(most_decimals, MOST_DECIMALS)
    usual = min(usual, most_decimals)
    decimals = range(min(max(usual, telling, 0), most_decimals), max(usual - 1, 0) - 1, -1)
    return [*(f",.{count}f" for count in decimals), ".2g"]
