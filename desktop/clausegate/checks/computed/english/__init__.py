"""Computed checks for contracts in English."""
