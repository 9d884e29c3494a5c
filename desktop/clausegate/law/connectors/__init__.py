"""Optional MCP sources of statutes, cases and company records. Only `client` imports the SDK."""
