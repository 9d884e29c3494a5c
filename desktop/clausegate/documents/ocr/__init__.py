"""Text from photos and scans, recognised on this machine."""
