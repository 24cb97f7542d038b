"""Help for the author of a rule file: starting one, seeing it merged, and rebuilding on each save."""
