"""Faults that the contract's own words prove: sums, references, names and dates."""
