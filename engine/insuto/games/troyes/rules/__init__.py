"""The rules of Troyes, one topic a file."""
