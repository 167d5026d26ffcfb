"""Every example is run, and asserts something."""
