"""A model as second reader. It never routes, orders steps, supplies statute text or passes a gate."""
