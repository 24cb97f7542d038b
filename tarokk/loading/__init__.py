"""Finds a variant's files, merges them, and builds its rules at every table size."""
