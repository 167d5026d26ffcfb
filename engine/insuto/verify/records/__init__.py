"""When a language or the engine changes, the others follow, or the author accepts it."""
