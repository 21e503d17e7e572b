"""Fuzzy two-mode partitioning as a method."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from fuzzydesk.arrays import Floats
from fuzzydesk.engines.core.dataset import Dataset
from fuzzydesk.engines.core.progress import Progress
from fuzzydesk.engines.selection.fit import fit_two_mode
from fuzzydesk.engines.selection.structure import Structure
from fuzzydesk.engines.two_mode.comparators import Algorithm
from fuzzydesk.engines.two_mode.fit import TwoModeFit
from fuzzydesk.messages import Message, count_columns, count_rows
from fuzzydesk.methods.facts import NOTHING_IMPUTED, Facts, count_clusters
from fuzzydesk.methods.method import Method
from fuzzydesk.methods.options import EFFORT, ITERATIONS, REFIT_EFFORT, TOLERANCE, stopping_of
from fuzzydesk.methods.partition import Partition
from fuzzydesk.methods.settings import Settings
from fuzzydesk.methods.suitability import Suitability, Traits
from fuzzydesk.methods.two_mode import saving
from fuzzydesk.methods.two_mode.algorithms import ALGORITHM, CONTEST


class TwoMode(Method[TwoModeFit]):
    key = "two-mode"
    name = Message("Fuzzy two-mode partition")
    short_name = Message("two-mode")
    purpose = Message("Rows and columns together")
    explanation = Message(
        "Fuzzy two-mode partition: groups of rows, and the groups of columns in which they differ."
    )
    references = (
        "Castillo, W. and Trejos, J. (2009). Propiedades de un enfoque difuso para "
        "particionamiento con datos bimodales. Revista de Matemática: Teoría y Aplicaciones 16(2), "
        "241–254.",
    )
    schema = saving.FIT
    options = ALGORITHM, EFFORT, ITERATIONS, TOLERANCE
    takes_column_count = takes_start = scans_sizes = has_fuzziness_curve = True
    refits_side_by_side = True
    contest = CONTEST
    slow_modules = ("fuzzydesk.engines.two_mode.exchanges",)

    def suitability(self, traits: Traits) -> Suitability | None:
        reason = Message("Suggested because the columns are many and alike, so they may group too.")
        return Suitability(1.0, reason) if traits.is_battery else None

    def fit(
        self, data: Dataset, structure: Structure | None, settings: Settings
    ) -> Iterator[Progress[TwoModeFit]]:
        return fit_two_mode(
            data.values,
            (settings.row_clusters, settings.column_clusters),
            settings.fuzzifier,
            data.weights,
            settings.seed,
            EFFORT.of(settings),
            Algorithm(ALGORITHM.of(settings)),
            structure,
            stopping_of(settings),
            data.start,
        )

    def partition(self, model: TwoModeFit) -> Partition:
        return Partition(
            model=model,
            rows=model.row_memberships,
            columns=model.column_memberships,
            assign=model.assign,
            prototypes=model.block_means @ model.column_memberships.T,
            block_prototypes=model.block_means,
            fuzzifier=model.fuzzifier,
            vaf=model.vaf,
            fuzzy_vaf=model.fuzzy_vaf,
            collapsed=model.collapsed,
        )

    def with_row_memberships(
        self, model: TwoModeFit, store: Callable[[Floats], Floats]
    ) -> TwoModeFit:
        return replace(model, row_memberships=store(model.row_memberships))

    def for_refits(self, settings: Settings) -> Settings:
        return settings.changed(fuzzifier=1.0, effort=REFIT_EFFORT, algorithm=ALGORITHM.default)

    def title(self, partition: Partition) -> Message:
        rows, columns = partition.model.block_means.shape
        wording = (
            Message("{rows} × {columns} blocks, VAF {vaf:.1%}")
            if partition.model.row_vaf is None
            else Message("{rows} × {columns} blocks, VAF {vaf:.1%}, rows alone {row_vaf:.1%}")
        )
        return wording.given(
            rows=rows, columns=columns, vaf=partition.vaf, row_vaf=partition.model.row_vaf
        )

    def headline(self, facts: Facts) -> list[Message]:
        rows, columns = facts.rows, facts.columns
        if rows.clusters > 1:
            said = Message(
                "The {rows} are divided into {row_clusters}, and the {columns} into "
                "{column_clusters}. The row clusters explain {vaf:.1%} of the differences between "
                "rows (VAF).",
                rows=count_rows(rows.members),
                columns=count_columns(columns.members),
                row_clusters=count_clusters(rows.filled),
                column_clusters=count_clusters(columns.filled),
                vaf=facts.row_vaf,
            )
        elif columns.clusters > 1:
            said = Message(
                "The rows are left in one cluster, and the {columns} are divided into {clusters} "
                "by their means alone.",
                columns=count_columns(columns.members),
                clusters=count_clusters(columns.filled),
            )
        else:
            said = Message("The whole table is one block.")
        return [said]

    def procedure(self, facts: Facts) -> list[Message]:
        return [
            Message(
                "Rows and columns were clustered together into {rows} × {columns} blocks by "
                "fuzzy two-mode partitioning (Castillo and Trejos 2009) with fuzzifier s = "
                "{fuzzifier:g} (seed {seed}).",
                rows=facts.rows.clusters,
                columns=facts.columns.clusters,
                fuzzifier=facts.fuzzifier,
                seed=str(facts.settings.seed),
            )
        ]

    def on_missing_cells(self, facts: Facts) -> list[Message]:
        return [NOTHING_IMPUTED]
