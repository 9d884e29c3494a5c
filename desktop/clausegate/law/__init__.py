"""Statutes: the register, the library, search and the citation checker."""
