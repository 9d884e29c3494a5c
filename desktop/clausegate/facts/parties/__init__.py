"""The parties to a contract: their labels, names and roles."""

from clausegate.facts.parties.find import find_client, find_parties, match_client, party_named

__all__ = ["find_client", "find_parties", "match_client", "party_named"]
