"""How a result was made: every setting, and a paragraph for a report's methods section."""

import fuzzydesk
from fuzzydesk.messages import Message, Text
from fuzzydesk.study.findings import Findings
from fuzzydesk.study.settings import METHOD_NAMES
from fuzzydesk.tables.preparation import PREPARATION_EFFECTS, PREPARATION_NAMES, Preparation
from fuzzydesk.tables.table import Role

Line = tuple[Message, Text | float, Text]
"""A setting, its value, and how it was chosen."""

_CASTILLO = (
    "Castillo, W. and Trejos, J. (2009). Propiedades de un enfoque difuso para particionamiento "
    "con datos bimodales. Revista de Matemática: Teoría y Aplicaciones 16(2), 241–254."
)


def _chosen(automatic: bool) -> Text:
    return Message("Automatic") if automatic else ""


def settings_lines(findings: Findings) -> list[Line]:
    result, settings, source = findings.result, findings.result.settings, findings.table.source
    weights = findings.table.having(Role.WEIGHT)
    lines: list[tuple[Message, Text | float | None, Text]] = [
        (Message("Source file"), source.name, ""),
        (Message("Sheet"), source.used.sheet, ""),
        (Message("Range"), source.used.area, ""),
        (Message("Rows analysed"), len(findings.rows.order), ""),
        (Message("Columns analysed"), len(findings.columns.order), ""),
        (Message("Missing cells"), findings.table.missing, ""),
        (Message("Row weights"), weights[0].name if weights else None, ""),
        (
            Message("Preparation"),
            PREPARATION_NAMES[result.recipe.kind],
            _chosen(settings.preparation is Preparation.AUTO),
        ),
        (Message("Method"), METHOD_NAMES[settings.method], ""),
        (Message("Row clusters"), findings.rows.count, _chosen(settings.row_clusters is None)),
        (
            Message("Column clusters"),
            findings.columns.count,
            _chosen(settings.column_clusters is None),
        ),
        (
            Message("Fuzziness (fuzzifier s)"),
            findings.fit.fuzzifier,
            _chosen(settings.fuzzifier is None),
        ),
        (Message("Core membership (α)"), findings.choices.alpha, ""),
        (Message("Search effort"), settings.effort, ""),
        (Message("Random seed"), settings.seed, ""),
        (Message("FuzzyDesk version"), fuzzydesk.__version__, ""),
    ]
    return [(name, value, how) for name, value, how in lines if value is not None]


def methods_paragraph(findings: Findings) -> list[Message]:
    paragraph = [
        Message(
            "A table of {rows} rows and {columns} columns was analysed with FuzzyDesk {version}.",
            rows=len(findings.rows.order),
            columns=len(findings.columns.order),
            version=fuzzydesk.__version__,
        ),
        PREPARATION_EFFECTS[findings.result.recipe.kind],
    ]
    if findings.table.missing:
        paragraph.append(Message("Missing cells were left out of the criterion; none was imputed."))
    paragraph.append(
        Message(
            "Rows and columns were clustered together into {rows} × {columns} blocks by fuzzy "
            "two-mode partitioning (Castillo and Trejos 2009) with fuzzifier s = {fuzzifier:g}, "
            "starting from the best crisp partition found (seed {seed}).",
            rows=findings.rows.count,
            columns=findings.columns.count,
            fuzzifier=findings.fit.fuzzifier,
            seed=str(findings.result.settings.seed),
        )
    )
    paragraph.append(
        Message(
            "Each row was assigned to the cluster of its highest membership, and counts as a core "
            "member if that is at least {alpha}. The clusters account for {vaf:.1%} of the "
            "variance.",
            alpha=findings.choices.alpha,
            vaf=findings.fit.vaf,
        )
    )
    return paragraph


def references(findings: Findings) -> list[str]:
    return [_CASTILLO]
