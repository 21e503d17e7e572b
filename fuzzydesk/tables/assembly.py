"""From a sheet and the table's place on it to typed columns, with a note for each decision."""

import datetime
from dataclasses import replace

import numpy as np

from fuzzydesk.arrays import Flags, Floats, Ints, Objects
from fuzzydesk.messages import Message, Note, Offer, Report, named, quoted, some
from fuzzydesk.tables import totals
from fuzzydesk.tables.answers import suggest_numbers
from fuzzydesk.tables.header import column_names
from fuzzydesk.tables.layout import Kinds, Layout
from fuzzydesk.tables.lexicon import Lexicon, decimal_marks
from fuzzydesk.tables.options import ReadOptions, address, column_letters
from fuzzydesk.tables.roles import (
    Candidate,
    Nature,
    assign_roles,
    looks_like_classes,
    nature_of_numbers,
    role_notes,
)
from fuzzydesk.tables.survey_codes import find_codes
from fuzzydesk.tables.table import Column, Role, as_text, unique_names
from fuzzydesk.tables.words import Kind


class Assembly:
    """Building one gives `columns`, `notes` and the `decimal` mark."""

    def __init__(
        self, lexicon: Lexicon, kinds: Kinds, layout: Layout, options: ReadOptions, report: Report
    ) -> None:
        self._lexicon, self._sheet, self._report = lexicon, lexicon.sheet, report
        self.notes: list[Note] = []
        self.rows = layout.rows
        self._has_header = bool(layout.header)
        kinds = np.asfortranarray(kinds[:, layout.columns][self.rows])
        self._given = column_names(self._sheet, layout.header, layout.columns)
        kept = self._drop_empty_columns(kinds)
        self._places, self._kinds = (
            layout.columns[kept],
            kinds[:, kept] if not kept.all() else kinds,
        )
        self._name_columns()

        marks = decimal_marks(lexicon, self.rows, self._places, options.decimal)
        self.decimal = marks.usual
        self.notes += [marks.note] if marks.note else []
        self._numbers = lexicon.numbers(self.rows, self._places, marks.commas)
        self._natures = self._find_natures()
        self._answers = self._recode_answers() if Nature.VALUES not in self._natures else []
        summed = [] if options.keep_totals else self._drop_totals()

        candidates = [self._candidate(place) for place in range(len(self._places))]
        roles = assign_roles(candidates, len(self.rows))
        self.notes += role_notes(candidates, roles)
        for place in summed:
            roles[place] = Role.IGNORE
        self.columns = [self._column(place, role) for place, role in enumerate(roles)]
        self._note_strays(roles)
        self._mark_codes()

    def _drop_empty_columns(self, kinds: Kinds) -> Flags:
        kept = np.asarray(kinds.any(axis=0))
        if empty := [
            name for name, keep in zip(self._given, kept, strict=True) if name and not keep
        ]:
            message = Message(
                "The empty column {names} was left out.",
                "The empty columns {names} were left out.",
                names=named(empty),
                n=len(empty),
            )
            self.notes.append(Note(message))
        self._given = [name for name, keep in zip(self._given, kept, strict=True) if keep]
        return kept

    def _name_columns(self) -> None:
        names = [
            name or column_letters(place)
            for name, place in zip(self._given, self._places.tolist(), strict=True)
        ]
        self._names = unique_names(names)
        if repeats := [old for old, new in zip(names, self._names, strict=True) if old != new]:
            self.notes.append(
                Note(
                    Message(
                        "Repeated column names were numbered: {names}.",
                        names=named(list(dict.fromkeys(repeats))),
                    )
                )
            )

    def _codes(self, place: int) -> Ints:
        return np.asarray(self._sheet.codes[:, self._places[place]][self.rows])

    def _find_natures(self) -> list[Nature]:
        numbers = (self._kinds == Kind.NUMBER).sum(axis=0)
        texts = (self._kinds >= Kind.TEXT).sum(axis=0)
        any_padded = self._lexicon.padded.any()
        natures = []
        for place, name in enumerate(self._given):
            if texts[place] > numbers[place] or (
                place == 0 and self._is_mixed_label(int(texts[0]))
            ):
                first = self._sheet.words[
                    self._codes(place)[(self._kinds[:, place] >= Kind.TEXT).argmax()]
                ]
                natures.append(Nature.DATE if isinstance(first, datetime.date) else Nature.TEXT)
            elif any_padded and self._is_padded(place):
                natures.append(Nature.CODE)
            else:
                following = slice(place + 1, place + 2)
                before_text = bool((texts[following] > numbers[following]).any())
                natures.append(
                    nature_of_numbers(
                        name,
                        self._numbers[:, place],
                        place,
                        has_header=self._has_header,
                        before_text=before_text,
                    )
                )
        measured = [place for place, nature in enumerate(natures) if nature is Nature.VALUES]
        if len(measured) > 2:
            for place, others in ((measured[0], measured[1:30]), (measured[-1], measured[-30:-1])):
                if looks_like_classes(self._numbers[:, place], self._numbers[:1000, others]):
                    natures[place] = Nature.CLASS
        return natures

    def _is_mixed_label(self, texts: int) -> bool:
        """A first column such as 1, 2, 3a, 3b, 4."""
        values = self._numbers[:, 0][~np.isnan(self._numbers[:, 0])]
        return (
            texts > len(self.rows) / 4
            and not (values % 1).any()
            and len(np.unique(values)) == len(values)
        )

    def _is_padded(self, place: int) -> bool:
        return (
            bool(self._lexicon.padded[self._codes(place)].any())
            and not np.nan_to_num(self._numbers[:, place] % 1).any()
        )

    def _recode_answers(self) -> list[int]:
        """A survey answered wholly in words has nothing else to analyse."""
        answers = (self._kinds == Kind.ANSWER).sum(axis=0)
        places = np.flatnonzero(answers > (self._kinds == Kind.TEXT).sum(axis=0)).tolist()
        if len(places) < 2:
            return []
        words = {
            place: np.unique(self._codes(place)[self._kinds[:, place] == Kind.ANSWER])
            for place in places
        }
        everything = self._sheet.words[np.unique(np.concatenate(list(words.values())))].tolist()
        shared, used = suggest_numbers(everything), dict[str, float]()
        for place, codes in words.items():
            own = self._sheet.words[codes].tolist()
            scale = shared if all(word in shared for word in own) else suggest_numbers(own)
            lookup = np.full(len(self._sheet.words), np.nan)
            lookup[codes] = [scale.get(word, np.nan) for word in own]
            self._numbers[:, place] = np.fmax(self._numbers[:, place], lookup[self._codes(place)])
            self._natures[place] = Nature.VALUES
            used |= {word: scale[word] for word in own if word in scale}
        pairs = [
            Message("{word} = {number}", word=quoted(word), number=number)
            for word, number in sorted(used.items(), key=lambda item: item[1])
        ]
        self.notes.append(
            Note(Message("Text answers were turned into numbers: {pairs}.", pairs=some(pairs, 8)))
        )
        return list(places)

    def _drop_totals(self) -> list[int]:
        """Remove the totals rows, and return the places of the totals columns."""
        measured = [place for place, nature in enumerate(self._natures) if nature is Nature.VALUES]
        if not measured:
            return []
        labels = self._summary_labels()
        with np.errstate(over="ignore", invalid="ignore"):
            rows = totals.total_rows(self._numbers[:, measured[:: len(measured) // 30 + 1]], labels)
        if rows:
            message = Message(
                "Row {rows} holds totals of the other rows, and was left out.",
                "Rows {rows} hold totals of the other rows, and were left out.",
                rows=some(
                    [
                        quoted(labels[row]) if row in labels else str(self.rows[row] + 1)
                        for row in rows
                    ]
                ),
                n=len(rows),
            )
            self.notes.append(
                Note(message, offer=Offer(Message("Keep totals"), "reread", {"keep_totals": True}))
            )
            self.rows = np.delete(self.rows, rows)
            self._numbers = np.asfortranarray(np.delete(self._numbers, rows, axis=0))
            self._kinds = np.delete(self._kinds, rows, axis=0)
            if not self._answers:
                self._natures = self._find_natures()
                measured = [
                    place for place, nature in enumerate(self._natures) if nature is Nature.VALUES
                ]
        sample = self._numbers[:: len(self.rows) // 300 + 1][:, measured]
        with np.errstate(over="ignore", invalid="ignore"):
            summed = [
                measured[place]
                for place in totals.total_columns(sample, [self._given[p] for p in measured])
            ]
        for place in summed:
            name = self._names[place]
            offer = Offer(
                Message("Analyse it"), "set_role", {"names": [name], "role": Role.ANALYSE.value}
            )
            self.notes.append(
                Note(
                    Message(
                        "{name} is the total of other columns, so it is not analysed.",
                        name=quoted(name),
                    ),
                    offer=offer,
                )
            )
        return summed

    def _summary_labels(self) -> dict[int, str]:
        """The rows whose label says "total" or "mean". In a long table, only near its ends."""
        count = len(self.rows)
        rows = np.arange(count) if count <= 20_000 else np.r_[:10, count - 10 : count]
        labels = {}
        for place in range(min(3, len(self._places))):
            worded = rows[self._kinds[rows, place] == Kind.TEXT]
            for row, word in zip(
                worded.tolist(), self._sheet.words[self._codes(place)[worded]], strict=True
            ):
                if totals.is_summary_label(as_text(word)):
                    labels[row] = as_text(word).strip()
        return labels

    def _candidate(self, place: int) -> Candidate:
        nature = self._natures[place]
        if nature is Nature.VALUES:
            return Candidate(self._names[place], nature)
        codes, numbers = self._codes(place), self._numbers[:, place]
        stored = numbers[(codes == 0) & ~np.isnan(numbers)]
        distinct = np.count_nonzero(np.bincount(codes)[1:]) + len(np.unique(stored))
        return Candidate(
            self._names[place], nature, int(distinct), int(np.count_nonzero(self._kinds[:, place]))
        )

    def _column(self, place: int, role: Role) -> Column:
        if place % 50 == 0:
            self._report(0.95 + 0.05 * place / len(self._places))
        codes, kinds, nature = self._codes(place), self._kinds[:, place], self._natures[place]
        if nature is Nature.VALUES:
            unread = (kinds >= Kind.TEXT) & np.isnan(self._numbers[:, place])
            worded = unread | self._lexicon.limit[codes]
        elif nature is Nature.TEXT or role is Role.LABEL:
            worded = kinds != Kind.EMPTY
        else:
            worded = (kinds >= Kind.TEXT) | (
                self._lexicon.padded[codes].any() & (kinds == Kind.NUMBER)
            )
        texts: Objects | None = None
        if worded.any():
            texts = self._sheet.words[np.where(worded, codes, 0)]
            texts[worded & (codes == 0) & (kinds == Kind.TEXT)] = "inf"
            for row in np.flatnonzero(self._lexicon.spaced[codes] & worded).tolist():
                texts[row] = texts[row].strip()
        numbers: Floats = self._numbers[:, place]
        return Column(self._names[place], role, numbers, texts)

    def _cell(self, row: int, place: int) -> Message:
        return Message(
            "{text} in cell {cell} ({name})",
            text=quoted(as_text(self.columns[place].cell(row))),
            cell=address(int(self.rows[row]), int(self._places[place])),
            name=self._names[place],
        )

    def _note_strays(self, roles: list[Role]) -> None:
        strays, limits, stray_count, limit_count = list[Message](), list[Message](), 0, 0
        for place, column in enumerate(self.columns):
            if column.texts is None:
                continue
            unread = np.flatnonzero((self._kinds[:, place] >= Kind.TEXT) & np.isnan(column.numbers))
            if self._natures[place] is Nature.VALUES:
                bounded = np.flatnonzero(self._lexicon.limit[self._codes(place)])
                strays += [self._cell(row, place) for row in unread[:3]]
                limits += [self._cell(row, place) for row in bounded[:1]]
                stray_count, limit_count = stray_count + len(unread), limit_count + len(bounded)
            elif (
                roles[place] is not Role.LABEL
                and len(unread)
                and np.mean(~np.isnan(column.numbers)) >= 0.15
            ):
                message = Message(
                    "A column with some numbers is not analysed because most of it is text, such "
                    "as {cell}.",
                    cell=self._cell(int(unread[0]), place),
                )
                offer = Offer(
                    Message("Analyse it"),
                    "set_role",
                    {"names": [column.name], "role": Role.ANALYSE.value},
                )
                self.notes.append(Note(message, warning=True, offer=offer))
        if strays:
            shown = strays[:8]
            more = (
                [Message("{n} more", n=stray_count - len(shown))]
                if stray_count > len(shown)
                else []
            )
            message = Message(
                "{cells} is not a number, and counts as missing.",
                "{cells} are not numbers, and count as missing.",
                cells=(*shown, *more),
                n=stray_count,
            )
            self.notes.append(Note(message, warning=True))
        if limits:
            message = Message(
                "{n} detection limit was read, {cell}: a value below a limit counts as half the "
                "limit, and one above it as the limit.",
                "{n} detection limits were read, such as {cell}: a value below a limit counts as "
                "half the limit, and one above it as the limit.",
                cell=limits[0],
                n=limit_count,
            )
            self.notes.append(Note(message))

    def _mark_codes(self) -> None:
        analysed = [
            place for place, column in enumerate(self.columns) if column.role is Role.ANALYSE
        ]
        found = find_codes([self.columns[place].numbers for place in analysed]) if analysed else []
        names, cells = [], 0
        for place, codes in zip(analysed, found, strict=True):
            if codes:
                column = self.columns[place] = replace(self.columns[place], missing_codes=codes)
                names.append(column.name)
                cells += int(np.isin(column.numbers, codes).sum())
        if names:
            message = Message(
                "The code {codes}, far outside the scale of {names}, counts as missing ({n} cell).",
                "The code {codes}, far outside the scale of {names}, counts as missing ({n} "
                "cells).",
                codes=tuple(as_text(code) for code in sorted(set().union(*found))),
                names=named(names),
                n=cells,
            )
            offer = Offer(
                Message("Restore the values"), "set_missing_codes", {"names": names, "codes": []}
            )
            self.notes.append(Note(message, warning=True, offer=offer))
