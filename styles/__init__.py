"""Style sheets: a base, and one file a document."""
