"""Making, witnessing and restoring bundles."""

from rea.building import build_recipe
from rea.bundling.export import export
from rea.mcp.tool import Answer, Call, Json, Tool
from rea.packing import is_packed
from rea.restoring import restore
from rea_runner.bundle import Bundle
from rea_runner.witness import Witnessed, witness
from rea_verifier.errors import Refused


class BuildBundle(Tool):
    """Replay a recipe, derive and audit its checks, export and witness. A failed witness writes no bundle."""

    effect = "adds"
    recipe: str
    bundle: str
    """A new folder."""

    def run(self, call: Call) -> Answer:
        destination = call.workspace.destination(self.bundle)
        recipe, home = call.documents.recipe(call.documents.get(self.recipe, "recipe"))
        built = build_recipe(recipe, home, destination, progress=call.progress)
        summary = {
            "bundle": built.bundle and call.workspace.name(destination),
            "kept": built.kept and call.workspace.name(built.kept),
            "warnings": built.warnings,
        }
        return _witnessed(built.witness, summary)


class ExportBundle(Tool):
    """Check a task, pending edits included, against its capture, and write its bundle."""

    effect = "adds"
    capture: str
    document: str
    """The task."""
    bundle: str
    """A new folder."""
    seed: str | None = None
    end: str | None = None

    def run(self, call: Call) -> Answer:
        destination = call.workspace.destination(self.bundle)
        capture, task = call.capture(self.capture), call.documents.get(self.document, "task").value
        exported = export(capture, destination, task, seed=self.seed, end=self.end, progress=call.progress)
        result = exported.record["normalized_result"] | {"bundle": call.workspace.name(destination)}
        return Answer({"notices": exported.notices} | result)


class WitnessBundle(Tool):
    """Show in a fresh computer that a bundle fails its seed and near misses, and passes its solution."""

    effect = "changes"
    bundle: str

    def run(self, call: Call) -> Answer:
        bundle = Bundle(call.workspace.tree(self.bundle))
        _require_own_verifier(bundle)
        seen = witness(bundle.path, progress=call.progress)
        return _witnessed(seen, {"record": call.workspace.name(seen.folder / "witness.json")})


class RestoreBundle(Tool):
    """Verify a bundle, and recover its recipe, home, task and capture into a new folder."""

    effect = "adds"
    bundle: str
    folder: str

    def run(self, call: Call) -> Answer:
        restored = restore(call.workspace.tree(self.bundle), call.workspace.destination(self.folder))
        return Answer(restored.to_json(call.workspace.name))


def _require_own_verifier(bundle: Bundle) -> None:
    """The witness runs verify.py on this machine, and an agent can put any file it likes in a home folder."""
    if not is_packed(bundle.read(bundle.verifier_path), bundle.task, bundle.token):
        message = f"In {bundle.path}, {bundle.verifier_path} is not what this rea writes, so it was not run."
        raise Refused("foreign_verifier", message, "Restore the bundle and export it again.")


def _witnessed(seen: Witnessed, more: Json) -> Answer:
    """With the screen of the first stage that did not hold, if there is one."""
    failed = [stage for stage in seen.stages if stage.held is False]
    stages = [
        {"name": stage.name, "must": stage.must, "held": stage.held, "outcome": stage.outcome}
        | ({"results": stage.results} if stage in failed else {})
        for stage in seen.stages
    ]
    screens = [(seen.folder / stage.screenshot).read_bytes() for stage in failed[:1] if stage.screenshot]
    return Answer({"passed": seen.passed, **more, "stages": stages}, screens)


TOOLS = (BuildBundle, ExportBundle, WitnessBundle, RestoreBundle)
