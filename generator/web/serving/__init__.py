"""The server itself: who may ask it for anything, and what every page of it has."""
