"""The MCP server: rea's authoring library as tools for an agent."""
