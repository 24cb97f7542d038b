"""Turns a change made in a form into a change of the file's text."""
