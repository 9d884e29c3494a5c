"""The contract as the lawyer reads it: text, tables, highlights and original pages."""
