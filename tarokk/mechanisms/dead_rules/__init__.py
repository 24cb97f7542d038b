"""Rules that can never apply. What cannot be ruled out is taken to be possible."""
