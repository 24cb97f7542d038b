"""People at a table: playing, keeping an evening's score, and refereeing a recorded deal."""
