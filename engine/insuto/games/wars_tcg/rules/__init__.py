"""The rules of WARS, one topic a file."""
