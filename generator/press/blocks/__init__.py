"""Pages of stat blocks and wide tables, set as strips. Lengths are in mm."""
