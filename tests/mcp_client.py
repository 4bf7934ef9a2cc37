"""The official MCP client on a real `rea mcp`, with calls that block."""

import base64
import json
import os
from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal
from mcp import ClientSession, StdioServerParameters, stdio_client

from tests.support import REA


class Client:
    def __init__(self, portal, session):
        self.portal, self.session = portal, session
        self.images, self.progress, self.text = [], [], ""

    def ask(self, method, *arguments):
        return self.portal.call(getattr(self.session, method), *arguments)

    def __call__(self, tool, **arguments):
        failed, reply = self._call(tool, arguments)
        assert not failed, reply
        return reply

    def refusal(self, tool, **arguments):
        """Return the error's code, once it is seen to come with a message and a hint."""
        failed, reply = self._call(tool, arguments)
        assert failed and reply["error"]["message"] and reply["error"]["hint"], reply
        return reply["error"]["code"]

    def _call(self, tool, arguments):
        result = self.ask("call_tool", tool, arguments, None, self._note)
        self.text = result.content[0].text
        self.images = [base64.b64decode(block.data) for block in result.content[1:]]
        return result.isError, json.loads(self.text)

    async def _note(self, _count, _total, message):
        self.progress.append(message)


@contextmanager
def connected(workspace):
    server = StdioServerParameters(
        command=REA, args=["mcp", "--workspace", str(workspace)], env=dict(os.environ)
    )
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(stdio_client(server)) as streams,
        portal.wrap_async_context_manager(ClientSession(*streams)) as session,
    ):
        portal.call(session.initialize)
        yield Client(portal, session)


def set_to(pointer, value):
    return {"op": "set", "pointer": pointer, "value": value}
