"""A page's checked tree, finished as the HTML of its article."""
