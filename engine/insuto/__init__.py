"""Rules sites for board games, checked against a reference engine."""
