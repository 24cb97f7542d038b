"""What every mechanism's sentences are made of."""
