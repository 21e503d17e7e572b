"""Findings for the window, made in a job."""

from fuzzydesk.study.description.salience import prominence, telling
from fuzzydesk.study.results.findings import Findings
from fuzzydesk.study.results.result import Choices, Result


def ready_to_show(result: Result, choices: Choices | None = None) -> Findings:
    """With what every sentence asks for, which the window would otherwise work out."""
    findings = Findings(result, choices)
    _ = telling(findings), prominence(findings)
    return findings
