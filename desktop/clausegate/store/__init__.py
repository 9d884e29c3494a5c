"""Everything kept in the lawyer's own folders and keyring."""
