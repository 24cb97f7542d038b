"""Plays any variant from its typed rules. It knows no language, no file and no variant."""
