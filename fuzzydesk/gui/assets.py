"""The files that ship with the program."""

from dataclasses import dataclass
from pathlib import Path

from fuzzydesk.messages import Message
from fuzzydesk.study.settings import Settings

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has the folder inside the package; a checkout has it beside.
RESOURCES = (
    _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
)


@dataclass(frozen=True)
class Example:
    file: str
    name: Message
    question: Message
    settings: Settings

    @property
    def path(self) -> Path:
        return RESOURCES / "examples" / self.file


EXAMPLES = (
    Example(
        "coffee_survey.csv",
        Message("Coffee drinkers"),
        Message("Which kinds of customer are there, and which statements set them apart?"),
        Settings(),
    ),
    Example(
        "meadow_plants.csv",
        Message("Meadow plants"),
        Message("Which species grow together, and at which sites?"),
        Settings(),
    ),
)
