"""The simulation of van Rosmalen, Groenen, Trejos and Castillo (2009), beside two-mode k-means."""

import sys
from itertools import product

import numpy as np
import pandas as pd
from common import show, timed
from scipy.stats import norm
from sklearn.metrics import adjusted_rand_score

from fuzzydesk import FuzzyTwoMode

METHODS = {
    "crisp search": {"fuzzifier": 1},
    "default": {},
    "k-means": {"algorithm": "k-means"},
}


def labels(count, clusters, first_share, random):
    first = round(count * (first_share or 1 / clusters))
    return random.permutation(
        np.append(np.zeros(first, int), 1 + np.arange(count - first) % (clusters - 1))
    )


def cells(rows, columns):
    return (rows[:, None] * 100 + columns).ravel()


def main(repeats):
    random, lines = np.random.default_rng(0), []
    FuzzyTwoMode(2, 2).fit(np.eye(4))  # load the compiled code
    design = product(
        ((60, 60), (150, 30), (120, 120)), (3, 5, 7), (0.5, 1, 2), (None, 0.1, 0.6), range(repeats)
    )
    for shape, k, noise, share, _ in design:
        rows, columns = (labels(count, k, share, random) for count in shape)
        means = random.permutation(norm.ppf(np.arange(1, k * k + 1) / (k * k + 1))).reshape(k, k)
        values = means[np.ix_(rows, columns)] + random.normal(0, noise, shape)
        for name, options in METHODS.items():
            model, seconds = timed(FuzzyTwoMode(k, k, **options).fit, values)
            agreement = adjusted_rand_score(
                cells(rows, columns), cells(model.row_labels_, model.column_labels_)
            )
            lines.append(
                {
                    "method": name,
                    "noise": noise,
                    "cell ARI": agreement,
                    "VAF": model.vaf_,
                    "seconds": seconds,
                }
            )
    frame = pd.DataFrame(lines)
    show("By noise", frame.groupby(["method", "noise"]).mean().reset_index())
    show("In all", frame.drop(columns="noise").groupby("method").mean().reset_index())


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
