"""Playing and scoring in a terminal."""
