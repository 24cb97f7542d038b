"""The rule language. Each mechanism's folder holds its keys, checks, compilation and sentences."""
