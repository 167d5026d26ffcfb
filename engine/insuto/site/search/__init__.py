"""The files that the browser searches."""
