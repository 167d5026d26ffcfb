"""Every figure is bound, and equals what it is bound to."""
