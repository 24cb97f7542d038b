"""Generates the parts of the manual that come from the rule language itself."""
