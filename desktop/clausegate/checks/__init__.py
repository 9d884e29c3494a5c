"""The engine that answers every checkpoint of a checklist."""
