"""Envious: roll under a Check Value."""
