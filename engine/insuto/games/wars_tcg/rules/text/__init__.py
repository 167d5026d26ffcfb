"""What each word of the cards' vocabulary does. No file here names a card."""
