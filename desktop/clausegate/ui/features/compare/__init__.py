"""Round two: comparing drafts, and reviewing what is new."""
