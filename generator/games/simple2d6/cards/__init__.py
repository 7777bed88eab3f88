"""What each kind of card says."""
