"""How a game's rules have changed since an earlier edition."""
