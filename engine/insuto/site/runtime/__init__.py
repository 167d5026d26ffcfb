"""What the browser fetches when it first needs an engine."""
