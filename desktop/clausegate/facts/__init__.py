"""What a contract says, each value with its place in the text."""
