"""The rules of Hegemony, one topic a module."""
