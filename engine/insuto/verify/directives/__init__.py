"""Every directive has something to show, which is worked out here for the site."""
