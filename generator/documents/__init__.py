"""What goes on which page."""
