"""The parts of benchmarks/computer.py that run in a container of the app's image. None uses rea's guest."""

import asyncio
import json
import os
import select
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack

APP = ["mousepad", "/tmp/bench/list.txt"]
OURS, REFERENCE = 18765, 18766
SILENCE_S = 0.3


def desktop(*x_options):
    """Start an X server, Openbox and a session bus, as one would by hand."""
    command = ["Xvfb", ":1", "-screen", "0", "1280x800x24", "-noreset", "-displayfd", "1", *x_options]
    subprocess.Popen(command, stdout=subprocess.PIPE).stdout.readline()
    os.environ.update(DISPLAY=":1", HOME=tempfile.mkdtemp(), NO_AT_BRIDGE="1", LANG="C.UTF-8")
    bus = subprocess.check_output(["dbus-daemon", "--session", "--fork", "--print-address"], text=True)
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.strip()
    subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL)
    from Xlib import display

    x = display.Display()
    x.damage_query_version()
    while not x.screen().root.get_full_property(x.get_atom("_NET_SUPPORTING_WM_CHECK"), 0):
        time.sleep(0.01)
    return x


def launch(x, maximize):
    """Start the app. Return it, and the seconds until it had finished drawing its window."""
    from Xlib import X
    from Xlib.ext import damage
    from Xlib.protocol.event import ClientMessage

    root = x.screen().root
    root.change_attributes(event_mask=X.PropertyChangeMask)
    watch = root.damage_create(damage.DamageReportRawRectangles)
    started = drawn = time.perf_counter()
    app, window = subprocess.Popen(APP, env=os.environ | {"HOME": tempfile.mkdtemp()}), None
    while x.pending_events() or select.select([x], [], [], SILENCE_S if window else 30)[0]:
        if x.next_event().type != X.PropertyNotify:
            drawn = time.perf_counter()
        elif not window and (listed := root.get_full_property(x.get_atom("_NET_CLIENT_LIST"), 0)):
            window = next(iter(listed.value), None)
            if window and maximize:
                states = [x.get_atom(f"_NET_WM_STATE_MAXIMIZED_{side}") for side in ("VERT", "HORZ")]
                data = (32, [1, *states, 2, 0])
                message = ClientMessage(window=window, client_type=x.get_atom("_NET_WM_STATE"), data=data)
                root.send_event(message, event_mask=X.SubstructureRedirectMask)
    x.damage_destroy(watch)
    return app, drawn - started


def x_server_seconds():
    """Time a second X server until it listens."""
    command = ["Xvfb", ":2", "-screen", "0", "1280x800x24", "-displayfd", "1", "-extension", "GLX"]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        seconds = time.perf_counter() - started
        server.terminate()
    return seconds


def bare():
    """For each line of input, launch the app or an X server, and print how long it took."""
    x = desktop("-extension", "GLX")
    print(flush=True)
    for line in sys.stdin:
        if line.strip() == "server":
            print(x_server_seconds(), flush=True)
            continue
        app, seconds = launch(x, line.strip() != "plain")
        started = time.perf_counter()
        app.kill()
        app.wait()
        print(seconds + (time.perf_counter() - started if line.strip() == "replaced" else 0), flush=True)


def reference():
    launch(desktop(), maximize=True)
    os.environ["MCP_PORT"] = str(REFERENCE)
    os.execv(sys.executable, [sys.executable, "/tmp/bench/reference.py"])


async def connect(stack, port, role=""):
    import httpx
    from mcp import ClientSession
    from mcp.client.streamable_http import streamable_http_client

    http = await stack.enter_async_context(httpx.AsyncClient(headers={"AgentEnv-Role": role}, timeout=60))
    while True:
        try:
            await http.get(f"http://127.0.0.1:{port}/.well-known/agent-env.json")
            break
        except httpx.ConnectError:
            await asyncio.sleep(0.1)
    streams = streamable_http_client(f"http://127.0.0.1:{port}/mcp", http_client=http)
    session = await stack.enter_async_context(ClientSession(*(await stack.enter_async_context(streams))[:2]))
    await session.initialize()
    await session.call_tool("computer_screenshot")
    return session


async def timed(session, tool, arguments):
    started = time.perf_counter()
    result = await session.call_tool(f"computer_{tool}", arguments)
    assert not result.isError, result
    return time.perf_counter() - started


async def mcp():
    """Print each driver's median times, through the official client, taking turns."""
    times = {}
    async with AsyncExitStack() as stack:
        drivers = {
            "reference": await connect(stack, REFERENCE),
            "raw": await connect(stack, OURS, "rea-raw"),
            "waiting": await connect(stack, OURS),
        }

        async def turn(what, tool, arguments, names):
            for name in names:
                times.setdefault(f"{what} {name}", []).append(
                    await timed(drivers[name], tool, arguments(name))
                )

        for n in range(40):
            rows = {"reference": n % 9, "raw": n % 9, "waiting": (n + 4) % 9}
            point = lambda name, rows=rows: {"x": 20, "y": 56 + 36 * rows[name], "screenshot": True}  # noqa: E731
            await turn("click", "click", point, drivers)
            await turn("screenshot", "screenshot", lambda _: {}, ["reference", "waiting"])
        text = ("Pack my box with five dozen liquor jugs, then 27 more. " * 2)[:100]
        for names in (["reference", "waiting"], *[["waiting"]] * 4):
            await turn("type", "type", lambda _: {"text": text}, names)
    print(json.dumps({name: statistics.median(values) for name, values in times.items()}))


if __name__ == "__main__":
    {"bare": bare, "reference": reference, "mcp": lambda: asyncio.run(mcp())}[sys.argv[1]]()
