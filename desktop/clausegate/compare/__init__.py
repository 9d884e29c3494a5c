"""What changed between two drafts of a contract, and whether it was tracked."""
