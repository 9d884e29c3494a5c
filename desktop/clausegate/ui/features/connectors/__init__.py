"""Research connectors in the window: settings, similar cases and company records."""
