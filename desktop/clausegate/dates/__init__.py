"""Key dates: finding them in a contract, counting them, and writing them to a calendar."""
