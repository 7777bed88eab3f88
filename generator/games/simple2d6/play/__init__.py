"""The rules of play, as functions of numbers. Dice are rolled by the caller."""
