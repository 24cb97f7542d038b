"""What a player must and may not do, and the play of tricks."""
