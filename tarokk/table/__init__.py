"""People and bots at a table, whatever the screen: seats, typed moves, sessions and narration."""
