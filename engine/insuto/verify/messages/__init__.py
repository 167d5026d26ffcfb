"""Every language has every message."""
