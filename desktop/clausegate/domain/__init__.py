"""Frozen values and errors that every stage shares. No I/O."""
