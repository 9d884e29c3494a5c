"""What a loan costs, and the most that it may cost."""
