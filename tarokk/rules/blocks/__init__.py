"""What may be written: one module for each building block of the rule language."""
