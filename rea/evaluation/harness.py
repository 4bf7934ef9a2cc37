"""A whole evaluation: install, try each case once, and report."""

import asyncio
import hashlib
import platform
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from rea.evaluation import wheels
from rea.evaluation.cases import DATA, Case, Json
from rea.evaluation.installation import Installation, find_artifacts, install
from rea.evaluation.product import Product
from rea.evaluation.runners import Reference, Runner
from rea.evaluation.trial import Trial
from rea.evaluation.values import canonical
from rea_runner.aliases import Progress
from rea_runner.staging import json_bytes, write_file


def evaluate(
    runner: Runner,
    cases: list[Case],
    *,
    artifacts: Path | None = None,
    output: Path | None = None,
    timeout_s: float = 240,
    progress: Progress = lambda _: None,
) -> Json:
    """Return the report. The evidence is in a new folder under `output`, or under the temporary folder."""
    retained = artifacts and find_artifacts(artifacts)
    if output:
        output.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=time.strftime("rea-eval-%Y%m%d-%H%M%S-"), dir=output)).resolve()
    progress(f"Evidence: {folder}")
    with tempfile.TemporaryDirectory(prefix="rea-eval-environment-") as environment:
        progress("Installing rea's wheel in a fresh environment")
        installation = install(Path(environment), folder / "artifacts", retained)
        product = Product(installation.launcher)
        about = {"evidence": str(folder), "runner": runner.describe(), "timeoutSeconds": timeout_s}
        about |= _provenance(installation, asyncio.run(_contract(product, folder)))
        results: list[Json] = []
        report = about
        for case in cases:
            trial = Trial(case, product, folder / "evaluations" / case.id)
            results.append(asyncio.run(trial.run(runner, timeout_s)))
            progress(f"{case.id}: {results[-1]['verdict']}")
            report = totals(results, len(cases), measures_a_model=not isinstance(runner, Reference)) | about
            write_file(folder / "evaluations/report.json", json_bytes(report))
    return report


def totals(results: list[Json], planned: int, *, measures_a_model: bool) -> Json:
    """A case with no verdict counts neither for nor against the model."""
    count = Counter(result["verdict"] for result in results)
    graded = count["passed"] + count["failed"]
    return {
        "passed": count["passed"] == planned,
        "totals": {
            "cases": planned,
            "passed": count["passed"],
            "failed": count["failed"],
            "noVerdict": count["none"],
        },
        "modelSuccessRate": count["passed"] / graded if measures_a_model and graded else None,
        "cases": results,
    }


async def _contract(product: Product, folder: Path) -> str:
    """Return the digest of the tools that the installed server lists."""
    async with product.session(folder / "artifacts", folder / "install.log") as session:
        listed = await session.list_tools()
    return hashlib.sha256(canonical(listed.model_dump(mode="json")).encode()).hexdigest()


def _provenance(installation: Installation, contract: str) -> Json:
    """Digests tell apart what a version number or a commit does not."""
    return {
        "wheel": {"name": installation.wheel.name, "source": installation.source},
        "gitHead": _git_head(),
        "sha256": {
            "wheel": hashlib.sha256(installation.wheel.read_bytes()).hexdigest(),
            "lock": hashlib.sha256(installation.lock.read_bytes()).hexdigest(),
            "documentation": _digest(installation.site_packages.glob("rea_runner/data/docs/**/*.md")),
            "contract": contract,
            "harness": _digest(Path(__file__).parent.glob("*.py")),
            "cases": _digest(DATA.rglob("*")),
        },
        "python": platform.python_version(),
        "platform": platform.platform(),
        "packages": installation.packages,
    }


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in sorted(filter(Path.is_file, paths)):
        digest.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def _git_head() -> str | None:
    root = wheels.checkout()
    if root is None or not shutil.which("git"):
        return None
    asked = subprocess.run(
        ["git", "rev-parse", "HEAD"], cwd=root, capture_output=True, text=True, check=False
    )
    return None if asked.returncode else asked.stdout.strip()
