"""Authoring as it happens: what the recorder and the MCP server share."""
