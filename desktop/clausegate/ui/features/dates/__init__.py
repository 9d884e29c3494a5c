"""Key dates, in a review and across matters."""
