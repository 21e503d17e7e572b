"""What fits on an Excel sheet."""

from fuzzydesk.messages import Message, Problem
from fuzzydesk.tables.table import Table

SHEET_ROWS, SHEET_COLUMNS = 1_048_576, 16_384


def check_fits(table: Table, clusters: int = 0) -> None:
    if len(table) + 2 > SHEET_ROWS or len(table.columns) + clusters + 5 > SHEET_COLUMNS:
        raise Problem(
            Message(
                "With its clusters, this table is too large for an Excel sheet, which holds "
                "{rows} rows and {columns} columns. Export it as CSV instead.",
                rows=SHEET_ROWS,
                columns=SHEET_COLUMNS,
            )
        )
