"""Measures whether agents can use the installed rea, which it reaches only as a command and over MCP."""
