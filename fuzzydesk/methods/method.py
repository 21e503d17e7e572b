"""What a method must supply, and defaults for the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from itertools import chain
from typing import Any, Generic, TypeVar

from fuzzydesk.arrays import Floats
from fuzzydesk.engines.core.checks import checked_fuzzifier, checked_positive
from fuzzydesk.engines.core.dataset import Dataset
from fuzzydesk.engines.core.fuzzy_descent import LARGE_CELLS
from fuzzydesk.engines.core.progress import Progress, finish
from fuzzydesk.engines.hierarchy.tree import Node
from fuzzydesk.engines.selection.structure import Structure
from fuzzydesk.messages import Message, Problem, Text
from fuzzydesk.methods.facts import Facts, count_clusters, division_of_rows
from fuzzydesk.methods.options import OneOf, Option
from fuzzydesk.methods.partition import Partition
from fuzzydesk.methods.settings import Settings
from fuzzydesk.methods.suitability import Suitability, Traits
from fuzzydesk.parallel import side_by_side
from fuzzydesk.schema import Schema

Model = TypeVar("Model")
Refit = tuple[Dataset, Partition | None]  # None if the rows are too few, or all alike
VAF_TIE = 5e-5  # a difference too small to show in a percentage with two decimals


@dataclass(frozen=True)
class Contest:
    """A comparison of a method's algorithms: one run for each choice of `option`."""

    option: OneOf
    title: Message  # its field {name} is the table's
    invitation: Message  # shown until it has been run
    remark: Callable[[dict[str, float]], Text]  # on the VAF that each choice reached
    variation: Callable[[Dataset], float]  # the criterion at which the VAF is 0


class Method(ABC, Generic[Model]):
    """`Model` is whatever the method needs to keep of a fit."""

    key: str  # on the command line and in project files
    name: Message  # as the literature has it
    purpose: Message  # what it finds, in plain words
    explanation: Message
    schema: Schema[Model]  # how a project file keeps it
    short_name: Message | None = None
    references: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()

    takes_row_count = True
    takes_column_count = False
    takes_start = False  # whether it begins from `Dataset.start`, if there is one
    grows_tree = False

    scans_sizes = False  # with an Automatic count, its steps carry a Scan
    has_fuzziness_curve = False
    contest: Contest | None = None
    slow_modules: tuple[str, ...] = ()  # imported only by a run, and best loaded while a file is
    is_loaded = False  # until then, the time of a run may include those imports
    refits_side_by_side = False  # which pays only if its fits seldom need the interpreter
    resample_share = 0.5  # half the rows vary about as much as a bootstrap sample does

    def suitability(self, traits: Traits) -> Suitability | None:
        """How well it suits a table. None if it is never to be preselected for such a one."""
        return None

    # Running

    def load(self) -> None:
        for name in self.slow_modules:
            import_module(name)
        self.is_loaded = True

    @abstractmethod
    def fit(
        self, data: Dataset, structure: Structure | None, settings: Settings
    ) -> Iterator[Progress[Model]]:
        """`structure` is None in refits of resamples, which are always given their size."""

    @abstractmethod
    def partition(self, model: Model) -> Partition: ...

    def run(
        self, data: Dataset, structure: Structure | None, settings: Settings
    ) -> Iterator[Progress[Partition]]:
        def built(best: Callable[[], Model]) -> Partition:
            return self.partition(best())

        for step in self.fit(data, structure, settings):
            best = partial(built, step.best)
            yield Progress(
                step.stage, step.fraction, best, step.criterion, step.scan, step.provisional
            )

    def checked(self, settings: Settings) -> Settings:
        """The settings with each of this method's options and no others, or a Problem."""
        return replace(
            settings,
            fuzzifier=checked_fuzzifier(settings.fuzzifier),
            seed=int(checked_positive(settings.seed, "--seed", or_zero=True)),
            start=settings.start if self.takes_start else None,
            options={option.key: option.checked(option.of(settings)) for option in self.options},
        )

    def with_row_memberships(self, model: Model, store: Callable[[Floats], Floats]) -> Model:
        """The model with `store`'s equal copy of its memberships, which may be kept on disk."""
        return model

    # Check stability

    def for_refits(self, settings: Settings) -> Settings:
        """The settings for the many fits of resamples, which had better be quick."""
        return settings

    def refits(self, jobs: Iterator[tuple[Dataset, Settings]]) -> Iterator[Refit]:
        """In order, each beside its table."""

        def refit(job: tuple[Dataset, Settings]) -> Refit:
            data, settings = job
            try:
                return data, finish(self.run(data, None, settings))
            except Problem:
                return data, None

        first = next(jobs)
        has_room = first[0].values.size < LARGE_CELLS
        each = side_by_side if self.refits_side_by_side and has_room else map
        return each(refit, chain([first], jobs))

    def on_resamples(self, partition: Partition) -> "Method[Any]":
        """The method that looks for the clusters of `partition` again, in part of the rows."""
        return self

    def at_fixed_size(self, partition: Partition) -> "Method[Any]":
        """The method that divides shuffled copies into as many clusters as `partition` has."""
        return self

    # Editing, for a method that grows a tree

    def split(
        self, model: Model, data: Dataset, node: Node, of_rows: bool, cut: int, parts: int
    ) -> Model:
        """`cut` is the number of clusters on show. The edit shows at the new default cut."""
        raise NotImplementedError

    def merge(self, model: Model, data: Dataset, node: Node, of_rows: bool, cut: int) -> Model:
        raise NotImplementedError

    # Wording

    def title(self, partition: Partition) -> Message:
        """A short name for the Results list."""
        count = 1 if partition.rows is None else partition.rows.shape[1]
        if partition.vaf is None:
            return count_clusters(count)
        return Message(
            "{n} cluster, VAF {vaf:.1%}", "{n} clusters, VAF {vaf:.1%}", n=count, vaf=partition.vaf
        )

    def headline(self, facts: Facts) -> list[Message]:
        return [division_of_rows(facts)]

    def procedure(self, facts: Facts) -> list[Message]:
        """For the methods paragraph. The options' own sentences follow it."""
        return [Message("The clusters were found by this method: {name}.", name=self.name)]

    def cited(self, facts: Facts) -> tuple[str, ...]:
        """The works that the methods paragraph names."""
        return self.references

    def on_missing_cells(self, facts: Facts) -> list[Message]:
        return []
