"""Fuzzy c-means beside scikit-fuzzy and R's e1071: 30 iterations from one start."""

import warnings
from functools import partial

import numpy as np
import skfuzzy
from common import in_r, show, timed

from fuzzydesk import FuzzyCMeans

CASES = ((100_000, 20, 8), (20_000, 200, 10), (1_000, 10, 5))


def main():
    warnings.simplefilter("ignore")  # at s = 2 the wide table collapses, in every program
    lines = []
    for rows, columns, clusters in CASES:
        random = np.random.default_rng(0)
        centres = random.normal(0, 2, (clusters, columns))
        values = centres[random.integers(clusters, size=rows)] + random.normal(size=(rows, columns))
        repeats = 3 if rows > 5000 else 30
        for s in (1.3, 2.0):
            model = FuzzyCMeans(clusters, s, n_init=1, max_iter=30, tol=0)
            _, ours = timed(model.fit, values, repeats=repeats)
            _, peer = timed(
                partial(skfuzzy.cmeans, values.T, clusters, s, 0, 30, seed=0), repeats=repeats
            )
            call = f"cmeans(x, {clusters}, iter.max=30, m={s}, control=list(reltol=1e-300))"
            steps, in_e1071 = in_r("e1071", f"{call}$iter", values)
            in_e1071 *= 30 / steps[0] if len(steps) else 1  # it may stop early all the same
            lines.append(
                {
                    "table": f"{rows}×{columns}, K={clusters}",
                    "s": s,
                    "seconds": ours,
                    "scikit-fuzzy": peer,
                    "times": peer / ours,
                    "e1071": in_e1071,
                    "times ": in_e1071 / ours,
                }
            )
    show("Fuzzy c-means", lines)


if __name__ == "__main__":
    main()
