"""Props for the players, each on a leaf of its own: letters, notices, pictures and maps."""
