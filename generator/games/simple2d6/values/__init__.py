"""The derived values, and the rules that they come from."""
