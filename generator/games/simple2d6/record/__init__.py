"""The record of a character: the parts that its sheet shows, and how they are read back."""
