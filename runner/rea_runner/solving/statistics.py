"""Solve rates and what can be said about them. Only verdicts count; without any, a figure is None."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import NormalDist, fmean, median
from typing import Any

from rea_runner.solving.records import Attempt

Z_95 = NormalDist().inv_cdf(0.975)
Summary = dict[str, Any]


def wilson(passed: int, n: int) -> tuple[float, float] | None:
    """Return the 95% Wilson score interval."""
    if n == 0:
        return None
    centre = passed + Z_95**2 / 2
    margin = Z_95 * math.sqrt(passed * (n - passed) / n + Z_95**2 / 4)
    low, high = ((centre + side) / (n + Z_95**2) for side in (-margin, margin))
    return 0.0 if passed == 0 else low, 1.0 if passed == n else high


def pass_hat_k(passed: int, n: int, k: int) -> float | None:
    """Estimate, without bias, the chance that all of k attempts pass."""
    return math.comb(passed, k) / math.comb(n, k) if k <= n else None


def pass_at_k(passed: int, n: int, k: int) -> float | None:
    """Estimate, without bias, the chance that at least one of k attempts passes."""
    all_miss = pass_hat_k(n - passed, n, k)
    return None if all_miss is None else 1 - all_miss


def summarize(attempts: Mapping[str, Sequence[Attempt]], k: int) -> Summary:
    """Return `tasks` and `overall`, from each task's attempts."""
    sizes = sorted({*range(1, min(k, 10) + 1), k})
    tasks = [_task(name, made, k, sizes) for name, made in attempts.items()]
    overall = _counts([attempt for made in attempts.values() for attempt in made])
    overall["unfinished"] = sum(task["unfinished"] for task in tasks)
    for field in ("pass_at_k", "pass_hat_k"):
        overall[field] = {str(size): _mean(task[field][str(size)] for task in tasks) for size in sizes}
    overall["failed_checks"] = {
        f"{task['task']}/{check}": count for task in tasks for check, count in task["failed_checks"].items()
    }
    for flag in ("always_passes", "never_passes"):
        overall[flag] = [task["task"] for task in tasks if task["flag"] == flag]
    return {"tasks": tasks, "overall": overall}


def _task(name: str, attempts: Sequence[Attempt], k: int, sizes: Sequence[int]) -> Summary:
    counts = _counts(attempts)
    passed, n = counts["passed"], counts["passed"] + counts["missed"]

    def by_size(estimate: Callable[[int, int, int], float | None]) -> dict[str, float | None]:
        return {str(size): estimate(passed, n, size) for size in sizes}

    failed = Counter(check for one in attempts if one.verdict == "missed" for check in one.failed_checks)
    return {
        "task": name,
        **counts,
        "unfinished": max(k - n, 0),
        "pass_at_k": by_size(pass_at_k),
        "pass_hat_k": by_size(pass_hat_k),
        "failed_checks": dict(failed.most_common()),
        "flag": {1: "always_passes", 0: "never_passes"}.get(counts["rate"]),
    }


def _counts(attempts: Sequence[Attempt]) -> Summary:
    graded = [attempt for attempt in attempts if attempt.verdict != "no_verdict"]
    passed = sum(attempt.verdict == "passed" for attempt in graded)
    seconds = [attempt.seconds for attempt in graded]
    usage: Counter[str] = Counter()
    for attempt in attempts:
        usage.update(attempt.usage)
    return {
        "passed": passed,
        "missed": len(graded) - passed,
        "no_verdict": len(attempts) - len(graded),
        "rate": passed / len(graded) if graded else None,
        "interval": wilson(passed, len(graded)),
        "endings": dict(Counter(attempt.ending for attempt in graded)),
        "broken": dict(Counter(attempt.broken for attempt in attempts if attempt.broken)),
        "seconds": {"mean": fmean(seconds), "median": median(seconds), "max": max(seconds)}
        if graded
        else None,
        "usage": dict(usage) or None,
    }


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
