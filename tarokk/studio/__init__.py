"""The browser studio: forms, a live rulebook and a card table over the same library as the commands."""
