import asyncio
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest

import rea
from rea_runner import engine
from tests.e2e.desktops import MOUSEPAD, NOTES, SAVE, is_gone, note_bundle, outside, shell, typed

WORDS = ["ash", "birch", "cedar"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundles")
    for word in WORDS:
        note_bundle(folder, word)
    return folder


@pytest.fixture(scope="module")
def pool(folder):
    with rea.Pool(folder, size=2) as pool:
        yield pool


def solve(computer):
    """Return the verdicts before and after."""
    before = computer.grade().passed
    computer.step(typed(f"{computer.prompt}\n"))
    computer.step(SAVE)
    return before, computer.grade().passed


def test_one_computer_plays_a_task_and_then_another(folder):
    with rea.Computer(folder / "ash") as computer:
        assert solve(computer) == (False, True)
        computer.reset()
        assert not computer.grade().passed
        computer.load(folder / "birch")
        assert (computer.prompt, solve(computer)) == ("birch", (False, True))
    assert is_gone(computer.container_id)
    with pytest.raises(rea.Broken, match="closed"):
        computer.screenshot()


def test_threads_share_a_pool_and_each_gets_its_tasks_seed(pool):
    lent = set()

    def episode(word):
        with pool.checkout(word) as computer:
            lent.add(computer.container_id)
            return shell(computer, f"cat {NOTES}"), solve(computer)

    with ThreadPoolExecutor(4) as threads:
        results = list(threads.map(episode, WORDS * 2))
    assert results == [(f"seed of {word}\n", (False, True)) for word in WORDS * 2]
    assert len(lent) == 2


def test_tasks_take_turns_unless_one_is_named(pool, folder):
    def prompt(task=None):
        with pool.checkout(task) as computer:
            return computer.prompt

    assert sorted(prompt() for _ in WORDS) == pool.tasks == WORDS
    assert prompt(folder / "cedar") == "cedar"
    with pytest.raises(rea.Refused, match="no task oak"):
        prompt("oak")


def test_a_checkout_can_give_up(pool):
    with pool.checkout(), pool.checkout(), pytest.raises(rea.Broken, match="No computer came free"):
        ExitStack().enter_context(pool.checkout(timeout_s=0.05))


def test_a_dead_computer_gives_no_verdict_and_is_replaced(folder):
    with rea.Pool(folder / "ash") as pool:
        with pool.checkout() as first:
            engine.remove(first.container_id)
            with pytest.raises(rea.Broken):
                first.grade()
        with pool.checkout() as second:
            assert solve(second) == (False, True)
        assert second.container_id != first.container_id
    assert is_gone(second.container_id)
    with pytest.raises(rea.Broken, match="closed"):
        ExitStack().enter_context(pool.checkout())


def test_an_app_that_died_while_it_waited_is_started_again(folder):
    with rea.Pool(folder / "ash") as pool:
        waiting = pool._slots[0].computer
        outside(waiting.container_id, "pkill", "-KILL", "-x", "mousepad")
        with pool.checkout() as computer:
            assert solve(computer) == (False, True)


def test_a_task_of_another_image_gets_another_container(folder, tmp_path):
    other = note_bundle(tmp_path, "oak", MOUSEPAD.model_copy(update={"name": "other"}))
    with rea.Pool([folder / "ash", other]) as pool:
        with pool.checkout("ash") as first, pytest.raises(rea.Refused, match="this computer runs"):
            first.load(other)
        with pool.checkout("oak") as second:
            assert (second.image, second.prompt) == (other.manifest.image, "oak")
        assert is_gone(first.container_id)


@pytest.mark.parametrize(
    ("bundles", "size", "cause"), [([], 1, "one bundle"), ("nowhere", 1, "not a bundle"), ([], 0, "size")]
)
def test_a_bad_pool_is_refused(bundles, size, cause):
    with pytest.raises(rea.Refused, match=cause):
        rea.Pool(bundles, size)


def test_async_episodes_overlap_and_a_cancelled_one_frees_its_computer(folder):
    async def episode(pool, word, together):
        async with pool.checkout(word) as computer:
            await together.wait()
            await computer.replay([typed(f"{computer.prompt}\n"), SAVE])
            return (await computer.grade()).passed

    async def main():
        async with rea.AsyncPool(folder, size=2) as pool:
            stuck = asyncio.create_task(episode(pool, "cedar", asyncio.Barrier(2)))
            await asyncio.sleep(0)
            stuck.cancel()
            together = asyncio.Barrier(2)
            return await asyncio.gather(*(episode(pool, word, together) for word in WORDS[:2]))

    assert asyncio.run(main()) == [True, True]


def usage(computer):
    """Return the container's processes, the driver's open files, and the memory of all in MiB."""
    names = sorted(outside(computer.container_id, "ps", "-eo", "comm=")[1].split())
    driver = outside(computer.container_id, "pgrep", "-x", "computer")[1].strip()
    about = outside(
        computer.container_id, "sh", "-c", f"ls /proc/{driver}/fd | wc -l; cat /proc/[0-9]*/status"
    )[1]
    memory = sum(map(int, re.findall(r"RssAnon:\s+(\d+)", about))) / 1024
    return names, int(about.split()[0]), memory


@pytest.mark.full
def test_two_hundred_episodes_leak_nothing(folder):
    seen, ours = {}, []
    with rea.Pool(folder, size=2) as pool:
        for number in range(200):
            with pool.checkout() as computer:
                assert shell(computer, f"cat {NOTES}; ls -A /tmp") == f"seed of {computer.prompt}\n"
                seen.setdefault(computer.container_id, []).append(usage(computer))
                shell(computer, "touch /tmp/left; setsid sleep 600 >/dev/null 2>&1 &")
                assert solve(computer) == (False, True)
                if number % 10 == 0:
                    computer.step(typed("Ж"))  # Makes the next reset replace the X server.
            me = psutil.Process()
            ours.append((me.num_fds(), threading.active_count(), me.memory_info().rss / 2**20))
    assert len(seen) <= 2
    for uses in (uses for uses in seen.values() if len(uses) > 20):
        (names, files, memory), (last_names, last_files, last_memory) = uses[15], uses[-1]
        assert (last_names, last_files) == (names, files)
        assert last_memory < memory + 10
    assert all(late <= early + room for early, late, room in zip(ours[20], ours[-1], (2, 1, 20), strict=True))
