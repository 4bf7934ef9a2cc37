"""A run's figures in words, for the terminal and the page."""

from collections.abc import Mapping, Sequence

from rea_runner.solving.statistics import Summary

MAX_LISTED = 10


def percent(value: float | None) -> str:
    """Only a rate that is exactly 0 or 1 is shown as one."""
    if value is None:
        return "-"
    return f"{value:.0%}" if value in (0, 1) else f"{min(max(value, 0.001), 0.999):.1%}"


def interval(bounds: Sequence[float] | None) -> str:
    return f"{percent(bounds[0])} to {percent(bounds[1])}" if bounds else "-"


def usage(totals: Mapping[str, float]) -> str:
    names = {"cost_usd": "USD", "tool_call_count": "tool calls"}
    return ", ".join(
        f"{round(n, 2):,} {names.get(name, name.replace('_', ' '))}" for name, n in totals.items()
    )


def as_text(summary: Summary) -> str:
    overall, k = summary["overall"], str(summary["k"])
    head = [
        "task",
        "passed",
        "missed",
        "no verdict",
        "rate",
        "95% interval",
        f"pass@{k}",
        f"pass^{k}",
        "median",
    ]
    listed = summary["tasks"] + ([{"task": "overall", **overall}] if len(summary["tasks"]) > 1 else [])
    rows = [head, *(_row(task, k) for task in listed)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, rest, widths[1:], strict=True)])
        for name, *rest in rows
    ]
    notes = {
        "Failed checks": _counted(overall["failed_checks"]),
        "Did not finish, and were graded": _counted(
            {how: n for how, n in overall["endings"].items() if how != "finished"}
        ),
        "No verdict, by what broke": _counted(overall["broken"]),
        "Always pass": _some(overall["always_passes"]),
        "Never pass": _some(overall["never_passes"]),
        "Used": usage(overall["usage"] or {}),
    }
    return "\n".join([*lines, "", *(f"{title}: {text}" for title, text in notes.items() if text)])


def _row(task: Summary, k: str) -> list[str]:
    return [
        task["task"],
        *(str(task[count]) for count in ("passed", "missed", "no_verdict")),
        percent(task["rate"]),
        interval(task["interval"]),
        percent(task["pass_at_k"][k]),
        percent(task["pass_hat_k"][k]),
        f"{task['seconds']['median']:.1f} s" if task["seconds"] else "-",
    ]


def _counted(counts: Mapping[str, int]) -> str:
    return _some([f"{name} ({n})" for name, n in sorted(counts.items(), key=lambda item: -item[1])])


def _some(names: Sequence[str]) -> str:
    more = len(names) - MAX_LISTED
    return ", ".join(names[:MAX_LISTED]) + (f" and {more} more" if more > 0 else "")
