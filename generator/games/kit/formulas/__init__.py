"""The formula language, apart from its names, which each game supplies."""
