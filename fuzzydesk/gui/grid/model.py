"""The table as a Qt model. It reads cells straight from the arrays, and sorts with numpy."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont

from fuzzydesk.arrays import Flags, Ints
from fuzzydesk.figures.colours import SELECTED, cluster_colour, mixed
from fuzzydesk.gui.theme import colours
from fuzzydesk.gui.wording import say, tr
from fuzzydesk.study.findings import Findings
from fuzzydesk.tables.table import ROLE_NAMES, Column, Role, Table, as_text

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
# Looking up a Qt enum is slow, and `data` is called for every cell and role.
_DISPLAY, _EDIT, _ALIGNMENT, _BACKGROUND, _FOREGROUND, _FONT = (
    int(getattr(Qt.ItemDataRole, f"{name}Role"))
    for name in ("Display", "Edit", "TextAlignment", "Background", "Foreground", "Font")
)
_ROLES = frozenset((_DISPLAY, _EDIT, _ALIGNMENT, _BACKGROUND, _FOREGROUND, _FONT))
_LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
_RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _FIXED | Qt.ItemFlag.ItemIsEditable
_NUMERIC = (Role.ANALYSE, Role.WEIGHT)


class GridModel(QAbstractTableModel):
    """The selected result's Cluster and Membership come first, when it is of this table."""

    typed = Signal(int, int, str)

    def __init__(self) -> None:
        super().__init__()
        self.table: Table | None = None
        self.findings: Findings | None = None
        self.marked: Flags | None = None
        self.order: Ints = np.arange(0)
        self.lead = 0
        self._width = 0
        self._point = tr.locale.decimalPoint()
        self._struck = QFont()
        self._struck.setStrikeOut(True)
        self._paints: dict[str, QColor] = {}

    def show(self, table: Table | None, findings: Findings | None) -> bool:
        """Tells whether the model's shape changed."""
        lead = 2 if findings and findings.rows.count > 1 else 0
        size = (len(table), len(table.columns) + lead) if table is not None else (0, 0)
        reshaped = size != (len(self.order), self._width) or lead != self.lead
        if reshaped:
            self.beginResetModel()
        self.table, self.findings, self.lead, self._width = table, findings, lead, size[1]
        if size[0] != len(self.order):
            self.order = np.arange(size[0])
        palette = colours()
        self._paints = {
            "muted": QColor(mixed(palette.muted, palette.paper, 0.1)),
            "missing": QColor(mixed(palette.paper, "#f0a020", 0.22)),
            "aside": QColor(palette.panel),
            "marked": QColor(mixed(palette.paper, SELECTED, 0.13)),
        }
        if reshaped:
            self.endResetModel()
        return reshaped

    def column(self, section: int) -> Column | None:
        return (
            self.table.columns[section - self.lead]
            if self.table is not None and section >= self.lead
            else None
        )

    def as_column(self, section: int) -> Column:
        """Any section as a column, the result's too."""
        if column := self.column(section):
            return column
        assert self.findings is not None
        rows = self.findings.rows
        numbers = rows.strength if section else np.where(rows.labels < 0, np.nan, rows.labels + 1)
        return Column(self.heading(section)[0], Role.IGNORE, numbers)

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        if value != self.data(index, _EDIT):
            self.typed.emit(int(self.order[index.row()]), index.column() - self.lead, str(value))
        return True

    def heading(self, section: int) -> tuple[str, str]:
        """A column's name, and its role in words."""
        if column := self.column(section):
            return column.name, tr(ROLE_NAMES[column.role])
        return say("Cluster") if section == 0 else say("Membership"), say("Result")

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._width

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FIXED if index.column() < self.lead else _EDITABLE

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role != _DISPLAY:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self.heading(section)[0] if section < self._width else None
        return str(self.order[section] + 1) if section < len(self.order) else None

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in _ROLES or self.table is None:
            return None
        row, section = int(self.order[index.row()]), index.column()
        if section < self.lead:
            return self._result_data(row, section, role)
        column = self.table.columns[section - self.lead]
        if role == _FONT:
            return (
                self._struck
                if self.table.left_out[row] or column.numbers[row] in column.missing_codes
                else None
            )
        if role == _DISPLAY:
            cell = column.cell(row)
            return (
                f"{cell:.10g}".replace(".", self._point)
                if isinstance(cell, float) and cell % 1
                else as_text(cell)
            )
        if role == _EDIT:
            return as_text(column.cell(row))
        if role == _ALIGNMENT:
            return _RIGHT if column.role in _NUMERIC else _LEFT
        aside = column.role is Role.IGNORE or self.table.left_out[row]
        if role == _FOREGROUND:
            return self._paints["muted"] if aside else None
        number = column.numbers[row]
        if (
            not aside
            and column.role in _NUMERIC
            and (number != number or number in column.missing_codes)
        ):
            return self._paints["missing"]
        if self.marked is not None and self.marked[row]:
            return self._paints["marked"]
        return self._paints["aside"] if aside else None

    def _result_data(self, row: int, section: int, role: int) -> Any:
        assert self.findings is not None
        rows = self.findings.rows
        cluster = int(rows.labels[row])
        if cluster < 0 or role in (_FOREGROUND, _FONT):
            return None
        if role == _ALIGNMENT:
            return _RIGHT if section else _LEFT
        if role == _BACKGROUND:
            share = 0.45 if section == 0 else 0.25 * (rows.strength[row] >= rows.alpha)
            return QColor(mixed(colours().paper, cluster_colour(cluster), share))
        return (
            f"{rows.strength[row]:.2f}".replace(".", self._point)
            if section
            else rows.title(cluster)
        )
