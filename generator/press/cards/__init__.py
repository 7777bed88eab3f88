"""Cards: their sizes, fitting what they say, and placing them on paper. Lengths are in mm."""
