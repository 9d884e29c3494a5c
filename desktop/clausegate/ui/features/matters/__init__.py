"""Saved reviews: saving as the lawyer works, and finding them again."""
