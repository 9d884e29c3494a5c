"""The library in the window: checks, positions, skills, packs and health."""
