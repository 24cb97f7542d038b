"""Runs, sets and named groups of cards, and declaring them."""
