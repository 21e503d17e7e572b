"""The largest tables that FuzzyDesk reads."""

from fuzzydesk.messages import Message, Problem

MOST_ROWS = 5_000_000
MOST_COLUMNS = 100_000
MOST_CELLS = 100_000_000
MOST_BYTES = 2_000_000_000


def fits(rows: int, columns: int) -> bool:
    return rows <= MOST_ROWS and columns <= MOST_COLUMNS and rows * columns <= MOST_CELLS


def check_size(rows: int, columns: int) -> None:
    if not fits(rows, columns):
        raise Problem(
            Message(
                "The table is too large: it spans {rows} rows and {columns} columns, and the "
                "limit is {most_rows} rows, {most_columns} columns and {most_cells} cells. "
                "Delete any stray cells far from the table, or save a part of it.",
                rows=rows,
                columns=columns,
                most_rows=MOST_ROWS,
                most_columns=MOST_COLUMNS,
                most_cells=MOST_CELLS,
            )
        )
