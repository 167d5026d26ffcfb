"""Installing the site, and keeping a game for a table with no signal."""
