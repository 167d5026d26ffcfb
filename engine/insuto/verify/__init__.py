"""What is wrong with a project: one place for each guarantee."""
