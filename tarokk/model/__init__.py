"""What the engine runs: cards, expressions, steps and score lines, as plain frozen data."""
