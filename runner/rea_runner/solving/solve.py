"""Making the attempts that a run still lacks."""

import asyncio
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rea_runner import images
from rea_runner.aliases import Progress
from rea_runner.bundle import TASK, Bundle
from rea_runner.places import Parcel, Place, WorkerLost, for_each, place, require_extra
from rea_runner.solving.records import Attempt, Order, Outcome, Setup, now
from rea_runner.solving.solvers import SOLVERS
from rea_runner.solving.statistics import Summary
from rea_runner.solving.store import Run, bundles_at, open_run, plan_run
from rea_verifier.errors import Refused
from rea_verifier.live import is_screen_task

JOBS_PER_CORE = 2
"""An attempt mostly waits: for its containers, its model, and the files to settle."""
OUTAGE_PAUSE_S = 5


def solve(
    bundles: Iterable[str | os.PathLike[str]],
    output: str | os.PathLike[str],
    setup: Setup,
    *,
    k: int = 3,
    reruns: int = 2,
    jobs: int | None = None,
    sandbox: str | None = None,
    ray: str | None = None,
    progress: Progress = lambda _: None,
) -> Summary:
    """Bring the run at `output` to k verdicts a task, and return its statistics.

    An attempt with no verdict is made again up to `reruns` times in one call.
    """
    opened = _open_bundles(bundles, setup.agent)
    plan_run(Path(output), setup, k, opened)
    require_extra("agent_env", "agent-env", "rea solve")
    from rea_runner.solving.attempt import get_ready

    async def main() -> Summary:
        async with place(jobs, JOBS_PER_CORE, ray) as where:
            for sample in {is_screen_task(bundle.task): bundle for bundle in opened}.values():
                await where.everywhere(get_ready, _parcel(sample), setup, sandbox)
            with open_run(Path(output), setup, k, opened) as run:
                wanted = list(_wanted(run, opened, sandbox))
                progress(f"Making {len(wanted)} of {k * len(opened)} attempts, up to {where.jobs} at a time.")
                await for_each(wanted, _Maker(run, where, reruns, progress).make, where.jobs)
                return run.summary(run.attempts())

    return asyncio.run(main())


@dataclass(frozen=True)
class _Maker:
    run: Run
    where: Place
    reruns: int
    progress: Progress

    async def make(self, wanted: tuple[Bundle, Order]) -> None:
        bundle, first = wanted
        for rerun in range(self.reruns + 1):
            outcome = await self._once(bundle, first._replace(rerun=first.rerun + rerun))
            self.run.add(outcome)
            self.progress(_told(outcome.attempt))
            if outcome.attempt.verdict != "no_verdict":
                return
            if outcome.attempt.broken == "endpoint" and rerun < self.reruns:
                await asyncio.sleep(OUTAGE_PAUSE_S * (rerun + 1) ** 2)

    async def _once(self, bundle: Bundle, order: Order) -> Outcome:
        from rea_runner.solving.attempt import attempt

        started = now()
        try:
            return await self.where.call(attempt, _parcel(bundle), order)
        except WorkerLost as lost:
            fields = {"verdict": "no_verdict", "broken": "worker", "error": lost.message}
            return Outcome(order.record(bundle, started=started, seconds=0, **fields), {})


def _wanted(run: Run, bundles: Sequence[Bundle], sandbox: str | None) -> Iterator[tuple[Bundle, Order]]:
    made = run.attempts()
    for bundle in bundles:
        graded = {attempt.number for attempt in made[bundle.name] if attempt.verdict != "no_verdict"}
        next_rerun = {attempt.number: attempt.rerun + 1 for attempt in made[bundle.name]}
        for number in range(1, run.stored.k + 1):
            if number not in graded:
                yield bundle, Order(run.stored.setup, sandbox, number, next_rerun.get(number, 0))


def _open_bundles(paths: Iterable[str | os.PathLike[str]], agent: str) -> list[Bundle]:
    named: dict[str, Bundle] = {}
    for bundle in (found for path in paths for found in bundles_at(Path(path))):
        bundle.verify()
        if TASK not in bundle.manifest.files:
            raise Refused("no_task", f"The bundle {bundle.path} has no task.", "Export it with --task.")
        first = named.setdefault(bundle.name, bundle)
        if first.manifest.task_digest != bundle.manifest.task_digest:
            message = f"{first.path} and {bundle.path} hold different tasks, both named {bundle.name}."
            raise Refused("repeated_task", message, "Rename one, or give each its own --output.")
        if agent in SOLVERS and not (bundle.path / "agents" / agent).is_dir():
            message = f"The bundle {bundle.path} has no {SOLVERS[agent]} for --agent {agent} to replay."
            raise Refused("nothing_to_replay", message, "Build it from a recipe that has one.")
    return list(named.values())


def _parcel(bundle: Bundle) -> Parcel:
    return Parcel(bundle.path, lambda: [images.ensure_bundle(bundle)])


def _told(attempt: Attempt) -> str:
    line = f"{attempt.task} #{attempt.number}: {attempt.verdict.replace('_', ' ')} in {attempt.seconds:.1f} s"
    if attempt.broken or attempt.ending != "finished":
        return f"{line} ({attempt.broken or attempt.ending}: {attempt.error[:200]!r})"
    return line
