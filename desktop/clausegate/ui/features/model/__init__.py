"""A model as second reader: its settings, consent, the reading, and clause actions."""
