"""Testing a task against wrong and right answers that are generated from its capture."""

from rea.audit.report import Finding, Report
from rea.audit.trials import audit

__all__ = ["Finding", "Report", "audit"]
