"""The typing tool: a sheet of live formulas that places typed or pasted rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from xlsxwriter.utility import xl_col_to_name

from fuzzydesk.arrays import pieces
from fuzzydesk.figures.toolkit.colours import LIGHT, mixed
from fuzzydesk.files.workbook.long_sheet import style_index
from fuzzydesk.files.workbook.row_markup import Cells, Formula, cell_text
from fuzzydesk.files.workbook.scorecard import ScorecardSheet
from fuzzydesk.files.workbook.sheets import (
    DURATION_FORMATS,
    HEADER,
    Writer,
    fit_row,
    fitting_width,
    set_printing,
)
from fuzzydesk.files.workbook.typing_formulas import literal, place_formula, total_formula
from fuzzydesk.messages import Message, Text
from fuzzydesk.study.placing.guide import Guide
from fuzzydesk.study.placing.lookups import (
    NO_ANSWER,
    NOT_UNDERSTOOD,
    Lookup,
    lookups_of,
    sheet_unit,
)
from fuzzydesk.study.placing.sample import shaping_labels
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.wording import rules as wording

READY_ROWS, READY_ROWS_ALONE = 100, 2000  # each line makes the workbook slower to open
RUN_FORMULAS = 2000  # are written at a time, between reports of progress
MOST_EXAMPLES, TYPICAL = 8, 100
PROSE_WIDTH = 125  # characters, which a small screen shows
HEADINGS, FIRST = 5, 6  # rows: under the prose and a row of hints
ROW = "¶"  # stands for its own row's number in a formula
_TYPED = {"bg_color": "#fff4cc"}
_FLAGGED = {"bg_color": "#fde0c5", "font_color": LIGHT.warning}
_CHECKS = (
    Message("Not understood:"),
    Message("Outside the usual range:"),
    Message("Answers missing:"),
)


def write_typing_tool(writer: Writer, findings: Findings, guide: Guide, *, alone: bool) -> None:
    """`alone`, it holds none of the table's rows; else a few serve as examples."""
    _Tool(writer, findings, guide, alone).write()


