"""Things to say, mistakes to report, and the languages that word them."""
