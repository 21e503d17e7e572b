"""The automatic hierarchy beside scikit-learn's peers and R's mclust, none told the count."""

import sys
import warnings

import numpy as np
import shaped_tables
from common import in_r, public_table, show, timed
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.cluster import HDBSCAN, KMeans
from sklearn.metrics import adjusted_rand_score, silhouette_score
from sklearn.mixture import GaussianMixture

from fuzzydesk import FuzzyHierarchy

LABELLED = (
    "iris wine seeds olive_oil glass wdbc penguins thyroid ruspini xclara fcps_hepta fcps_tetra "
    "fcps_lsun fcps_twodiamonds fcps_engytime fcps_wingnut sipu_s1 sipu_r15 sipu_unbalance"
)


def standardized(values):
    return (values - np.nanmean(values, axis=0)) / np.nanstd(values, axis=0)


def ours(values):
    return FuzzyHierarchy().fit_predict(values)


def by_silhouette(values, options):
    return max(
        options,
        key=lambda labels: silhouette_score(values, labels, sample_size=1500, random_state=0),
    )


def ward(values):
    tree = linkage(values, "ward")
    return by_silhouette(values, [fcluster(tree, k, "maxclust") for k in range(2, 21)])


def k_means(values):
    return by_silhouette(
        values, [KMeans(k, n_init=3, random_state=0).fit_predict(values) for k in range(2, 21)]
    )


def mixture(values):
    models = [GaussianMixture(k, random_state=0).fit(values) for k in range(1, 21)]
    return min(models, key=lambda model: model.bic(values)).predict(values)


PEERS = {
    "Ward": ward,
    "k-means": k_means,
    "mixture": mixture,
    "HDBSCAN": lambda values: HDBSCAN().fit_predict(values),
}


def labelled(peers):
    scores, times = [], []
    for name in LABELLED.split():
        values, classes = public_table(name)
        complete = ~np.isnan(values).any(axis=1)
        values, classes = standardized(values[complete]), classes[complete]
        runs = {"ours": timed(ours, values, repeats=2)} | {
            key: timed(peer, values) for key, peer in peers.items()
        }
        if peers:
            runs["mclust"] = in_r("mclust", "Mclust(x, verbose=FALSE)$classification", values)
        scores.append(
            {"table": name}
            | {
                key: adjusted_rand_score(classes, labels) if len(labels) else np.nan
                for key, (labels, _) in runs.items()
            }
        )
        times.append(
            {"table": name, "rows": len(values)} | {key: run[1] for key, run in runs.items()}
        )
    for title, lines, total in (
        ("Adjusted Rand index", scores, np.nanmean),
        ("Seconds", times, np.nansum),
    ):
        last = {key: total([line[key] for line in lines]) for key in list(lines[0])[1:]}
        show(title, [*lines, {"table": total.__name__} | last])


def simulated(seeds):
    lines = {}
    for seed in seeds:
        for name, (values, classes) in shaped_tables.clustered(seed).items():
            lines.setdefault(name, []).append(
                adjusted_rand_score(classes, ours(standardized(values)))
            )
    show(
        "Simulated clusters",
        [
            {"table": name, "mean": np.mean(each), "lowest": min(each)}
            for name, each in lines.items()
        ],
    )
    print(f"mean {np.mean(list(lines.values())):.3f}")
    noise = [
        (name, ours(standardized(values)).max() + 1)
        for seed in seeds
        for name, values in shaped_tables.noise(seed).items()
    ]
    split = [f"{name} ({count})" for name, count in noise if count > 1]
    print(
        f"\nNoise left whole: {len(noise) - len(split)} of {len(noise)}. Split: {', '.join(split)}"
    )


def large():
    random = np.random.default_rng(0)
    values = random.normal(0, 2, (8, 20))[random.integers(8, size=100_000)] + random.normal(
        size=(100_000, 20)
    )
    labels, seconds = timed(ours, values)
    print(f"\n100,000×20: {labels.max() + 1} clusters of 8 in {seconds:.2f} s")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    labelled({} if "--alone" in sys.argv else PEERS)
    simulated(range(1, 4))
    large()
