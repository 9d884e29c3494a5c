"""The key facts card."""

from clausegate.facts.card.figures import contract_price, contract_term, signing_date
from clausegate.facts.card.lines import key_facts

__all__ = ["contract_price", "contract_term", "key_facts", "signing_date"]
