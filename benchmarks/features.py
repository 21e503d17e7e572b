"""Every feature through Python, the command line and the window, with peak memory."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
from common import planted, show, timed
from sizes import SCRATCH, SHAPES, table_file

from fuzzydesk import FuzzyCMeans, FuzzyHierarchy, FuzzyTwoMode, read_table

PYTHON = [sys.executable, "-c"]
COMMAND = [sys.executable, "-m", "fuzzydesk"]


def process(*words):
    """Seconds and peak megabytes."""
    start = time.perf_counter()
    child = subprocess.Popen(list(map(str, words)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, words
    return time.perf_counter() - start, round(usage.ru_maxrss / 1024)


def against_pandas():
    path = table_file(20_000, 50, suffix=".xlsx")
    ours, peer = (
        timed(read_table, path, repeats=3)[1],
        timed(lambda: pd.read_excel(path, engine="openpyxl"))[1],
    )
    lines = [{"work": "read 20000×50", "seconds": ours, "peer": peer}]
    for shape in ((10_000, 10), (10_000, 30), (20_000, 50)):
        path, out = table_file(*shape, suffix=".xlsx"), SCRATCH / "out.xlsx"
        copy = f"import pandas; pandas.read_excel(r'{path}', engine='openpyxl')"
        copy += f".to_excel(r'{out}', engine='openpyxl')"
        ours = min(
            process(*COMMAND, "run", path, "-o", out, "--clusters", "5x4")[0] for _ in range(2)
        )
        lines.append(
            {
                "work": "run {}×{}".format(*shape),
                "seconds": ours,
                "peer": min(process(*PYTHON, copy)[0] for _ in range(2)),
            }
        )
    shown = "from fuzzydesk.gui.launch import *; import os; open_window(None).grab(); os._exit(0)"
    imports = "import PySide6.QtWidgets, pyqtgraph, pandas, os; os._exit(0)"
    ours, peer = (min(process(*PYTHON, code)[0] for _ in range(5)) for code in (shown, imports))
    lines.append({"work": "start, against the imports", "seconds": ours, "peer": peer})
    show(
        "Beside pandas with openpyxl",
        [line | {"times as fast": line["peer"] / line["seconds"]} for line in lines],
    )


def growth():
    lines = []
    for model in (FuzzyTwoMode(5, 4), FuzzyCMeans(5), FuzzyHierarchy()):
        small, large = (
            timed(model.fit, planted(rows, 10, 5, 4, seed=11)[0], repeats=2)[1]
            for rows in (100_000, 1_000_000)
        )
        lines.append(
            {
                "model": type(model).__name__,
                "100,000 rows": small,
                "1,000,000": large,
                "ratio": large / small,
            }
        )
    show("Ten times the rows, in seconds", lines)


def python_and_commands(names):
    lines = []
    for name in names:
        path = table_file(*SHAPES[name])
        table, seconds = timed(read_table, path)
        line = {"table": name, "read": seconds}
        for model in (FuzzyTwoMode(), FuzzyCMeans(), FuzzyHierarchy()):
            line[type(model).__name__] = timed(model.fit, table.values)[1]
        for method in ("two-mode", "c-means", "hierarchy"):
            line[f"run {method}"], peak = process(
                *COMMAND, "run", path, "-o", SCRATCH / "out.csv", "--method", method
            )
            line["peak MB"] = max(peak, line.pop("peak MB", 0))
        lines.append(line)
    show("Python, then the command line writing CSV, in seconds", lines)


def window(names):
    columns = {}
    for name in names:
        words = [sys.executable, Path(__file__).with_name("window.py"), table_file(*SHAPES[name])]
        report = json.loads(subprocess.run(words, check=True, stdout=subprocess.PIPE).stdout)
        columns[name] = {
            line["action"]: f"{line['seconds']:.2f} s, {line['pause ms']} ms"
            if "seconds" in line
            else f"{line['frames a second']} fps"
            for line in report["lines"]
        } | {"peak of allowed MB": f"{report['peak MB']} of {report['allowed MB']}"}
    print("\nThe window: time, and the event loop's longest pause")
    print(pd.DataFrame(columns).fillna("").to_string())


def main(names=tuple(SHAPES)):
    against_pandas()
    growth()
    python_and_commands(names)
    window(names)


if __name__ == "__main__":
    main(sys.argv[1:] or tuple(SHAPES))
