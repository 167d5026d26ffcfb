"""The revised game-turn, one topic a file. The house rules come from one public page; whatever
that page leaves open is our reading, and is unconfirmed."""
