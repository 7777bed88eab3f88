"""What the character sheet says."""
