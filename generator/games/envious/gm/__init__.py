"""Characters as the GM needs them: stat blocks, the party side by side, and an encounter."""
