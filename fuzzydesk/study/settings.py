"""What the user asks for. None stands for Automatic."""

from dataclasses import dataclass
from enum import Enum

from fuzzydesk.messages import Message
from fuzzydesk.tables.preparation import Preparation


class Method(Enum):
    TWO_MODE = "two-mode"


METHOD_NAMES = {Method.TWO_MODE: Message("Fuzzy two-mode partition")}


@dataclass(frozen=True)
class Settings:
    method: Method = Method.TWO_MODE
    row_clusters: int | None = 3
    column_clusters: int | None = 3
    fuzzifier: float | None = None
    preparation: Preparation = Preparation.AUTO
    effort: float = 1.0
    seed: int = 0
