"""Deal records and evenings: their files, and the referee."""
