"""Each cluster against the whole table, column by column, in original units."""

from enum import Enum, auto
from functools import cached_property

import numpy as np

from fuzzydesk.arrays import Floats
from fuzzydesk.figures.matrix.figure import Tag
from fuzzydesk.figures.profiles.grid import INDENT, SMALL, ProfileGrid
from fuzzydesk.figures.profiles.table import MEASURED_NAMES, TAG_ROOM, ClusterTable
from fuzzydesk.figures.toolkit.colours import mixed
from fuzzydesk.figures.toolkit.margins import tag
from fuzzydesk.figures.toolkit.names import distinct_names
from fuzzydesk.figures.toolkit.shapes import Drawing, Page, Rect, Shape
from fuzzydesk.messages import LONGEST_NAME, Message, Text, abridged
from fuzzydesk.study.description.column_profile import ColumnProfile
from fuzzydesk.study.description.profile import Profile, order_of
from fuzzydesk.study.description.readings import Form, Reading, common_scale
from fuzzydesk.study.description.salience import ENOUGH_VALUES, STRIKING
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.wording import describing as words
from fuzzydesk.study.wording.profile_lines import MARKS, MEDIAN, ProfileLine, lines_of
from fuzzydesk.study.wording.values import line_name, scale_ends, scale_steps
from fuzzydesk.tables.column import Role

MOST_LEVELS = 12  # of one category; its other levels share a line
FULL_BAR = 1.0  # standard deviations from all rows
# The part of paper in a bar's colour: usually, and if it rests on few values.
TINT, PALE = 0.15, 0.75


class Part(Enum):
    OVERVIEW = auto()  # a line for each analysed column, and then the describing ones in full
    BRIEF = auto()  # those lines alone
    ANALYSED = auto()
    DESCRIBING = auto()
    SYNOPTIC = auto()


