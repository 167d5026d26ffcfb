"""Turns a verified project into a site: Markdown extension, templates, styles and scripts."""
