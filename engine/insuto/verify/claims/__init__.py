"""What a sentence says with "only", "never" or "every" holds of every move that is tried."""
