"""What each event and each action card does."""
