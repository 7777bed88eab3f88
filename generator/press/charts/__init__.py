"""Measures reference tables, and packs them on to panels. Lengths are in mm."""
