"""Every tool, in the order that an author needs them."""

from rea.mcp.tool import Tool
from rea.mcp.tools import browsing, bundles, captures, computers, documents

_ALL: list[type[Tool]] = [
    *browsing.TOOLS,
    *computers.TOOLS,
    *captures.TOOLS,
    *documents.TOOLS,
    *bundles.TOOLS,
]
TOOLS = {tool.tool_name(): tool for tool in _ALL}
