"""What the rulebook says of each building block. Each function yields one paragraph."""