class ProfilesFigure(ClusterTable):
    aside = Message("Effect")

    def __init__(
        self,
        findings: Findings,
        profile: Profile | None = None,
        part: Part = Part.OVERVIEW,
        first_cluster: int = 0,
        picked: int | None = None,
        start: int = 0,
    ) -> None:
        super().__init__(findings, first_cluster, picked, start)
        self.title = Message("Profiles of the clusters in {name}", name=findings.table.source.name)
        self._profile, order = profile or Profile(findings), order_of(findings)
        analysed = [] if part is Part.DESCRIBING else self._profile.analysed(order)
        with_describing = part in (Part.OVERVIEW, Part.DESCRIBING)
        describing = self._profile.describing(order) if with_describing else []
        self._entries, self._analysed = analysed + describing, len(analysed)
        self._brief = part is not Part.ANALYSED
        self.names = [entry.topic for entry in self._entries]
        self.headings = [
            (section if analysed and describing else "", entry.stem)
            for section, entries in ((words.ANALYSED, analysed), (words.DESCRIBING, describing))
            for entry in entries
        ]
        self.tagged = bool(analysed) and findings.columns.count > 1

    def _of(self, place: int) -> ColumnProfile:
        return self._profile.of(self._entries[place].column)

    def _is_brief(self, place: int) -> bool:
        return self._brief and place < self._analysed and self._of(place).means is not None

    def lines_in(self, place: int) -> int:
        return 1 if self._is_brief(place) else 1 + len(lines_of(self._of(place), MOST_LEVELS))

    def measured(self, page: Page) -> list[str]:
        names = []
        for place in sorted({*range(len(self.names))[:MEASURED_NAMES], len(self.names) - 1}):
            if self._is_brief(place):
                names.append(self.names[place] + self._suffix(page, self._of(place)))
            else:
                lines = lines_of(self._of(place), MOST_LEVELS)
                names += [self.names[place], *(page.tr(line.label) for line in lines)]
        return names

    @cached_property
    def _one_scale(self) -> Reading | None:
        return common_scale([own for own in self.findings.readings if own.form is Form.ANSWER])

    def _suffix(self, page: Page, profile: ColumnProfile) -> str:
        """What a line that stands alone is of, unless it is a plain mean or the key tells."""
        reading = profile.reading
        if reading.form is Form.SHARE:
            return f": {page.tr(line_name(reading) or '')}"
        if reading.form is Form.ANSWER and not self._one_scale:
            return f" ({page.tr(scale_ends(reading))})"
        return "" if profile.quartiles is None else f" ({page.tr(MEDIAN).lower()})"

    def add_item(
        self, drawing: Drawing, grid: ProfileGrid, place: int, name: str, line: Rect
    ) -> None:
        page, profile, y = grid.page, self._of(place), line.y + line.height / 2
        depth, lines = bool(self.headings[place][1]), lines_of(profile, MOST_LEVELS)
        drawing.shapes.append(grid.aside(page.tr(words.effect_text(profile)), y))
        if self.tagged and place < self._analysed:
            self._add_tags(page, drawing, profile, line)
        if self._is_brief(place):
            whole, room = name + self._suffix(page, profile), grid.name_room - INDENT * depth
            if profile.reading.form is not Form.ANSWER and page.width_of(whole) > room:
                suffix = whole[len(name) :][
                    :16
                ]  # it says what the number is, so the name gives way
                whole = page.fitting(self.names[place], room - page.width_of(suffix)) + suffix
            drawing.shapes.append(grid.name(page.fitting(whole, room), y, depth))
            drawing.shapes += self._bars(grid, profile, lines[0], line, lines[1:3])
            return
        bases = (profile.bases[1 + cluster] for cluster in (-1, *self.clusters))
        texts = [page.tr(Message("n = {base}", base=int(base))) for base in bases]
        drawing.shapes += [grid.name(name, y, depth, bold=True), *grid.lesser(texts, y)]
        if profile.outcome:
            p_value = page.tr(words.p_text(profile.adjusted_p))
            drawing.shapes.append(grid.aside(p_value, y + line.height))
        labels = [page.tr(own.label) for own in lines]
        labels = distinct_names(page, labels, grid.name_room - INDENT * (depth + 1))
        for own, label in zip(lines, labels, strict=True):
            line, y = line._replace(y=line.bottom), y + line.height
            named = grid.name(label, y, depth + 1)
            if own.contrasts is None:
                drawing.shapes.append(named._replace(colour=page.palette.muted))
                drawing.shapes += grid.lesser(grid.texts(own), y)
            else:
                drawing.shapes += [named, *self._bars(grid, profile, own, line, [])]

    def _bars(
        self,
        grid: ProfileGrid,
        profile: ColumnProfile,
        line: ProfileLine,
        rect: Rect,
        spreads: list[ProfileLine],
    ) -> list[Shape]:
        assert line.contrasts is not None
        rows, paper = self.findings.rows, grid.page.palette.paper
        overall, *texts = grid.texts(line)
        shapes: list[Shape] = [grid.overall(overall, rect.y + rect.height / 2)]
        firm = self._firm(profile)
        reach = np.abs(line.contrasts).max(where=firm, initial=FULL_BAR)
        lengths = np.clip(line.contrasts / reach, -1, 1)
        if line.style == "mean":
            texts = self._fuller(grid, profile, line, spreads, texts, lengths)
        for cluster, text in zip(self.clusters, texts, strict=True):
            contrast, mark = float(line.contrasts[cluster]), MARKS[line.mark(cluster)]
            colour = mixed(rows.colours[cluster], paper, TINT if firm[cluster] else PALE)
            striking = profile.column.role is Role.ANALYSE and abs(contrast) >= STRIKING
            share, bold = float(lengths[cluster]), bool(mark or striking)
            shapes += grid.bar(cluster, rect, colour, share, text + mark, bold and firm[cluster])
        return shapes

    def _firm(self, profile: ColumnProfile) -> list[bool]:
        """For each cluster, whether it has more than a few values among mostly missing ones."""
        bases = profile.bases[1:]
        return list(((bases >= ENOUGH_VALUES) | (2 * bases > self.findings.rows.sizes)).tolist())

    def _fuller(
        self,
        grid: ProfileGrid,
        profile: ColumnProfile,
        line: ProfileLine,
        spreads: list[ProfileLine],
        texts: list[str],
        lengths: Floats,
    ) -> list[str]:
        """With the nearest answer or the spread, if all have room; on some, it would be a mark."""
        values = [line.values[1 + cluster] for cluster in self.clusters]
        if profile.reading.form is Form.ANSWER:
            near = (" / ".join(profile.reading.answers_near(value)) for value in values)
            more = [own and f" ≈ {grid.page.tr(own)}" for own in near]
        elif spreads and profile.quartiles is None:
            more = [f" ± {own}" for own in grid.texts(spreads[0])[1:]]
        else:
            return texts
        fuller = [text + own * ("–" not in own) for text, own in zip(texts, more, strict=True)]
        widest = max(grid.page.width_of(text, SMALL, True) for text in fuller)
        return fuller if widest <= grid.text_room(np.abs(lengths).max()) else texts

    def _add_tags(self, page: Page, drawing: Drawing, profile: ColumnProfile, line: Rect) -> None:
        columns, rect = self.findings.columns, line._replace(x=page.area.x, width=TAG_ROOM - 4)
        for cluster in self._profile.clusters_of(profile.column)[:MOST_LEVELS]:
            inside = rect._replace(y=rect.y + 0.5, height=rect.height - 1)
            drawing.shapes += tag(page, inside, columns.marks[cluster], columns.colours[cluster])
            drawing.targets.append((rect, Tag(cluster, False)))
            rect = rect._replace(y=rect.bottom)

    def details(self, place: int) -> list[Text]:
        profile = self._of(place)
        scale = [scale_ends(profile.reading)] if profile.reading.form is Form.ANSWER else []
        return [abridged(profile.name, LONGEST_NAME), *scale, *words.outcome_text(profile)]

    @property
    def _has_medians(self) -> bool:
        return any(
            self._of(own).quartiles is not None for own in range(self._analysed)[:MEASURED_NAMES]
        )

    def key(self) -> list[Message]:
        said = [
            Message("Bars show how far above (right) or below (left) all rows a cluster lies."),
            words.EFFECT_KEY,
        ]
        if self._analysed:
            said.insert(0, Message("Bold marks a large difference."))
            if self._brief and (self.findings.forms != Form.SHARE).any():
                medians = Message("Medians are marked as such.")
                means = Message("Numbers are means, ± the standard deviation where it fits.")
                said[:0] = [means, *[medians] * self._has_medians]
            if self._brief and self._one_scale:
                steps = abridged(", ".join(scale_steps(self._one_scale)), 160)
                said.append(Message("Scale: {steps}.", steps=steps))
        if self._analysed < len(self.names):
            said.append(words.MARKS_KEY)
        some = range(len(self.names))[:MEASURED_NAMES]
        if not all(all(self._firm(self._of(place))) for place in some):
            said.append(Message("A pale bar rests on few values."))
        return said + words.who_counts(self.findings)
