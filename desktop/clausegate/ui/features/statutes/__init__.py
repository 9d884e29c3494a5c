"""The statute library in the window: search, updates and added texts."""
