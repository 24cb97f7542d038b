"""What happens in a deal, in order."""
