"""Figures of PRC law that the Chinese and the English checks share. Their checklists cite the articles."""

from decimal import Decimal

DEPOSIT_CAP = 20  # percent of the price
TIMES_LPR = 4
OPEN_ENDED = Decimal("Infinity")  # months


def longest_probation(term: Decimal) -> int:
    """Both are in months."""
    return 0 if term < 3 else 1 if term < 12 else 2 if term < 36 else 6
