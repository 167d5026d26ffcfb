"""Plants faults in an engine, one at a time, to find the lines that no check pins down."""
