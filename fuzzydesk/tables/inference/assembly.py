"""From a sheet and the table's place on it to typed columns, with a note for each decision."""

from dataclasses import replace
from itertools import compress

import numpy as np

from fuzzydesk.arrays import Flags, Ints, Objects, as_slice, pieces, rising
from fuzzydesk.deferred import pd
from fuzzydesk.messages import Message, Note, Report, named
from fuzzydesk.tables.column import MOST_LEVELS, Column, Kind, Role, as_text
from fuzzydesk.tables.formats.cell_parser import CellType
from fuzzydesk.tables.formats.parsed_sheet import PARSED_SHARE, ParsedSheet, decimal_marks
from fuzzydesk.tables.inference.blanks import read_blanks
from fuzzydesk.tables.inference.body import Body
from fuzzydesk.tables.inference.cell_notes import cell_notes, mark_codes, overflow_columns
from fuzzydesk.tables.inference.code_lists import code_lists
from fuzzydesk.tables.inference.dates import dates_of_serials
from fuzzydesk.tables.inference.declared_kinds import as_declared
from fuzzydesk.tables.inference.headings import read_headings
from fuzzydesk.tables.inference.inner_numbers import read_inner_numbers
from fuzzydesk.tables.inference.layout import CellTypes, Layout
from fuzzydesk.tables.inference.levels import count_levels
from fuzzydesk.tables.inference.multiple_choice import with_options_apart
from fuzzydesk.tables.inference.nature import Nature
from fuzzydesk.tables.inference.natures import find_natures, measured_places
from fuzzydesk.tables.inference.numeric_kinds import with_numeric_kinds
from fuzzydesk.tables.inference.role_notes import role_notes, set_aside_notes
from fuzzydesk.tables.inference.roles import with_default_roles
from fuzzydesk.tables.inference.single_choice import with_choices_joined
from fuzzydesk.tables.inference.survey_exports import (
    CODE,
    bookkeeping,
    trial_notes,
    with_survey_kinds,
)
from fuzzydesk.tables.inference.totals import remove_total_rows, total_columns
from fuzzydesk.tables.inference.worded_kinds import with_worded_kinds, worded_notes
from fuzzydesk.tables.options import ReadOptions, column_letters
from fuzzydesk.tables.table import unique_names
from fuzzydesk.tables.yardsticks import MOSTLY, SAMPLE

_READINGS = {
    Nature.VALUES: (Kind.NUMBER, Role.ANALYSE),
    Nature.CLASS: (Kind.CATEGORY, Role.ANALYSE),
    Nature.TEXT: (Kind.TEXT, Role.ANALYSE),
    Nature.DATE: (Kind.DATE, Role.IGNORE),
    Nature.SERIAL_DATE: (Kind.DATE, Role.IGNORE),
    Nature.CODE: (Kind.TEXT, Role.IGNORE),
    Nature.DATE_PART: (Kind.NUMBER, Role.DESCRIBE),
    Nature.COORDINATE: (Kind.NUMBER, Role.IGNORE),
    Nature.WEIGHT: (Kind.NUMBER, Role.IGNORE),
}

_Words = tuple[Ints, Objects]  # each row's place among the distinct texts, or −1


