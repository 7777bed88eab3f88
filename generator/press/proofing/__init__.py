"""Checks a finished PDF, ours or anyone's. `checks.findings_in` is the way in."""
