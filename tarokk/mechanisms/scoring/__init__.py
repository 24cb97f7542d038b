"""Card values, targets and score lines."""
