"""The rulebook: sentences from the rules, laid out as one document model."""
