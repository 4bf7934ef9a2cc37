"""The driver's side of Ray, with no cluster. tests/e2e/test_ray.py has a real one."""

import asyncio

import pytest

from rea_runner import cluster
from rea_runner.places import Parcel
from rea_verifier.errors import Broken
from tests.support import write_home


def test_a_cluster_of_another_version_is_named(monkeypatch):
    def init(*_, **__):
        raise RuntimeError("Version mismatch")  # As ray._private.utils.check_version_info does.

    monkeypatch.setattr(cluster.ray, "init", init)
    with pytest.raises(Broken, match="Version mismatch"):
        asyncio.run(cluster.connect("auto", round).__aenter__())


@pytest.mark.parametrize("single_use", [False, True])
def test_a_node_keeps_only_the_folders_that_are_used_again(single_use, tmp_path):
    async def ask(worker, method, *arguments):
        return await getattr(worker, method)(*arguments)

    async def work(folder):
        assert (folder / "a").read_text() == "sent"
        return folder

    node = cluster.Node({"NodeManagerHostname": "here", "NodeID": "0" * 55 + "1"}, 1)
    node._worker, node._ask = cluster.Worker({}), ask
    parcel = Parcel(write_home(tmp_path, {"a": "sent"}), list, single_use)
    assert asyncio.run(cluster.Cluster([node]).call(work, parcel)).exists() != single_use
