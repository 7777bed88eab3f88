"""What every layer shares: dice, values, names, problems and the reading of models."""
