"""Effects that only one card has."""
