"""Runs jobs for the browser in processes of their own, and keeps the files that they make."""
