"""What a test asks of work that must be refused."""

import pytest

from clausegate.domain.errors import Refusal


def cause_of(action, *arguments, **options):
    """Every refusal explains itself in both languages."""
    with pytest.raises(Refusal) as refusal:
        action(*arguments, **options)
    assert refusal.value.message.zh and refusal.value.message.en
    return refusal.value.cause
