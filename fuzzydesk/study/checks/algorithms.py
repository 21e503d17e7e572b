"""A method's algorithms, compared on one table."""

import time

import numpy as np

from fuzzydesk.engines.core.memberships import labels_of
from fuzzydesk.messages import Report, part_of
from fuzzydesk.methods.method import Contest
from fuzzydesk.methods.partition import Partition
from fuzzydesk.methods.settings import Settings
from fuzzydesk.parallel import one_blas_thread
from fuzzydesk.study.checks.outcomes import Contender
from fuzzydesk.study.description.agreement import cross_table
from fuzzydesk.study.results.findings import Findings

# Each point of an algorithm's curve is a fit to be built, and is kept until then.
FEWEST_POINTS, MOST_POINTS, CURVE_CELLS = 4, 16, 720_000

_Outcome = tuple[Partition, float, list[tuple[float, float]]]  # with its seconds, and its curve


def contest_of(findings: Findings) -> Contest:
    assert findings.method.contest is not None
    return findings.method.contest


def settings_for(findings: Findings, algorithm: str) -> Settings:
    """The result's own size and preparation, with each algorithm's own fuzzifier."""
    return findings.result.settings.changed(
        row_clusters=findings.rows.count,
        column_clusters=findings.columns.count,
        fuzzifier=None,
        start=None,
        **{contest_of(findings).option.key: algorithm},
    )


@one_blas_thread()
def compare_algorithms(findings: Findings, report: Report) -> tuple[Contender, ...]:
    findings.method.load()
    algorithms, contenders = contest_of(findings).option.choices, []
    for number, algorithm in enumerate(algorithms):
        progress = part_of(report, number / len(algorithms), (number + 1) / len(algorithms))
        fit, seconds, descent = _as_run(findings, algorithm) or _rerun(
            findings, algorithm, progress
        )
        assert fit.rows is not None and fit.vaf is not None and fit.fuzzy_vaf is not None
        agreement = cross_table(
            findings.rows, labels_of(fit.rows), [""] * findings.rows.count, ""
        ).agreement
        curve = (*descent, (seconds, fit.vaf))
        contenders.append(
            Contender(algorithm, fit.vaf, fit.fuzzy_vaf, seconds, agreement, fit.collapsed, curve)
        )
    return tuple(contenders)


def _as_run(findings: Findings, algorithm: str) -> _Outcome | None:
    """The result itself, if it was made as the default algorithm would be here."""
    result, contest = findings.result, contest_of(findings)
    asked = result.settings
    same = algorithm == contest.option.default == contest.option.of(asked)
    if not same or result.pace is None or asked.fuzzifier is not None or asked.start is not None:
        return None
    variation = contest.variation(findings.data)
    descent = [(moment, max(0.0, 1 - left / variation)) for moment, left in result.pace.gains]
    return result.partition, result.pace.seconds, descent


def _rerun(findings: Findings, algorithm: str, report: Report) -> _Outcome:
    most = int(np.clip(CURVE_CELLS // findings.prepared.size, FEWEST_POINTS, MOST_POINTS))
    steps, lowest, started = [], np.inf, time.perf_counter()
    for step in findings.method.run(findings.data, None, settings_for(findings, algorithm)):
        report(step.fraction)
        if step.criterion is not None and step.criterion < lowest * (1 - 1e-5):
            lowest = step.criterion
            steps.append((time.perf_counter() - started, step.best))
            if len(steps) > most:  # the one that is closest in time to its neighbours
                del steps[min(range(1, most), key=lambda i: steps[i + 1][0] - steps[i - 1][0])]
    seconds = time.perf_counter() - started
    return step.best(), seconds, [(moment, best().vaf or 0.0) for moment, best in steps]
