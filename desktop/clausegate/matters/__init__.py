"""Work that outlasts one review: keeping it, the next round, and a batch of files."""
