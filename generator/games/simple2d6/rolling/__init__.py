"""Making a character: by dice, or by questions."""
