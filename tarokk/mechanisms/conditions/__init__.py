"""Conditions and quantities: the one vocabulary for every rule that has a "when"."""
