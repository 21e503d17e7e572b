"""Two-mode partitioning against the best known values, longer searches and SpectralBiclustering."""

import json
import warnings

import numpy as np
from common import data_folder, planted, public_table, show, timed, vaf
from sklearn.cluster import SpectralBiclustering

from fuzzydesk import FuzzyTwoMode

OTHER_TABLES = [
    "internet_attitudes_all",
    "wine",
    "glass",
    "wdbc",
    "protein",
    "us_judge_ratings",
    "olive_oil",
]


def spectral(values, clusters, repeats=1):
    filled = np.where(np.isnan(values), np.nanmean(values), values)
    filled += 1e-9 - filled.min()  # it fails on rows of zeros
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        model, seconds = timed(
            SpectralBiclustering(clusters, random_state=0).fit, filled, repeats=repeats
        )
    return vaf(values, model.row_labels_, model.column_labels_), seconds


def best_known():
    lines = []
    for name, cases in json.loads((data_folder() / "best_known.json").read_text())["vaf"].items():
        values, _ = public_table(name)
        if name == "internet_attitudes":
            values = values - values.mean(0) - values.mean(1)[:, None] + values.mean()
        for size, best in cases.items():
            k = int(size)
            crisp, seconds = timed(FuzzyTwoMode(k, k, 1).fit, values)
            auto, auto_seconds = timed(FuzzyTwoMode(k, k).fit, values)
            peer, peer_seconds = spectral(values, (k, k))
            lines.append(
                {
                    "table": name,
                    "K": k,
                    "reached": crisp.vaf_ > best - 1e-6,
                    "crisp/best": crisp.vaf_ / best,
                    "seconds": seconds,
                    "auto s": auto.fuzzifier_,
                    "labels/best": auto.vaf_ / best,
                    "fuzzy/best": auto.fuzzy_vaf_ / best,
                    "lost": auto.collapsed_,
                    "auto seconds": auto_seconds,
                    "spectral/best": peer / best,
                    "spectral seconds": peer_seconds,
                }
            )
    show("Best known VAF", lines)
    print(f"reached {sum(line['reached'] for line in lines)} of {len(lines)}")
    for key in ("crisp/best", "labels/best", "fuzzy/best", "spectral/best"):
        ratios = [line[key] for line in lines]
        print(f"{key}: lowest {min(ratios):.4f}, mean {np.mean(ratios):.4f}")


def other_tables():
    tables = {name: public_table(name)[0] for name in OTHER_TABLES}
    tables = {name: (x - np.nanmean(x, 0)) / np.nanstd(x, 0) for name, x in tables.items()}
    tables["planted 120×120, noise 4"] = planted(120, 120, 7, 7, noise=4)[0]
    tables["planted 400×40, noise 3"] = planted(400, 40, 5, 5, noise=3, missing=0.1)[0]
    lines = []
    for name, values in tables.items():
        for k, groups in ((4, 3), (6, 5), (8, 7)):
            model, seconds = timed(FuzzyTwoMode(k, groups, 1).fit, values)
            longer = FuzzyTwoMode(k, groups, 1, effort=10, random_state=1).fit(values)
            ratio = model.vaf_ / max(model.vaf_, longer.vaf_)
            lines.append(
                {
                    "table": name,
                    "size": f"{k}×{groups}",
                    "ratio": f"{ratio:.5f}",
                    "seconds": seconds,
                    "reached": ratio > 1 - 1e-6,
                }
            )
    show("Against a search ten times as long", lines)
    print(f"reached {sum(line['reached'] for line in lines)} of {len(lines)}")


def large_tables():
    lines = []
    for shape in ((20_000, 200, 8, 6), (100_000, 50, 8, 5), (200, 20_000, 6, 8)):
        values, rows, columns = planted(*shape)
        model, seconds = timed(FuzzyTwoMode(*shape[2:]).fit, values, repeats=2)
        peer, peer_seconds = spectral(values, shape[2:], repeats=2)
        truth = vaf(values, rows, columns)
        lines.append(
            {
                "table": "{}×{}, {}×{}".format(*shape),
                "seconds": seconds,
                "VAF/planted": model.vaf_ / truth,
                "spectral seconds": peer_seconds,
                "spectral VAF/planted": peer / truth,
                "times as fast": peer_seconds / seconds,
            }
        )
    show("Large planted tables, automatic fuzzifier", lines)


if __name__ == "__main__":
    FuzzyTwoMode(2, 2).fit(planted(10, 10, 2, 2)[0])  # load the compiled code
    best_known()
    other_tables()
    large_tables()
