"""From text to settings that know their place: reading, spelling, validating and merging."""
