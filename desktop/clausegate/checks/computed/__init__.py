"""Checks whose answer takes arithmetic. A checklist names one as `compute: module.function`."""
