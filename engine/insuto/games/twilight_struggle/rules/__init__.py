"""The rules of Twilight Struggle, one topic a file."""
