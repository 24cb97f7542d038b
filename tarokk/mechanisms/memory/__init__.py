"""What outlasts a deal: remembered counts, the next dealer, and the end of a match."""
