"""The report's profile tables and its synoptic table."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from fuzzydesk.figures import gallery
from fuzzydesk.figures.toolkit.axes import even_formats
from fuzzydesk.figures.toolkit.colours import LIGHT, mixed
from fuzzydesk.files.listings import profiles as listings
from fuzzydesk.files.listings.profiles import TableLine
from fuzzydesk.files.listings.result import listing_of
from fuzzydesk.files.report.composer import Composer, Look
from fuzzydesk.messages import Message, Text
from fuzzydesk.study.description.indicators import synopsis_of
from fuzzydesk.study.description.profile import Entry, Profile, order_of
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.wording import describing as words
from fuzzydesk.study.wording.profile_lines import MARKS
from fuzzydesk.study.wording.values import durations, percent

# More would be pages that nobody reads; the workbook has all.
MOST_COLUMNS, MOST_LEVELS, MOST_SPECIES = 60, 20, 200


def analysed(page: Composer, findings: Findings) -> None:
    profile = Profile(findings)
    for figure, height in gallery.profiles_of(findings, profile):
        page.figure(figure, height)
    _table(page, findings, profile, profile.analysed(order_of(findings)))
    page.paragraph(listings.SHADES_KEY, *words.profile_key(findings, tested=False), look="muted")


def describing(page: Composer, findings: Findings) -> None:
    profile = Profile(findings)
    page.paragraph(*words.what_goes_with(findings))
    _table(page, findings, profile, profile.describing(order_of(findings)))
    page.paragraph(listings.SHADES_KEY, *words.profile_key(findings, untested=False), look="muted")


def _table(page: Composer, findings: Findings, profile: Profile, entries: list[Entry]) -> None:
    lines = listings.size_lines(findings)
    lines += listings.table_lines(findings, profile, entries[:MOST_COLUMNS], MOST_LEVELS)
    lines = list(_under_their_names(lines))
    clusters = listings.cluster_headings(findings)
    headings = [(listings.COLUMN, "")]
    headings += [(own, "mean") for own in (listings.ALL_ROWS, *clusters, Message("Effect size"))]
    cells = [_cells(page, own, len(clusters)) for own in lines]

    def look(line: int, field: int) -> Look:
        own, cluster = lines[line], field - 2
        if own.line is None:
            return Look(LIGHT.panel if own.first else LIGHT.tint, True, spans=True)
        if 0 <= cluster < len(clusters):
            return Look(own.shade(cluster), bool(own.line.mark(cluster)))
        return Look(bold=field == 0 and bool(own.name))

    page.table(listing_of(Message("Profiles"), headings, cells), look)
    _own_up(page, MOST_COLUMNS, len(entries))


def _under_their_names(lines: list[TableLine]) -> Iterator[TableLine]:
    """A page is too narrow for a name beside several lines, so it stands above them."""
    for own, following in pairwise([*lines, TableLine("")]):
        if own.first and following.line and not following.first:
            yield TableLine(own.name, first=True)
            yield own._replace(name="")
        elif own.name or own.line:
            yield own


def _cells(page: Composer, own: TableLine, clusters: int) -> list[Text]:
    if (line := own.line) is None:
        return [own.name, *[""] * (clusters + 2)]
    values = line.values.tolist()
    form = even_formats(values, line.most_decimals)[0]
    overall, *texts = (
        page.tr(percent(value))
        if line.style == "percent"
        else page.tr.format_field(value, form if value == value else "")
        for value in values
    )
    if line.is_duration:
        overall, *texts = durations(values)
    relation = ""
    if own.profile and own.first:
        said = [words.effect_text(own.profile)]
        said += [words.p_text(own.profile.adjusted_p)] if own.profile.outcome else []
        relation = ", ".join(page.tr(text).replace(" ", "\u00a0") for text in said)
    marked = (text + MARKS[line.mark(cluster)] for cluster, text in enumerate(texts))
    label = f"{page.tr(own.name)}: {page.tr(line.label)}" if own.name else line.label
    return [label, overall, *marked, relation]


def synoptic(page: Composer, findings: Findings) -> None:
    synopsis = synopsis_of(findings)
    colours = findings.rows.colours
    order, blocks = synopsis.shortlist(MOST_SPECIES), synopsis.blocks
    lines: list[list[Text]] = []
    line_blocks: list[int | None] = []  # None for a heading
    for block, columns in groupby(order.tolist(), lambda column: int(blocks[column])):
        own: list[list[Text]] = [
            [
                findings.names[column],
                *(words.presence(synopsis, column, cluster) for cluster in range(len(colours))),
                Message("{value:.2f}", value=synopsis.values[column]),
                Message("{value:.3f}", value=synopsis.p_values[column]),
            ]
            for column in columns
        ]
        lines += [[words.block_name(findings, block), *[""] * (len(colours) + 2)], *own]
        line_blocks += [None, *[block] * len(own)]
    headings = [
        (listings.COLUMN, ""),
        *((own, "mean") for own in listings.cluster_headings(findings)),
        (Message("IndVal"), "share"),
        (Message("p"), "share"),
    ]

    def look(line: int, field: int) -> Look:
        if (block := line_blocks[line]) is None:
            return Look(LIGHT.panel, True, spans=True)
        return (
            Look(mixed(colours[block], LIGHT.paper, 0.65), True)
            if field - 1 == block >= 0
            else Look()
        )

    page.table(listing_of(words.SYNOPTIC, headings, lines), look)
    _own_up(page, MOST_SPECIES, len(blocks))
    shaded = Message("Indicators are shaded in their cluster's colour.")
    page.paragraph(*words.cells_key(synopsis), shaded, *words.synopsis_key(synopsis), look="muted")


def _own_up(page: Composer, most: int, count: int) -> None:
    if count > most:
        said = Message("{shown} of the {count} columns are shown; the workbook has them all.")
        page.paragraph(said.given(shown=most, count=count), look="muted")