class _Tool:
    """Left to right: the outcome, the row's name and answers, and the working."""

    def __init__(self, writer: Writer, findings: Findings, guide: Guide, alone: bool) -> None:
        self._writer, self._findings, self._guide = writer, findings, guide
        rows, table = findings.rows, findings.table
        card = guide.shortlist.scorecard(guide.shortlist.size(findings.choices.typing_columns))
        entries = sorted(card.entries, key=lambda own: table.names.index(own.question.column.name))
        self._card = replace(card, entries=entries)
        self._lookups = lookups_of(self._card, shaping_labels(findings) >= 0)
        self._points = ScorecardSheet(writer, self._lookups, card.start, rows)
        shown = [] if alone else rows.sizes.nonzero()[0][:MOST_EXAMPLES].tolist()
        self._examples = list(map(self._example, shown))
        self._ready = READY_ROWS_ALONE if alone else READY_ROWS

        self._names = [writer.tr(rows.name(k)) for k in range(rows.count)]
        self._named = any(self._names)
        self._check = 1 + self._named
        self._label = self._check + 1
        self._inputs = range(self._label + 1, self._label + 1 + len(entries))
        self._filled, self._answered = self._inputs.stop + 1, self._inputs.stop + 2
        self._places = range(self._answered + 1, self._answered + 1 + len(entries))
        self._totals = range(self._places.stop, self._places.stop + rows.count)
        self._sheet = writer.sheet(Message("Typing tool"))

    def _example(self, cluster: int) -> int:
        """Of its most typical members, the first with fewest gaps."""
        members = self._findings.rows.members(cluster)[:TYPICAL]
        gaps = sum(np.isnan(own.question.terms(members)[0]) for own in self._card.entries)
        return int(members[np.argmin(gaps)])

    def write(self) -> None:
        widths = self._set_columns()
        self._write_prose(widths)
        self._write_headings(widths)
        self._write_rows()
        self._guide_the_typist()
        self._points.write(hidden=bool(self._examples))  # the full workbook has sheets enough

    def _set_columns(self) -> list[float]:
        sheet = self._sheet
        widths = [10.0, *[min(fitting_width(self._names, 14), 36)][: self._named], 30.0, 14.0]
        for own in self._lookups:
            name = own.column.name[: max(14, len(own.column.name) // 4)]
            widths.append(min(fitting_width([name, *list(own.places)[: own.listed]], 13), 30))
        self._looks = [
            self._writer.style(align="center", num_format=_format(own)) for own in self._lookups
        ]
        looks = [None] * self._inputs.start + self._looks
        for place, (width, look) in enumerate(zip(widths, looks, strict=True)):
            sheet.set_column(place, place, width, look)
        sheet.set_column(self._filled, self._totals[-1], 12)
        sheet.freeze_panes(FIRST, 1)
        sheet.print_area(0, 0, FIRST + 24, self._inputs[-1])
        set_printing(sheet, sum(widths), label_columns=1)
        return widths

    def _write_prose(self, widths: list[float]) -> None:
        writer, guide = self._writer, self._guide
        last = min(int(np.searchsorted(np.cumsum(widths), PROSE_WIDTH)), len(widths)) - 1
        advice = [
            Message(
                "Type or paste one row to a line, under the yellow headings. An answer that is "
                "missing or not understood counts as an average one. {n} line is ready; for more, "
                "copy a whole line down.",
                "Type or paste one row to a line, under the yellow headings. An answer that is "
                "missing or not understood counts as an average one. {n} lines are ready; for "
                "more, copy a whole line down.",
                n=self._ready,
            ),
            *[Message("The first lines are examples: type over them.")][: len(self._examples)],
        ]
        title = Message("Typing tool for {name}", name=self._findings.table.source.name)
        paragraphs: list[tuple[Sequence[Text], dict[str, Any]]] = [
            ([title], {"font_size": 14, "bold": True, "font_color": LIGHT.accent}),
            (wording.tool_sentences(guide, len(self._lookups)), {"bold": True}),
            (advice, {"font_color": LIGHT.muted}),
        ]
        self._sheet.set_row(0, 22)
        for row, (texts, look) in enumerate(paragraphs):
            text, style = " ".join(map(writer.tr, texts)), writer.style(**look, text_wrap=True)
            fit_row(self._sheet, row, [text], [sum(widths[: last + 1])])
            self._sheet.merge_range(row, 0, row, last, "", style)
            writer.cell(self._sheet, row, 0, text, style)
        self._sheet.set_row(len(paragraphs), 6)

    def _write_headings(self, widths: list[float]) -> None:
        writer, sheet, rows = self._writer, self._sheet, self._findings.rows
        hint = writer.style(font_color=LIGHT.muted, font_size=9, align="center", shrink=True)
        for place, own in zip(self._inputs, self._lookups, strict=True):
            writer.cell(sheet, HEADINGS - 1, place, _hint(own), hint)
        working = Message("The working: each answer's line on the scorecard, and the totals")
        writer.cell(
            sheet, HEADINGS - 1, self._filled, working, writer.style(font_color=LIGHT.muted)
        )
        outcome = [Message("Cluster"), *[Message("Cluster name")][: self._named], Message("Check")]
        names = [own.column.name for own in self._lookups]
        typed: list[Text] = [self._findings.table.label_name or Message("Row"), *names]
        further = [
            Message("Cells filled"),
            Message("Answers"),
            *(Message("Line {number}", number=n + 1) for n in range(len(names))),
            *(Message("Total {cluster}", cluster=mark) for mark in rows.marks),
        ]
        fit_row(sheet, HEADINGS, list(map(writer.tr, [*outcome, *typed])), widths)
        parts: list[tuple[int, Sequence[Text], dict[str, Any]]] = [
            (0, outcome, {}),
            (self._label, typed, _TYPED | {"align": "center"}),
            (self._filled, further, {"font_color": LIGHT.muted, "align": "center"}),
        ]
        for start, headings, look in parts:
            style = writer.style(**(HEADER | look), text_wrap=True)
            for place, heading in enumerate(headings, start):
                writer.cell(sheet, HEADINGS, place, heading, style)

    def _formulas(self) -> dict[int, str]:
        """By column."""
        filled, answered = _cell(self._filled), _cell(self._answered)
        places, totals = _cells(self._places), _cells(self._totals)
        names = _cells(self._inputs, f"${HEADINGS + 1}")
        unread, unusual, gaps = (literal(f"{self._writer.tr(own)} ") for own in _CHECKS)
        formulas = {
            0: f'IF({answered}="","",MATCH(MAX({totals}),{totals},0))',
            self._check: f'IF({filled}="","",IF(COUNTIF({places},{NOT_UNDERSTOOD})>0,'
            f"{unread}&INDEX({names},MATCH({NOT_UNDERSTOOD},{places},0)),"
            f"IF(MIN({places})<0,{unusual}&INDEX({names},MATCH(MIN({places}),{places},0)),"
            f'IF(COUNTIF({places},{NO_ANSWER})>0,{gaps}&COUNTIF({places},{NO_ANSWER}),""))))',
        }
        if self._named:
            name = f'INDEX({self._points.names()},{_cell(0)})&""'
            formulas[1] = f'IF({_cell(0)}="","",{name})'
        typed = f"COUNTA({_cells(range(self._label, self._inputs.stop))})"
        counted = f"SUMPRODUCT(--(ABS({places})>{NO_ANSWER}))"
        formulas[self._filled] = f'IF({typed}=0,"",{typed})'
        formulas[self._answered] = f'IF({filled}="","",IF({counted}=0,"",{counted}))'
        for place, cell, own in zip(self._places, self._inputs, self._lookups, strict=True):
            found = place_formula(self._points, own, _cell(cell))
            formulas[place] = f'IF({filled}="","",{found})'
        for cluster, place in enumerate(self._totals):
            formulas[place] = f'IF({answered}="","",{total_formula(self._points, cluster, places)})'
        return formulas

    def _write_rows(self) -> None:
        writer, sheet, formulas = self._writer, self._sheet, self._formulas()
        looks = dict.fromkeys(formulas, writer.style(font_color=LIGHT.muted, align="center"))
        looks |= {0: writer.style(bold=True, align="center"), 1: writer.style(shrink=True)}
        looks[self._check] = writer.style(font_color=LIGHT.warning, shrink=True)
        for row, member in enumerate(self._examples, FIRST):
            stored = self._write_example(row, member)
            for place, formula in formulas.items():
                own = _in_row(formula, row)
                sheet.write_formula(row, place, own, looks[place], stored.get(place, ""))

        looks |= dict(zip(self._inputs, self._looks, strict=True))
        styles = [style_index(looks.get(place)) for place in range(self._totals.stop)]
        empty = range(FIRST + len(self._examples), FIRST + self._ready)

        def cell(row: int, place: int) -> Formula | None:
            return Formula(_in_row(formulas[place], row)) if place in formulas else None

        def runs() -> Iterator[list[Cells]]:
            for lines in pieces(len(empty), len(styles), RUN_FORMULAS):
                yield [
                    ([cell(row, place) for row in empty[lines]], style)
                    for place, style in enumerate(styles)
                ]
                writer.advance(0)

        sheet.write_runs(empty.start, (len(empty), len(styles)), runs)

    def _write_example(self, row: int, member: int) -> dict[int, object]:
        """Gives what its formulas come to, for the programs that do not work that out."""
        table, writer = self._findings.table, self._writer
        writer.cell(self._sheet, row, self._label, table.label(member))
        cells = [_as_typed(own, member) for own in self._lookups]
        for place, cell, look in zip(self._inputs, cells, self._looks, strict=True):
            writer.cell(self._sheet, row, place, cell, look)
        places = list(map(Lookup.place, self._lookups, cells))
        stored: dict[int, object] = dict(zip(self._places, places, strict=True))
        stored[self._filled] = 1 + sum(cell not in (None, "") for cell in cells)
        stored[self._check] = cell_text(self._check_text(places))
        if answered := sum(abs(place) > NO_ANSWER for place in places):
            totals = self._card.totals(table, np.array([member]))[0]
            cluster = int(totals.argmax())
            stored |= dict(zip(self._totals, totals.tolist(), strict=True))
            stored |= {0: cluster + 1, self._answered: answered}
            if self._named:
                stored[1] = cell_text(self._names[cluster])
        return stored

    def _check_text(self, places: list[float]) -> str:
        unread, unusual, gaps = map(self._writer.tr, _CHECKS)
        names = [own.column.name for own in self._lookups]
        if NOT_UNDERSTOOD in places:
            return f"{unread} {names[places.index(NOT_UNDERSTOOD)]}"
        if min(places) < 0:
            return f"{unusual} {names[places.index(min(places))]}"
        return f"{gaps} {places.count(NO_ANSWER)}" if NO_ANSWER in places else ""

    def _guide_the_typist(self) -> None:
        """Drop-down lists, a tint for doubtful cells, and the clusters' colours."""
        sheet, book, last = self._sheet, self._writer.book, FIRST + self._ready - 1
        for place, own in zip(self._inputs, self._lookups, strict=True):
            if own.listed:
                source = f"={self._points.answers(own, own.listed)}"
                rule = {"validate": "list", "source": source, "show_error": False}
                sheet.data_validation(FIRST, place, last, place, rule)
        place_cell = f"{xl_col_to_name(self._places.start)}{FIRST + 1}"
        doubtful = {
            "type": "formula",
            "criteria": f"=AND(ISNUMBER({place_cell}),{place_cell}<{NO_ANSWER})",
            "format": book.add_format(_FLAGGED),
        }
        sheet.conditional_format(FIRST, self._inputs.start, last, self._inputs[-1], doubtful)
        for number, colour in enumerate(self._findings.rows.colours, 1):
            tint = book.add_format({"bg_color": mixed(colour, LIGHT.paper, 0.55)})
            same = {"type": "cell", "criteria": "==", "value": number, "format": tint}
            sheet.conditional_format(FIRST, 0, last, 0, same)


def _in_row(formula: str, row: int) -> str:
    return formula.replace(ROW, str(row + 1))


def _cell(column: int, row: str = ROW) -> str:
    return f"${xl_col_to_name(column)}{row}"


def _cells(columns: range, row: str = ROW) -> str:
    return f"{_cell(columns.start, row)}:{_cell(columns[-1], row)}"


def _format(lookup: Lookup) -> str:
    """In a cell formatted as text, "1-2" does not become a date, nor "=5" a formula."""
    if lookup.column.is_duration:
        return DURATION_FORMATS[0]
    return "@" if lookup.usual is None and str in map(type, lookup.places) else "General"


def _hint(lookup: Lookup) -> Message:
    if lookup.listed or lookup.usual is None:
        return Message("from the list")
    if lookup.column.is_duration:
        return Message("as h:mm:ss")
    low, high = lookup.usual
    if lookup.column.blank_is_zero:
        return Message("empty to {high:,.15g}", high=high)
    return Message("{low:,.15g} to {high:,.15g}", low=low, high=high)


def _as_typed(lookup: Lookup, row: int) -> object:
    """A row's cell; but its number, if the tool would not understand it as it was written."""
    cell, value = lookup.column.cell(row), float(lookup.column.numbers[row])
    unread = lookup.place(cell) == NOT_UNDERSTOOD and value == value
    return value / sheet_unit(lookup.column) if unread else cell
