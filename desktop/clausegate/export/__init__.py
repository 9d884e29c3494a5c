"""From a review to Word files: the opinion, tracked changes, comments and reports."""
