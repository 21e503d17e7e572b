"""The result in plain sentences."""

import numpy as np

from fuzzydesk.messages import Message, named
from fuzzydesk.study.clusters import Clusters, Status
from fuzzydesk.study.findings import Findings
from fuzzydesk.study.result import Result


def title(result: Result) -> Message:
    """A short name for the list of results."""
    rows, columns = result.fit.block_means.shape
    return Message("{rows} × {columns} blocks", rows=rows, columns=columns)


def sentences(findings: Findings) -> list[Message]:
    rows, columns = findings.rows, findings.columns
    if findings.fit.collapsed:
        return [Message("This run gave no usable clusters.")]
    headline = Message(
        "The {rows} fall into {row_clusters}, and the {columns} into {column_clusters}. "
        "These blocks explain {vaf:.1%} of the variance (VAF; fuzzy VAF {fuzzy:.1%}).",
        rows=count_rows(len(rows.order)),
        columns=count_columns(len(columns.order)),
        row_clusters=count_clusters(rows),
        column_clusters=count_clusters(columns),
        vaf=findings.fit.vaf,
        fuzzy=findings.fit.fuzzy_vaf,
    )
    return [headline, *_strongest_block(findings), *_borderline(rows)]


def count_rows(count: int) -> Message:
    return Message("{n} row", "{n} rows", n=count)


def count_columns(count: int) -> Message:
    return Message("{n} column", "{n} columns", n=count)


def count_clusters(clusters: Clusters) -> Message:
    return Message("{n} cluster", "{n} clusters", n=int(np.count_nonzero(clusters.sizes)))


def _strongest_block(findings: Findings) -> list[Message]:
    blocks, shown = findings.prepared_blocks, findings.blocks
    gaps = np.nan_to_num(blocks.means - blocks.whole.means)
    if not gaps.any() or findings.rows.count == 1:
        return []
    row, column = np.unravel_index((np.abs(gaps) * np.sqrt(blocks.counts)).argmax(), gaps.shape)
    members = findings.columns.members(int(column))
    ranked = members[
        np.argsort(-np.sign(gaps[row, column]) * findings.tallies.contrasts[row, members])
    ]
    facts = {
        "block": findings.rows.marks[row] + findings.columns.marks[column],
        "cluster": findings.rows.title(int(row)),
        "rows": count_rows(int(findings.rows.sizes[row])),
        "names": named([findings.table.names[place] for place in ranked], 3),
    }
    if gaps[row, column] > 0:
        said = [
            Message(
                "Block {block} stands out most: cluster {cluster} ({rows}) is high on {names}.",
                **facts,
            )
        ]
    else:
        said = [
            Message(
                "Block {block} stands out most: cluster {cluster} ({rows}) is low on {names}.",
                **facts,
            )
        ]
    if findings.originals is findings.tallies:
        means = {"mean": shown.means[row, column], "overall": shown.whole.means[column]}
        said.append(Message("Its mean there is {mean}, against {overall} for all rows.", **means))
    return said


def _borderline(rows: Clusters) -> list[Message]:
    count = rows.counted(Status.BORDERLINE)
    if rows.count == 1:
        return []
    if not count:
        return [Message("No row is borderline between clusters.")]
    return [
        Message(
            "{n} row is borderline, with no membership of {alpha} or more.",
            "{n} rows are borderline, with no membership of {alpha} or more.",
            n=count,
            alpha=rows.alpha,
        )
    ]
