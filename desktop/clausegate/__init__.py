"""ClauseGate: a local contract reviewer whose own review is checked by gates."""

__version__ = "0.1.0"
