"""The matrix's margins: a tag for each cluster, and the strips of memberships."""

import numpy as np

from fuzzydesk.figures.colours import SELECTED, cluster_colour, ink_on, packed
from fuzzydesk.figures.ruler import Bins, Ruler
from fuzzydesk.figures.shapes import Box, Label, Page, Picture, Pixels, Rect, Shape
from fuzzydesk.study.clusters import Clusters


def tag_width(page: Page, clusters: Clusters) -> float:
    widest = max(page.width_of(clusters.title(k)[:40], bold=True) for k in range(clusters.count))
    return min(widest, 0.13 * page.area.width) + 12


def tags(page: Page, ruler: Ruler, band: Rect, *, of_rows: bool) -> list[tuple[Rect, list[Shape]]]:
    """For each cluster, its part of `band` and what is drawn there."""
    drawn = []
    for cluster in range(ruler.clusters.count):
        low, high = ruler.extent(cluster)
        length, colour = max(high - low - 1, 0), cluster_colour(cluster, of_rows=of_rows)
        rect = (
            band._replace(y=low + 0.5, height=length)
            if of_rows
            else band._replace(x=low + 0.5, width=length)
        )
        shapes: list[Shape] = [Box(rect, colour, radius=2)] if length else []
        size = min(11.0, rect.height + 1)
        text = (
            page.fitting(ruler.clusters.title(cluster), rect.width - 2, size, True)
            if size >= 6.5
            else ""
        )
        if text:
            middle = rect.x + rect.width / 2, rect.y + rect.height / 2
            shapes.append(Label(*middle, text, ink_on(colour), 0.5, size, True))
        drawn.append((rect, shapes))
    return drawn


def membership_strip(
    page: Page, clusters: Clusters, bins: Bins, rect: Rect, *, of_rows: bool
) -> Picture:
    """Each member's memberships, stacked across the strip."""
    across = max(1, round((rect.width if of_rows else rect.height) * page.density))
    members = bins.members[:, :: 1 + bins.members.shape[1] // 4]
    stacked = clusters.memberships[members].mean(axis=1).cumsum(axis=1)[:, :-1]
    owner = (stacked[:, :, None] < (np.arange(across) + 0.5) / across).sum(axis=1)
    colours = [packed(cluster_colour(k, of_rows=of_rows)) for k in range(clusters.count)]
    pixels: Pixels = np.array(colours, dtype=np.uint32)[owner][bins.of_pixel]
    return Picture(rect, pixels if of_rows else pixels.T)


def selection_marks(page: Page, clusters: Clusters, bins: Bins, rect: Rect) -> list[Shape]:
    if page.selected is None:
        return []
    first = int(bins.first[0])
    chosen = np.append(page.selected[clusters.order[first : bins.end[-1]]], False)
    marked = np.logical_or.reduceat(chosen, bins.first - first)[bins.of_pixel]
    marked[1:] |= marked[:-1]  # a single pixel is easy to miss
    return [Picture(rect, np.where(marked, packed(SELECTED), 0).astype(np.uint32)[:, None])]