class Assembly:
    """Building one gives `columns`, `notes` and the `decimal` mark."""

    def __init__(
        self,
        parsed: ParsedSheet,
        types: CellTypes,
        layout: Layout,
        options: ReadOptions,
        report: Report,
    ) -> None:
        self._parsed, self._sheet, self._report = parsed, parsed.sheet, report
        self.notes: list[Note] = []
        body = self._body = self._read_body(types, layout, options)
        self.notes += read_inner_numbers(body)
        report(PARSED_SHARE)
        self._natures = find_natures(body)
        report(PARSED_SHARE)
        unused = {} if options.keep_totals else self._drop_totals()
        unused |= overflow_columns(body, self._natures)
        self.notes += unused.values()
        self.rows = body.rows
        report(PARSED_SHARE)

        self._bare = self._bare_columns()
        columns = with_worded_kinds([self._column(place) for place in range(len(body.places))])
        declared = list(map(self._sheet.declared.get, body.places.tolist()))
        columns = list(map(as_declared, columns, declared))
        for place, column in enumerate(columns):
            if place in unused or column.kind in (Kind.TEXT, Kind.DATE):
                columns[place] = column.in_role(Role.IGNORE)
            elif body.places[place] in layout.annotations:
                columns[place] = column.in_role(
                    Role.DESCRIBE if count_levels(column) > 1 else Role.IGNORE
                )
        if self._survey:
            columns = with_survey_kinds(columns)
            self.notes += trial_notes(columns)
        # In a survey, many empty cells are only questions that were skipped.
        on_cells = [own for own in read_blanks(body, columns) if not (own.warning and self._survey)]
        on_cells += mark_codes(columns)
        amounts = {c.name for c, own in zip(columns, declared, strict=True) if own and own.kind}
        amounts |= {column.name for column in bookkeeping(columns, survey=self._survey)}
        columns, doubts = with_numeric_kinds(columns, amounts)
        columns, on_options = with_options_apart(columns)
        columns, on_choices = with_choices_joined(columns)
        columns, on_roles = with_default_roles(columns, survey=self._survey)
        places = {name: place for place, name in enumerate(body.names)}
        self.columns = [
            self._as_typed(places[own.name], own) if own.role is Role.LABEL else own
            for own in columns
        ]
        in_file = [column for column in self.columns if column.name in places]
        # Where only the first column lacks a name, the file itself says that it names the rows.
        rest = slice(in_file[0].role is Role.LABEL and not body.given[0] and any(body.given), None)
        set_aside = set_aside_notes(in_file[rest], self._natures[rest])
        self.notes += [*on_options, *on_choices]
        self.notes += role_notes(self.columns, [*on_roles, *set_aside, *doubts])
        used = [column for column in self.columns if column.role is not Role.IGNORE]
        self.notes += [
            *worded_notes(used),
            *cell_notes(body, in_file, self._natures),
            *on_cells,
        ]

    def _read_body(self, types: CellTypes, layout: Layout, options: ReadOptions) -> Body:
        types = np.array(types[:, as_slice(layout.columns)][as_slice(layout.rows)], order="F")
        kept = np.asarray(types.any(axis=0))
        places = layout.columns[kept]
        first = types[:SAMPLE]
        worded = (first == CellType.TEXT).sum(axis=0) > (first == CellType.NUMBER).sum(axis=0)
        headings = read_headings(self._sheet, layout, worded)
        self.notes += headings.notes
        self._survey = headings.survey
        self._descriptions = list(compress(headings.descriptions, kept))
        given = self._kept_names(headings.names, kept)
        coded = np.array([self._survey and CODE in own for own in self._descriptions], dtype=bool)
        lists = code_lists(self._parsed, layout.rows[:SAMPLE], places, first[:, kept], coded)
        names = self._unique_names(given, places)
        marks = decimal_marks(
            self._parsed, layout.rows, places[~lists], options.decimal, options.likely_decimal
        )
        self.decimal = marks.usual if marks.shown else None
        self.notes += [marks.note] if marks.note else []
        self._report(PARSED_SHARE)
        commas = np.isin(places, places[~lists][marks.commas])
        in_place = types.size > MOSTLY * self._sheet.codes.size and not lists.any()
        numbers = self._parsed.numbers(
            layout.rows, places, commas, suffixed=True, in_place=in_place
        )
        types = types if kept.all() else types[:, kept]
        numbers[:, lists] = np.nan
        types[:, lists] = np.where(
            types[:, lists] == CellType.NUMBER, CellType.TEXT, types[:, lists]
        )
        return Body(self._parsed, layout.rows, places, given, names, types, numbers)

    def _kept_names(self, given: list[str], kept: Flags) -> list[str]:
        self.empty_columns = empty = tuple(filter(None, compress(given, ~kept)))
        if empty:
            message = Message(
                "The empty column {names} was left out.",
                "The empty columns {names} were left out.",
                names=named(empty),
                n=len(empty),
            )
            self.notes.append(Note(message))
        return list(compress(given, kept))

    def _unique_names(self, given: list[str], places: Ints) -> list[str]:
        names = [
            name or column_letters(place)
            for name, place in zip(given, places.tolist(), strict=True)
        ]
        ranked = sorted(range(len(names)), key=lambda place: not given[place])  # letters yield
        numbered = dict(zip(ranked, unique_names([names[p] for p in ranked]), strict=True))
        unique = [numbered[place] for place in range(len(names))]
        if repeats := [old for old, new in zip(given, unique, strict=True) if old and old != new]:
            message = Message(
                "Repeated column names were numbered: {names}.",
                names=named(list(dict.fromkeys(repeats))),
            )
            self.notes.append(Note(message))
        return unique

    def _drop_totals(self) -> dict[int, Note]:
        """Remove the totals rows, and return the places of the totals columns."""
        if Nature.VALUES not in self._natures:
            return {}
        body, count = self._body, len(self._body.rows)
        self.notes += remove_total_rows(body, measured_places(self._natures))
        if len(body.rows) < count:  # a total may have hidden a column's pattern
            self._natures = find_natures(body)
        return total_columns(body, measured_places(self._natures))

    def _bare_columns(self) -> Flags:
        """Those with nothing but numbers and gaps, which need no closer look."""
        body, marked = self._body, self._parsed.limit | self._parsed.flagged
        bare = np.asarray(body.types.max(axis=0) == CellType.NUMBER)
        for place in np.flatnonzero(bare & marked.any()).tolist():
            bare[place] = not marked[body.codes(place)].any()
        return bare

    def _column(self, place: int) -> Column:
        """With the role Analyse if it may be a variable."""
        if place % 50 == 0:
            self._report(PARSED_SHARE + (1 - PARSED_SHARE) * place / len(self._body.places))
        nature, numbers = self._natures[place], self._body.numbers[:, place]
        kind, role = _READINGS[nature]
        bare = nature is Nature.VALUES and self._bare[place]
        words = None if bare else self._words(place, self._worded(place))
        texts = _spelled_out(words)
        if nature is Nature.SERIAL_DATE:
            words, texts = None, dates_of_serials(numbers, texts)
        name, descriptions = self._body.names[place], self._descriptions[place]
        column = Column(name, role, numbers, texts, kind=kind, descriptions=descriptions)
        if words and len(words[1]) <= MOST_LEVELS:
            column.knowing(levels=column.levels_of_texts(*words))
        return column.knowing(extent=self._body.extents[place])

    def _worded(self, place: int) -> Flags:
        """The cells that keep their text."""
        codes, types = self._body.codes(place), self._body.types[:, place]
        nature, numbers = self._natures[place], self._body.numbers[:, place]
        if nature is Nature.VALUES:
            unread = (types == CellType.TEXT) & np.isnan(numbers)
            worded = unread | self._parsed.limit[codes] | self._parsed.flagged[codes]
            if unread.any() or not (types == CellType.NUMBER).any():  # "None" may be an answer
                worded |= types == CellType.MISSING
        elif nature in (Nature.TEXT, Nature.DATE):
            worded = types != CellType.EMPTY
        else:
            worded = (types == CellType.TEXT) | (
                self._parsed.padded[codes].any() & (types == CellType.NUMBER)
            )
        return np.asarray(worded)

    def _as_typed(self, place: int, label: Column) -> Column:
        if label.value_labels or self._natures[place] in (Nature.TEXT, Nature.SERIAL_DATE):
            return label
        return replace(
            label, texts=_spelled_out(self._words(place, self._body.types[:, place] > 0))
        )

    def _words(self, place: int, worded: Flags) -> _Words | None:
        if not worded.any():
            return None
        codes, which = self._body.codes(place), np.full(len(worded), -1)
        rows = np.flatnonzero(worded & (codes != 0))
        found = codes[rows]
        all_new = rising(found)  # as the names of rows are
        which[rows], found = (np.arange(len(rows)), found) if all_new else pd.factorize(found)
        words = self._sheet.words[found]
        for own in np.flatnonzero(self._parsed.spaced[found]).tolist():
            words[own] = words[own].strip()
        # Among lists of codes, a single one may be stored as a number.
        stored = np.flatnonzero(
            worded & (codes == 0) & (self._body.types[:, place] == CellType.TEXT)
        )
        if not len(stored):
            return which, words
        places, numbers = pd.factorize(
            self._sheet.numbers[self._body.rows[stored], self._body.places[place]]
        )
        which[stored] = places + len(words)
        return which, np.append(words, np.array(list(map(as_text, numbers.tolist())), object))


def _spelled_out(words: _Words | None) -> Objects | None:
    if words is None:
        return None
    texts, cells = np.empty(len(words[0]), dtype=object), np.append(words[1], np.array([None]))
    for block in pieces(len(texts), 1):  # between these the window runs
        texts[block] = cells[words[0][block]]
    return texts
