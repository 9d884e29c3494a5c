"""Packs, skills and checklists: their formats, and loading them."""
