"""One order for the clusters, so that their numbers do not depend on how they were found."""

import numpy as np

from fuzzydesk.arrays import Floats, Ints


def cluster_order(profiles: Floats, sizes: Floats, labels: Ints) -> tuple[Ints, Floats]:
    """Order clusters along the main axis of their `profiles` (K, d), higher values first.

    Returns the order and each cluster's position on that axis.
    """
    share = (sizes + 1e-9) / (sizes + 1e-9).sum()
    centred = profiles - share @ profiles
    centred /= np.abs(centred).max() or 1.0
    axis = np.linalg.svd(centred * np.sqrt(share)[:, None], full_matrices=False)[2][0]
    position = centred @ axis
    lean = round(float(axis.sum()), 5) or next(filter(None, position[labels].round(5)), 1.0)
    position *= np.sign(lean)
    return descending(position, labels), position


def descending(position: Floats, labels: Ints) -> Ints:
    """Clusters by falling `position`; among equals, by their first member."""
    first = np.full(len(position), len(labels))
    present, where = np.unique(labels, return_index=True)
    first[present] = where
    return np.lexsort((first, -(position / (np.abs(position).max() or 1.0)).round(5)))
