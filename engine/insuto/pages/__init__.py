"""What the author wrote: the project, its settings, and its pages, each converted once."""
