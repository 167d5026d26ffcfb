"""An edit in one language is followed in the others."""
