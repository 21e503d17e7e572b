"""What a run gives, and what the user may change about it afterwards."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any

import fuzzydesk
from fuzzydesk.engines.core.progress import Stage
from fuzzydesk.engines.core.scan import Scan
from fuzzydesk.messages import Note
from fuzzydesk.methods.method import Method
from fuzzydesk.methods.partition import Partition
from fuzzydesk.methods.registry import method_named
from fuzzydesk.methods.settings import Settings
from fuzzydesk.study.checks.outcomes import Contender, FuzzinessPoint, Solution, Stability
from fuzzydesk.study.results.assessment import Assessment
from fuzzydesk.study.results.export_choices import ExportChoices
from fuzzydesk.study.results.looks import Looks
from fuzzydesk.study.results.pace import Pace
from fuzzydesk.tables.preparation.recipe import Recipe
from fuzzydesk.tables.table import Table

Trace = tuple[tuple[Stage, float], ...]
"""The criterion at each step of a run."""


@dataclass(frozen=True, eq=False)
class Result:
    table: Table
    settings: Settings
    recipe: Recipe
    notes: tuple[Note, ...]  # on the preparation, and on the table
    partition: Partition
    trace: Trace
    stopped: bool = False
    edited: bool = False  # a tree split or merged by hand
    scan: Scan | None = None
    stability: Stability | None = None
    fuzziness: tuple[FuzzinessPoint, ...] = ()
    contenders: tuple[Contender, ...] = ()
    solutions: tuple[Solution, ...] = ()
    version: str = field(default_factory=lambda: fuzzydesk.__version__)  # that computed it
    assessment: Assessment | None = None  # None in a project saved before tables had a verdict
    pace: Pace | None = None  # of a finished run; it is not saved

    @property
    def method(self) -> Method[Any]:
        return method_named(self.settings.method)


class ProfileOrder(Enum):
    TELLING = "telling"  # by how well the columns tell the clusters apart
    FILE = "file"
    CLUSTER = "cluster"  # by the columns' own clusters


@dataclass(frozen=True)
class Choices:
    alpha: float = 0.75
    names: dict[str, str] = field(default_factory=dict)
    """Users' names for clusters, by the cluster's key."""
    row_cut: int | None = (
        None  # the number of clusters at which a tree is cut; None for its default
    )
    column_cut: int | None = None
    exports: ExportChoices = field(default_factory=ExportChoices)
    colours: dict[str, str] = field(default_factory=dict)
    """Users' colours for clusters, as #rrggbb, by the cluster's key."""
    sequence: bool | None = None
    """Whether the columns are a sequence; None leaves that to their names and values."""
    noun: str = "rows"
    """What the rows are called: a key of `NOUN_NAMES`."""
    looks: Looks = field(default_factory=Looks)
    typing_columns: int | None = None  # in the typing tool; None for the fewest that place well
    profile_order: ProfileOrder | None = None  # None for the one that suits the table

    def cut(self, of_rows: bool) -> int | None:
        return self.row_cut if of_rows else self.column_cut
