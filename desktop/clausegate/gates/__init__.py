"""The nine gates, which judge the review and not the contract."""
