"""Many contracts at once."""
