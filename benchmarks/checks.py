"""Processor seconds of Compare and of Check stability."""

import sys
import time

import numpy as np
import pandas as pd
from common import planted, show

from fuzzydesk.methods.registry import method_named
from fuzzydesk.methods.settings import Settings
from fuzzydesk.study.checks.algorithms import compare_algorithms
from fuzzydesk.study.checks.stability import check_stability
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.run import run
from fuzzydesk.tables.frame_reading import read_frame
from fuzzydesk.tables.options import ReadOptions


def checked(check, values, settings):
    """What `check` finds about a run, and its processor seconds without that run."""
    method_named(settings.method).load()
    *_, last = run(read_frame(pd.DataFrame(values).add_prefix("v"), ReadOptions()), settings)
    findings, start = Findings(last.best()), time.process_time()
    return check(findings, lambda _: None), time.process_time() - start


def compare():
    random, lines = np.random.default_rng(1), []

    def cloud(n, m):
        return random.normal(size=(n, 3)) @ random.normal(size=(3, m)) + random.normal(size=(n, m))

    for name, values, rows, columns in (
        ("planted", planted(160, 15, 4, 4)[0], 4, 4),
        ("cloud", cloud(300, 40), 5, 5),
        ("planted", planted(3000, 30, 5, 4, noise=1.5)[0], 5, 4),
        ("cloud", cloud(3000, 30), 10, 10),
        ("noise", random.normal(size=(3000, 30)), 6, 4),
        ("planted", planted(3000, 30, 60, 6)[0], 60, 6),
    ):
        settings = Settings("two-mode", row_clusters=rows, column_clusters=columns)
        contenders, seconds = checked(compare_algorithms, values, settings)
        table = "{} {}×{}, {}×{}".format(name, *values.shape, rows, columns)
        vafs = {own.algorithm: own.vaf for own in contenders}
        lines.append({"table": table, "seconds": seconds, **vafs})
    show("Compare, with each algorithm's VAF", lines)


def stability():
    random, lines = np.random.default_rng(0), []
    for name, side in (("apart", 7.5), ("overlapping", 3.5)):
        centres = random.uniform(0, side, (60, 30))
        values = np.repeat(centres, 50, axis=0) + random.normal(size=(3000, 30))
        found, seconds = checked(check_stability, values, Settings("hierarchy"))
        scores = list(found.rows.values())
        lines.append(
            {
                "groups": name,
                "seconds": seconds,
                "clusters": len(scores),
                "resamples": found.resamples,
                "mean overlap": np.mean(scores),
            }
        )
    show("Stability of a tree, with 60 groups in 3,000×30", lines)


if __name__ == "__main__":
    for part in (compare, stability):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
