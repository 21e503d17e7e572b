"""What the user asks for. None stands for Automatic."""

from dataclasses import dataclass
from enum import Enum

from fuzzydesk.messages import Message
from fuzzydesk.tables.preparation import Preparation


class Method(Enum):
    TWO_MODE = "two-mode"
    HIERARCHY = "hierarchy"
    C_MEANS = "c-means"


METHOD_NAMES = {
    Method.TWO_MODE: Message("Fuzzy two-mode partition"),
    Method.HIERARCHY: Message("Divisive fuzzy hierarchy"),
    Method.C_MEANS: Message("Fuzzy c-means"),
}
MODE_NAMES = {
    "rows": Message("Rows"),
    "columns": Message("Columns"),
    "both": Message("Rows and columns"),
}


@dataclass(frozen=True)
class Settings:
    method: Method = Method.TWO_MODE
    row_clusters: int | None = 3
    column_clusters: int | None = 3
    fuzzifier: float | None = None
    preparation: Preparation = Preparation.AUTO
    mode: str = "rows"  # what the hierarchy clusters
    threshold: float | None = None
    adaptive: bool = False
    effort: float = 1.0
    seed: int = 0
